import { useEffect, useEffectEvent, useState } from 'react';
import type { Refusal } from '../../../../core/refusal.ts';
import type { Banakil } from '../../../../games/banakil/game.ts';
import { checkMove } from '../../../../games/banakil/legal.ts';
import { cardsLaid, type BanakilMove, type Discard } from '../../../../games/banakil/move.ts';
import { isInPlay } from '../../../../games/banakil/state.ts';
import { announce } from '../../../ui/announce.tsx';
import type { TableProps } from '../../../ui/game-module.ts';
import { useRefusalText } from '../../../ui/refusal-text.ts';
import { playSound } from '../../../ui/sound.ts';
import { toast } from '../../../ui/toast.tsx';
import { followsScript } from '../guide/script.ts';
import { SOUNDS } from '../motion/sounds.ts';
import { cardNames, meldName, seatName } from '../words/names.ts';
import { withCardNames } from '../words/sentences.ts';
import { t } from '../words/translate.ts';
import type { Turn } from './draft.ts';
import { cardsIn, idsOf, type Hand, type Slot } from './hand.ts';
import type { LayPlan } from './lay-all.ts';
import { asNewMeld, layOptions, whyNotLaid, type LayOption } from './lay-options.ts';

/** How long a thrown discard can be taken back before it is sent. */
export const THROW_MS = 2000;

/** Each of these tells the player why not, and the last two answer whether there was anything to tell. */
interface Objections {
  readonly say: (sentence: string) => void;
  readonly refuses: (refusal: Refusal | undefined) => boolean;
  readonly mustWait: () => boolean;
}

function useObjections({ view, players, canAct }: TableProps<Banakil>, turn: Turn): Objections {
  const refusalText = useRefusalText();
  function say(sentence: string): void {
    toast(sentence, 'warning');
    playSound(SOUNDS.refused);
  }
  return {
    say,
    refuses(refusal) {
      if (refusal) say(refusalText({ code: refusal.code, details: withCardNames(refusal.details) }));
      return refusal !== undefined;
    },
    mustWait() {
      // The second tap of a double tap deserves no scolding.
      if (turn.isSending || turn.thrown) return true;
      const isOthersTurn = isInPlay(view.phase) && view.turn !== view.seat;
      if (isOthersTurn) say(t('object.notYourTurn', { name: seatName(view.turn, players) }));
      else if (!canAct) say(t('object.wait'));
      return isOthersTurn || !canAct;
    },
  };
}

export interface Choice {
  /** The cards to be laid. Where they are in the draft already, and only wilds are to move, there are none. */
  readonly slots: readonly Slot[];
  readonly options: readonly LayOption[];
}

/** All that a player can do, whichever gesture asks for it. Each does it, or says why not. */
export interface Actions {
  /** How many discards are lifted to show what a take would bring. */
  readonly reach: number;
  /** Cards that can be laid in several ways, until the player picks one. */
  readonly choice: Choice | undefined;
  /** All that can be laid, until the player has seen where its wilds go. */
  readonly plan: LayPlan | undefined;
  draw(): void;
  reachFor(count: number): void;
  take(count: number): void;
  lay(slots: readonly Slot[], meld?: number): void;
  /** Opens the choice of other ways to make the draft's latest step. */
  moveWilds(ways: readonly LayOption[]): void;
  choose(option: LayOption | undefined): void;
  layAll(plan: LayPlan): void;
  /** One option for each meld of the plan, or `undefined` to lay nothing. */
  settlePlan(options: readonly LayOption[] | undefined): void;
  takeBack(): void;
  takeBackMeld(meld: number): void;
  discard(slots: readonly Slot[]): void;
  /** Discards, but leaves a moment in which to take it back. */
  throw(slots: readonly Slot[]): void;
  goOut(): void;
}

/** State that lasts only while the table stands as it did when it was set. */
function useMomentary<Value>(moment: unknown): [Value | undefined, (value: Value | undefined) => void] {
  const [held, setHeld] = useState<{ moment: unknown; value: Value | undefined }>();
  return [held?.moment === moment ? held?.value : undefined, (value) => setHeld({ moment, value })];
}

