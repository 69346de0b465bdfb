import { memo, type CSSProperties, type ReactElement } from 'react';
import type { Seat } from '../../../../core/seat.ts';
import type { Card } from '../../../../games/banakil/card.ts';
import { sameSide, sideOf } from '../../../../games/banakil/options.ts';
import { isInPlay } from '../../../../games/banakil/state.ts';
import { Avatar, seatColour } from '../../../ui/avatar.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { CardFan } from '../cards/playing-card.tsx';
import type { Box } from '../layout/geometry.ts';
import { chairsOf, seatIn } from '../layout/seating.ts';
import type { TableLayout } from '../layout/table-layout.ts';
import type { TableModel } from '../play/table-model.ts';
import { sideColour, SideMark } from '../scores/side-mark.tsx';
import { isReachable } from '../scores/target.ts';
import { useBotRemark } from '../words/bot-remarks.ts';
import { cardNames, formatPoints, listOf, sideName } from '../words/names.ts';
import { FEW_CARDS } from '../words/sentences.ts';
import { useWords } from '../words/translate.ts';
import styles from './seats.module.css';

/** In ems of the table's text: what a plate needs for its portrait, and for that with its name and figures. */
const ROOM = { margin: 0.5, portrait: 7, details: 7, partner: 14 };

/** In pixels, as the styles have them: the table's text, and the corner of a card that was taken. */
const SMALL = { em: 14, taken: 13 };
const LARGE = { em: 18, taken: 22.5 };
const SCALES = { phone: SMALL, landscape: SMALL, tablet: LARGE, desktop: LARGE };

/** What a player took from the discards, as far as there is room. The log has it all. */
function Taken({ cards, room }: { readonly cards: readonly Card[]; readonly room: number }): ReactElement {
  const fits = Math.max(Math.floor(room), 2);
  const shown = cards.length > fits ? cards.slice(0, fits - 1) : cards;
  return (
    <span className={styles.taken} dir="ltr" data-taken aria-hidden>
      <CardFan places={shown.map((card) => ({ card }))} isSmall />
      {shown.length < cards.length && <small>+{cards.length - shown.length}</small>}
    </span>
  );
}

/** None of it changes with the selection, so a tap in the hand draws no seat again. */
interface SeatsProps extends Pick<TableModel, 'table' | 'view' | 'lap' | 'isPlayer'> {
  readonly layout: TableLayout;
  readonly hasAdvice: boolean;
}

interface PlateProps {
  readonly model: SeatsProps;
  readonly seat: Seat;
  readonly box: Box;
  readonly scale: typeof SMALL;
  readonly isUpright: boolean;
  readonly remark: string | undefined;
}

