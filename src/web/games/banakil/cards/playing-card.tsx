import { memo, type CSSProperties, type ReactElement } from 'react';
import { formatRank, type Card, type Rank } from '../../../../games/banakil/card.ts';
import { useSettings } from '../../../ui/settings.ts';
import { BackArt, FaceArt, type Showing } from './card-art.tsx';
import { CARD, CORNER } from './card-size.ts';
import styles from './cards.module.css';
import type { Place } from './meld-places.ts';

interface PlayingCardProps {
  /** `null` shows the back. */
  readonly card: Card | null;
  /** For a wild in a meld: the rank in whose place it lies. */
  readonly standsFor?: Rank;
  readonly showing?: Showing;
  /** A card that is cut short, in the units of `CARD`. */
  readonly width?: number;
  readonly height?: number;
  readonly isMarked?: boolean;
  /** The colour of the player who has just laid it. */
  readonly laidBy?: string;
  /** How far along its fan it lies, in pixels. */
  readonly left?: number;
}

const BADGE = { width: 27, height: 27 };
const BAND_HEIGHT = 5;

/** Below the index, or over the suit where the card is too short for that: a wild's suit does not count. */
function StandsFor({ rank, cardHeight }: { readonly rank: Rank; readonly cardHeight: number }): ReactElement {
  const isBelow = cardHeight >= CORNER.height + BADGE.height;
  const top = isBelow ? CORNER.height - 2 : CORNER.height - BADGE.height;
  return (
    <g className={styles.standsFor}>
      <rect x="1.5" y={top} {...BADGE} rx="5" />
      <text x="15" y={top + 21.5}>
        {formatRank(rank)}
      </text>
    </g>
  );
}

/** A picture of a card, whose whole width is the CSS variable `--card-width`. Whatever holds it gives it a name. */
export const PlayingCard = memo(function PlayingCard(props: PlayingCardProps): ReactElement {
  const { card, standsFor, showing = 'all', width = CARD.width, height = CARD.height, isMarked, laidBy, left } = props;
  const { fourColourDeck } = useSettings();
  const style = {
    width: `${width / CARD.width}em`,
    height: `${height / CARD.width}em`,
    translate: left === undefined ? undefined : `${left}px`,
  };
  return (
    <span
      className={styles.card}
      style={style}
      data-face={card ?? undefined}
      data-showing={showing}
      data-marked={isMarked || undefined}
      data-recent={laidBy !== undefined || undefined}
      aria-hidden
      // Already inert, its art is not styled again each time that a dialog covers the table.
      inert
    >
      <svg viewBox={`0 0 ${width} ${height}`}>
        {card === null ? (
          <BackArt />
        ) : (
          <FaceArt {...{ card, showing }} size={{ width, height }} hasFourColours={fourColourDeck} />
        )}
        {standsFor !== undefined && <StandsFor rank={standsFor} cardHeight={height} />}
        {laidBy && (
          <g style={{ color: laidBy }} className={styles.laidBy}>
            <rect x="1.5" y="1.5" width={width - 3} height={height - 3} rx="5" />
            <path d={`M2 ${height - BAND_HEIGHT / 2 - 1}H${width - 2}`} strokeWidth={BAND_HEIGHT} />
          </g>
        )}
      </svg>
    </span>
  );
});

interface CardFanProps {
  readonly places: readonly Place[];
  readonly marked?: readonly Card[];
  /** Only the cards' corners, side by side, for a line of text. */
  readonly isSmall?: boolean;
}

/** Cards that overlap from left to right, in either language. */
export function CardFan({ places, marked = [], isSmall }: CardFanProps): ReactElement {
  return (
    <span className={isSmall ? styles.corners : styles.fan}>
      {places.map(({ card, standsFor }, index) => {
        const copy = places.slice(0, index).filter((place) => place.card === card).length;
        return (
          <PlayingCard
            key={`${card}-${copy}`}
            {...{ card, standsFor }}
            {...(isSmall && CORNER)}
            showing={isSmall || index < places.length - 1 ? 'index' : 'all'}
            isMarked={marked.includes(card)}
          />
        );
      })}
    </span>
  );
}

/** The style that sizes every card inside an element. */
export function cardsOfWidth(pixels: number): CSSProperties {
  return { '--card-width': `${pixels}px` } as CSSProperties;
}
