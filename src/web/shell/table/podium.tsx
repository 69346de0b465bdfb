import type { ReactElement, Ref } from 'react';
import type { Seat } from '../../../core/seat.ts';
import type { TableInfo } from '../../../table/protocol/info.ts';
import type { GameModule, Player } from '../../ui/game-module.ts';
import { formatScore } from '../../ui/i18n.ts';
import { Icon } from '../../ui/icon.tsx';
import { Face } from '../seats/face.tsx';
import { listNames } from '../seats/players.ts';
import styles from './result.module.css';
import { Confetti } from './trophy.tsx';

export interface PlacedSide {
  readonly players: readonly Player[];
  readonly name: string;
  readonly score: number;
  readonly isWinner: boolean;
}

/** The winners first, who after a resignation need not be those with the most points. */
export function placeSides(
  { game }: GameModule,
  { options, result }: TableInfo,
  players: readonly Player[],
): PlacedSide[] {
  const sideOf = (seat: Seat): number => game.sideOf(seat, { ...options, players: players.length });
  const sides = (result?.scores ?? []).map((score, side) => {
    const own = players.filter(({ seat }) => sideOf(seat) === side);
    const isWinner = own.some(({ seat }) => result?.winners.includes(seat));
    return { players: own, name: listNames(own.map(({ name }) => name)), score, isWinner };
  });
  return sides.toSorted((a, b) => Number(b.isWinner) - Number(a.isWinner) || b.score - a.score);
}

interface PodiumProps {
  readonly module: GameModule;
  readonly sides: readonly PlacedSide[];
  readonly isFestive: boolean;
  readonly ref: Ref<HTMLDivElement>;
}

/** The winners' faces and their score, with everyone else's below. */
export function Podium({ module, sides, isFestive, ref }: PodiumProps): ReactElement {
  // A game that was given up before any score has no figures to show.
  const hasScores = sides.some(({ score }) => score !== 0);
  return (
    <div ref={ref} className={styles.podium} data-festive={isFestive || undefined}>
      {isFestive && (
        <svg className={styles.shower} viewBox="0 0 260 80" aria-hidden="true">
          <Confetti />
        </svg>
      )}
      {sides.map(({ players, name, score, isWinner }) => (
        <p key={players[0].seat} className={isWinner ? styles.winner : styles.other}>
          {isWinner && <Icon name="crown" />}
          <span className={styles.faces}>
            {players.map((player) => (
              <span key={player.seat} data-face-of={player.seat}>
                <Face module={module} player={player} />
              </span>
            ))}
          </span>
          <span className={styles.name}>{name}</span> {hasScores && <b>{formatScore(score)}</b>}
        </p>
      ))}
    </div>
  );
}
