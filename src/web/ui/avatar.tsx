import type { ReactElement } from 'react';
import type { Seat } from '../../core/seat.ts';
import styles from './avatar.module.css';

const SEAT_COLOURS = 4;

/** The colour that stands for a seat everywhere. White text is readable on it. */
export function seatColour(seat: Seat): string {
  return `var(--seat-${((seat - 1) % SEAT_COLOURS) + 1})`;
}

/** Each seat's bot has its own aerial and eyes, so that colour is not all that tells them apart. */
const BOT_FEATURES = [
  { aerial: 'M24 14V8m0-1v.1', eyes: 'M18.5 23v2.5M29.5 23v2.5' },
  { aerial: 'M19 14l-3-6M29 14l3-6', eyes: 'M16.5 25q2-4 4 0M27.5 25q2-4 4 0' },
  { aerial: 'M24 14l-2-3l4-2l-2-3', eyes: 'M18.5 23v2.5M27.5 24.5h4' },
  { aerial: 'M19 14v-4M24 14V8M29 14v-4', eyes: 'M17 24h3M28 24h3' },
];

function BotFace({ seat }: { readonly seat: Seat }): ReactElement {
  const { aerial, eyes } = BOT_FEATURES[(seat - 1) % BOT_FEATURES.length];
  return (
    <svg viewBox="0 0 48 48" fill="none" strokeLinecap="round" strokeLinejoin="round">
      <path d={`${aerial}M8 24v5M40 24v5`} stroke="var(--banana)" strokeWidth="3" />
      <rect x="9" y="14" width="30" height="25" rx="10" fill="var(--paper)" />
      <rect x="12.5" y="18.5" width="23" height="11.5" rx="5.75" fill="var(--night)" />
      <path d={eyes} stroke="#8ff0d0" strokeWidth="2.4" />
      <path d="M20.5 33.3q3.5 2.6 7 0" stroke="var(--night)" strokeWidth="1.8" />
    </svg>
  );
}

interface AvatarProps {
  readonly player: { readonly seat: Seat; readonly name: string; readonly isBot: boolean };
  /** In pixels. Without it, the CSS variable `--avatar` sets the size, or else it is 40. */
  readonly size?: number;
}

/** Decoration: the name must stand beside it. */
export function Avatar({ player, size }: AvatarProps): ReactElement {
  // "Player 1" and "Player 2" would share a letter.
  const letter = player.name.endsWith(` ${player.seat}`) ? undefined : /[\p{L}\p{N}]/u.exec(player.name)?.[0];
  const initial = letter ?? String(player.seat);
  return (
    <span
      className={styles.avatar}
      style={{ backgroundColor: seatColour(player.seat), fontSize: size }}
      aria-hidden="true"
    >
      {player.isBot ? <BotFace seat={player.seat} /> : <span className={styles.initial} data-initial={initial} />}
    </span>
  );
}