function Plate({ model, seat, box, scale, isUpright, remark }: PlateProps): ReactElement {
  const { t, dir } = useWords();
  const { table, view } = model;
  const player = table.players[seat - 1];
  const count = view.handSizes[seat - 1];
  const isDown = view.down[seat - 1];
  const taken = model.lap.taken.get(seat);
  const hasTurn = isInPlay(view.phase) && view.turn === seat && !table.hasEndedEarly;
  const isNearlyOut = count > 0 && count <= FEW_CARDS;
  const isOurs = model.isPlayer && sameSide(seat, table.anchor, view.options);
  const isPartner = isOurs && seat !== table.anchor;
  const isThreat = isNearlyOut && model.isPlayer && !isOurs;
  const width = box.width / scale.em;
  const roomBeside = (width - (isUpright ? ROOM.margin : ROOM.details)) * scale.em;
  const isCompact = !isUpright && width < ROOM.portrait;
  const facts = [
    isPartner && t('seat.partner'),
    t('seat.cards', { count }),
    isNearlyOut && t('seat.nearlyOut'),
    isDown ? t('seat.down') : t('seat.notDown'),
    taken !== undefined && t('seat.took', { cards: cardNames(taken) }),
    view.dealer === seat && t('seat.dealer'),
    hasTurn && t('seat.toPlay'),
  ];
  const colours = { '--side': sideColour(sideOf(seat, view.options)), '--own': seatColour(seat) } as CSSProperties;
  return (
    <li
      className={styles.plate}
      style={{ ...box, ...colours }}
      dir={dir}
      data-seat={seat}
      data-turn={hasTurn || undefined}
      data-compact={isCompact || undefined}
      data-upright={isUpright || undefined}
    >
      <span className={styles.portrait}>
        {!isCompact && <Avatar player={player} />}
        <span className={styles.status}>{player.status}</span>
      </span>
      <span className={styles.details}>
        <bdi className={remark ? 'visually-hidden' : styles.name} title={player.name}>
          {player.name}
        </bdi>
        {remark && <q className={styles.remark}>{remark}</q>}
        <span className="visually-hidden">{listOf(facts.filter((fact) => fact !== false))}</span>
        <span className={styles.figures} aria-hidden>
          <span className={styles.count} data-low={isNearlyOut || undefined} data-warning={isThreat || undefined}>
            {isThreat ? <Icon name="warning" /> : <span className={styles.backs} />}
            {count}
          </span>
          {isDown && <span className={styles.tag}>{t('seat.down')}</span>}
          {isPartner && !taken && (!isDown || width >= ROOM.partner) && (
            <span className={styles.partner}>{t('seat.partner')}</span>
          )}
        </span>
      </span>
      {taken && <Taken cards={taken} room={roomBeside / scale.taken} />}
    </li>
  );
}

export const Seats = memo(function Seats(model: SeatsProps): ReactElement {
  const { t } = useWords();
  const { table, view, layout } = model;
  const remark = useBotRemark(table);
  const isWide = layout.shape === 'landscape' || layout.shape === 'desktop';
  return (
    <ul className={styles.seats} aria-label={t('seat.all')}>
      {chairsOf(view.options).map((chair) => {
        const seat = seatIn(chair, table.anchor, view.options);
        const box = layout.seats[chair];
        const isBehindAdvice = chair === 'bottom' && model.hasAdvice;
        return (
          box &&
          !isBehindAdvice && (
            <Plate
              key={seat}
              {...{ model, seat, box }}
              scale={SCALES[layout.shape]}
              isUpright={isWide && (chair === 'left' || chair === 'right')}
              remark={remark?.seat === seat ? t(`remark.${remark.phrase}`) : undefined}
            />
          )
        );
      })}
    </ul>
  );
});

/** With more sides than this, their totals leave no room for the target. */
const MOST_BESIDE_TARGET = 3;

type GameScoreProps = Pick<SeatsProps, 'table' | 'layout'>;

/** Each side's total in the game, the viewer's first, and the target. */
export const GameScore = memo(function GameScore({ table, layout }: GameScoreProps): ReactElement {
  const { t } = useWords();
  const { scores, options, rounds, phase } = table.view;
  const round = Math.max(rounds.length + Number(isInPlay(phase)), 1);
  const goal = isReachable(options.target)
    ? t('side.target', { target: options.target })
    : t('side.round', { round, rounds: options.rounds });
  const sides = scores.map((_, index) => (sideOf(table.anchor, options) + index) % scores.length);
  const totals = sides.map((side) => `${sideName(side, table.players, options)}: ${formatPoints(scores[side])}`);
  return (
    <p className={styles.score} style={layout.scores}>
      <span className="visually-hidden">{t('side.game', { goal, totals: listOf(totals) })}</span>
      {sides.map((side) => (
        <b key={side} aria-hidden>
          <SideMark side={side} />
          {formatPoints(scores[side])}
        </b>
      ))}
      {scores.length <= MOST_BESIDE_TARGET && (
        <small aria-hidden dir="auto">
          {goal}
        </small>
      )}
    </p>
  );
});
