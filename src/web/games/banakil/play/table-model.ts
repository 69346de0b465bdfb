import { useMemo } from 'react';
import type { Card } from '../../../../games/banakil/card.ts';
import type { Banakil } from '../../../../games/banakil/game.ts';
import { SMALLEST_MELD } from '../../../../games/banakil/meld.ts';
import { isInPlay } from '../../../../games/banakil/state.ts';
import type { BanakilView } from '../../../../games/banakil/view.ts';
import type { TableProps } from '../../../ui/game-module.ts';
import { planLays, type LayPlan } from './lay-all.ts';
import { asNewMeld, cardsThatFit, layOptions, meldsThatTake, otherWays, type LayOption } from './lay-options.ts';
import { lapOf, type Lap } from './round-so-far.ts';
import { useActions, type Actions } from './actions.ts';
import { useAdvice, type Coaching } from './advice.ts';
import { cardsIn, useHand, type Hand } from './hand.ts';
import { useTurn, type Turn } from './draft.ts';

/** Everything that the parts of the table draw and call. */
export interface TableModel extends Coaching {
  readonly table: TableProps<Banakil>;
  /** With the viewer's pending moves made. */
  readonly view: BanakilView;
  readonly turn: Turn;
  readonly hand: Hand;
  readonly actions: Actions;
  /** The viewer has a seat in a live game. */
  readonly isPlayer: boolean;
  readonly isMyMove: boolean;
  readonly canLay: boolean;
  /** The melds that take the selected cards. */
  readonly takers: readonly number[];
  /** The table allows grouping, marks and Lay all. */
  readonly hasHelp: boolean;
  /** Of the hand and the discards, the cards that the side's melds would take. */
  readonly fitting: ReadonlySet<Card>;
  /** What Lay all would lay. */
  readonly ready: LayPlan;
  /** Where the draft's latest step could have left a run's free wilds. */
  readonly wildWays: readonly LayOption[];
  readonly lap: Lap;
}

export function useTableModel(table: TableProps<Banakil>): TableModel {
  const turn = useTurn(table);
  const { view } = turn;
  const hand = useHand(table, view, turn.pending.length > 0);
  const actions = useActions(table, turn, hand);
  const coaching = useAdvice(table, turn, hand, actions);
  const prospects = useMemo(() => {
    const cards = cardsIn(hand.selected);
    const takers = meldsThatTake(view, cards);
    const isMeld = cards.length >= SMALLEST_MELD && asNewMeld(view, cards).length > 0;
    return { canLay: isMeld || (takers.length > 0 && layOptions(view, cards, takers[0]).length > 0), takers };
  }, [view, hand.selected]);
  const isPlayer = view.seat !== null && !table.replay;
  const isOnTurn = isPlayer && table.canAct && isInPlay(view.phase) && view.turn === view.seat;
  const isMyMove = isOnTurn && !turn.isSending && !turn.thrown;
  const hasHelp = isPlayer && table.help !== false && !table.script;
  const help = useMemo(
    () => ({
      fitting: cardsThatFit(view, hasHelp ? [...view.hand, ...view.discards] : []),
      ready: hasHelp && isMyMove ? planLays(view) : [],
    }),
    [view, hasHelp, isMyMove],
  );
  const wildWays = useMemo(() => (turn.latest ? otherWays(turn.latest.before, turn.latest.lays) : []), [turn.latest]);
  const lap = useMemo(() => lapOf(table.history, table.anchor), [table.history, table.anchor]);
  return {
    table,
    view,
    turn,
    hand,
    actions,
    isPlayer,
    isMyMove,
    hasHelp,
    wildWays,
    lap,
    ...help,
    ...prospects,
    ...coaching,
  };
}