export function useActions(table: TableProps<Banakil>, turn: Turn, hand: Hand): Actions {
  const { view } = turn;
  const movesShown = table.history.length + turn.pending.length;
  const { say, refuses, mustWait } = useObjections(table, turn);
  const [reach = 0, setReach] = useMomentary<number>(movesShown);
  const [choice, setChoice] = useMomentary<Choice>(movesShown);
  const [plan, setPlan] = useMomentary<LayPlan>(movesShown);

  const sendThrown = useEffectEvent((discard: Discard) => void turn.send(discard).then(refuses));
  const { thrown } = turn;
  useEffect(() => {
    if (!thrown) return undefined;
    const sendNow = (): void => sendThrown(thrown);
    const timer = setTimeout(sendNow, document.hidden ? 0 : THROW_MS);
    // A phone that is put away stops its timers, and the table would be left waiting.
    document.addEventListener('visibilitychange', sendNow, { once: true });
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', sendNow);
    };
  }, [thrown]);

  function strays(moves: readonly BanakilMove[]): boolean {
    const isStray = table.script !== undefined && !followsScript(table.script, movesShown, moves);
    if (isStray) say(t('guide.stray'));
    return isStray;
  }

  function mayMake(move: BanakilMove): boolean {
    return !(mustWait() || refuses(checkMove(view, move)) || strays([move]));
  }

  function send(move: BanakilMove, slots: readonly Slot[] = []): void {
    if (!mayMake(move)) return;
    hand.spend(slots);
    void turn.send(move).then(refuses);
  }

  function draft(options: readonly LayOption[], slots?: readonly Slot[]): void {
    const lays = options.flatMap((option) => option.lays);
    if (strays(lays)) return;
    const ids = idsOf(hand.slots, lays.flatMap(cardsLaid));
    setChoice(undefined);
    setPlan(undefined);
    hand.spend(slots ?? hand.slots.filter((slot) => ids.includes(slot.id)));
    turn.lay(lays);
    announce(t('said.laid', { meld: options.map(({ result }) => meldName(result)).join('; ') }));
  }

  function discardOf(slots: readonly Slot[]): Discard | undefined {
    if (mustWait() || mustPickUp()) return undefined;
    if (slots.length === 1) return { type: 'discard', card: slots[0].card };
    say(t('object.selectToDiscard'));
    return undefined;
  }

  function mustPickUp(): boolean {
    return view.phase === 'pick-up' && refuses({ code: 'pick-up-first' });
  }

  return {
    reach,
    choice,
    plan,
    draw: () => send({ type: 'draw' }),
    take: (count) => send({ type: 'take', count }),
    reachFor(count) {
      if (count > 0 && (mustWait() || refuses(checkMove(view, { type: 'take', count })))) return;
      setReach(count);
      if (count > 0) announce(t('said.reach', { count, cards: cardNames(view.discards.slice(-count)) }));
    },
    lay(slots, meld) {
      if (mustWait() || mustPickUp()) return;
      const cards = cardsIn(slots);
      const aimedAt = layOptions(view, cards, meld);
      // A new meld that lands on an old one was meant for the table.
      const options = aimedAt.length > 0 ? aimedAt : asNewMeld(view, cards);
      if (slots.length === 0) say(t('object.selectToLay'));
      else if (options.length === 0) refuses(whyNotLaid(view, cards, meld));
      else if (options.length === 1) draft(options, slots);
      else setChoice({ slots, options });
    },
    moveWilds: (options) => setChoice({ slots: [], options }),
    choose(option) {
      if (option && choice?.slots.length) return draft([option], choice.slots);
      setChoice(undefined);
      if (!option || !choice) return;
      turn.layInstead(option.lays);
      announce(t('said.laid', { meld: meldName(option.result) }));
    },
    layAll(ready) {
      if (mustWait()) return;
      if (ready.some((ways) => ways.length > 1)) setPlan(ready);
      else draft(ready.flat());
    },
    settlePlan: (options) => (options ? draft(options) : setPlan(undefined)),
    takeBack() {
      if (!turn.canTakeBack) return;
      turn.takeBack();
      announce(t('said.takenBack'));
    },
    takeBackMeld(meld) {
      if (mustWait()) return;
      turn.takeBackMeld(meld);
      announce(t('said.takenBack'));
    },
    discard(slots) {
      const discard = discardOf(slots);
      if (discard) send(discard, slots);
    },
    throw(slots) {
      const discard = discardOf(slots);
      if (!discard || !mayMake(discard)) return;
      hand.spend(slots);
      turn.throw(discard);
    },
    goOut() {
      if (!mustWait()) void turn.send().then(refuses);
    },
  };
}
