import {
  addCard,
  cloneHand,
  handOf,
  holds,
  isWild,
  NO_CARD,
  removeCard,
  type Card,
  type Hand,
} from '../../../games/banakil/card.ts';
import { cardsLaid, isNewMeld, type BanakilMove, type Lay } from '../../../games/banakil/move.ts';
import { isOurs, takesCard } from '../additions.ts';
import { cheapest, EVAL_WEIGHTS, LONE_CARD, type Choice } from '../evaluation.ts';
import { isDown, mayLay, observeView, type Board } from '../observation.ts';
import { FEWEST_LEFT } from '../solver/piece.ts';
import { EAGER, holdingBack, mayHoldBack } from '../style.ts';
import { afterLay, laysPriced, startPlan, swapsAt, worthLaying } from '../turn-plan.ts';
import { discardChoices, pickUpChoices } from '../turn.ts';
import { HandReader } from './hand-features.ts';
import type { Model } from './network.ts';
import type { Position } from './position.ts';
import { gameFeatures, TableReader } from './table-features.ts';

/** How plans are found and described. */
export interface Planner {
  /** The network that guesses what each hidden hand would make of the discards. */
  readonly inference: Model;
  /** How many takes are weighed, and how many discards after each choice of lays. */
  readonly breadth: number;
}

/** A pick-up, or all the rest of a turn, with the value network's inputs for the position that it leaves. */
export interface Plan {
  readonly moves: readonly BanakilMove[];
  readonly inputs: readonly number[];
  /** By how many points the network must prefer it to a plan that the rules of thumb like best. */
  readonly doubt: number;
}

/** The network errs by as much as many choices are worth, so the rules of thumb count too. */
const DOUBT = { aDiscardsPrice: 0.004, aPickUpsPrice: 0.01, unusualLays: 0.6 };

const STAGES = { drawing: [1, 0], taking: [0, 1], done: [0, 0] };

/** The board and the mover's hand once some lays are made. */
interface Laid {
  readonly board: Board;
  readonly hand: Hand;
}

function afterLays({ view, hand }: Position, lays: readonly Lay[] = []): Laid {
  if (lays.length === 0) return { board: view, hand };
  const plan = lays.reduce(afterLay, startPlan(view, hand, false));
  const barred = lays.some((lay) => cardsLaid(lay).includes(view.barred)) ? NO_CARD : view.barred;
  return { board: { ...view, melds: plan.melds, down: view.down.with(view.turn - 1, true), barred }, hand: plan.hand };
}

/** Describes the positions that the mover could leave on one board. */
class Describer {
  readonly #board: Board;
  readonly #table: TableReader;
  readonly #shared: readonly number[];
  /** With the table's melds and then, if they could spoil all at once, without them. */
  readonly #hands: readonly HandReader[];

  constructor(
    position: Position,
    { inference }: Planner,
    laid: Laid,
    game: readonly number[] = gameFeatures(position),
  ) {
    const { board, hand } = laid;
    const mayGoAlone = !isDown(board) && board.melds.some((meld) => isOurs(meld, board));
    const table = new TableReader(position, board, hand.size, inference);
    this.#board = board;
    this.#table = table;
    this.#shared = game.concat(table.seatFeatures());
    this.#hands = (mayGoAlone ? [false, true] : [false]).map(
      (isAlone) => new HandReader(position, board, isAlone, table.fitsPrevious),
    );
  }

  /** The likeliest discards by the solver's prices, so many for each way to read the hand, and how much dearer than the cheapest each is. */
  likelyDiscards(hand: Hand, most: number, barred: Card = this.#board.barred): Map<Card, number> {
    const board = barred === this.#board.barred ? this.#board : { ...this.#board, barred };
    const excesses = new Map<Card, number>();
    for (const reader of this.#hands) {
      const choices = cheapestFirst(discardChoices(board, hand, reader.divide(hand)));
      for (const { move, price } of choices.slice(0, most)) {
        const excess = price - choices[0].price;
        if (excess <= (excesses.get(move.card) ?? CLOSE_DISCARD)) excesses.set(move.card, excess);
      }
    }
    return excesses;
  }

  inputs(stage: keyof typeof STAGES, held: Hand, discards: readonly Card[], thrown?: Card): number[] {
    const hand = cloneHand(held);
    if (thrown !== undefined) removeCard(hand, thrown);
    const toTake = handOf(discards);
    const [withTable, alone = withTable] = this.#hands.map((reader) => reader.features(hand, toTake));
    const pile = this.#table.discardFeatures(discards, thrown);
    const ifNotDown = isDown(this.#board) ? alone.map(() => 0) : alone;
    return withTable.concat(STAGES[stage], ifNotDown, this.#table.heldFeatures(hand), pile, this.#shared);
  }
}

function cheapestFirst<Move extends BanakilMove>(choices: readonly Choice<Move>[]): Choice<Move>[] {
  return choices.toSorted((a, b) => a.price - b.price);
}

/** A discard that costs this much more than the cheapest breaks up something good, and is not weighed. */
const CLOSE_DISCARD = 85;
const ANY_DEPTH = holdingBack(EAGER);

/** A take is described as if its likeliest discard followed at once. The network learns what the lays add. */
function takePlan({ view, hand }: Position, describer: Describer, count: number, doubt: number): Plan {
  const grown = cloneHand(hand);
  const taken = view.discards.slice(-count);
  for (const card of taken) addCard(grown, card);
  const [thrown] = describer.likelyDiscards(grown, 1, count === 1 ? taken[0] : NO_CARD).keys();
  const inputs = describer.inputs('taking', grown, view.discards.slice(0, -count), thrown);
  return { moves: [{ type: 'take', count }], inputs, doubt };
}

/** The breadth at which only the plans that are often best are weighed. */
export const QUICK_LOOK = 1;

/** The draw, up to `breadth` of the likeliest takes, and the deepest one that brings anything of use. */
export function pickUpPlans(position: Position, planner: Planner): Plan[] {
  const { view, hand } = position;
  const { breadth } = planner;
  const describer = new Describer(position, planner, afterLays(position));
  const choices = pickUpChoices(observeView(view), ANY_DEPTH);
  const least = cheapest(choices).price;
  const isQuick = breadth === QUICK_LOOK;
  const takes = choices.filter(({ move, price }) => move.type === 'take' && (!isQuick || price <= least + LONE_CARD));
  const deepest = isQuick ? [] : takes.slice(-1);
  const likely = new Set([choices[0], ...cheapestFirst(takes).slice(0, breadth), ...deepest]);
  return [...likely].map(({ move, price }) => {
    const doubt = DOUBT.aPickUpsPrice * Math.min(price - least, LONE_CARD);
    if (move.type === 'take') return takePlan(position, describer, move.count, doubt);
    return { moves: [move], inputs: describer.inputs('drawing', hand, view.discards), doubt };
  });
}

/** The plan of a discard that somebody chose, however unlikely. */
export function discardPlan(position: Position, card: Card, planner: Planner): Plan {
  const { view, hand } = position;
  const describer = new Describer(position, planner, afterLays(position));
  return { moves: [{ type: 'discard', card }], inputs: describer.inputs('done', hand, view.discards, card), doubt: 0 };
}

function usesWild(lay: Lay): boolean {
  return cardsLaid(lay).some(isWild);
}

/** All that is settled; all that can go; the melds without wilds; and one meld, just to be down. */
function unusualLays({ view, hand }: Position): (readonly Lay[])[] {
  const [settled, fullest] = [EVAL_WEIGHTS.prices, FEWEST_LEFT].map(
    (prices) => laysPriced(prices, observeView(view)).lays,
  );
  const ready = settled.filter((lay) => isNewMeld(lay) && lay.cards.every((card) => holds(hand, card)));
  const natural = ready.filter((lay) => !usesWild(lay));
  const single = isDown(view) ? [] : (natural.length > 0 ? natural : ready).slice(0, 1);
  return [settled, fullest, natural, single];
}

/** The usual lays come first. */
function layChoices(position: Position, breadth: number): (readonly Lay[])[] {
  if (!mayLay(position.view)) return [[]];
  const observation = observeView(position.view);
  const quickly = mayHoldBack(observation) ? [[]] : [];
  const others = breadth === QUICK_LOOK ? quickly : [[], ...unusualLays(position)];
  const distinct = new Map<string, readonly Lay[]>();
  for (const lays of [worthLaying(observation), ...others]) {
    const cards = lays
      .flatMap(cardsLaid)
      .toSorted((a, b) => a - b)
      .join();
    if (!distinct.has(cards)) distinct.set(cards, lays);
  }
  return [...distinct.values()];
}

/** A partner would complain of this discard, whatever the network thought of it. */
function isWasteful(card: Card, board: Board): boolean {
  if (isWild(card)) return true;
  return isDown(board) && board.melds.some((meld) => isOurs(meld, board) && takesCard(meld, card, board.options));
}

/** A partner would also complain of a joker that was there to be won. */
function leavesJoker({ board, hand }: Laid): boolean {
  return isDown(board) && swapsAt(startPlan(board, hand, false)).length > 0;
}

/** The ways to end a turn that cannot go out: each choice of lays, with up to `breadth` discards. */
export function layPlans(position: Position, planner: Planner): Plan[] {
  const { breadth } = planner;
  const game = gameFeatures(position);
  const plans = layChoices(position, breadth).flatMap((lays, index) => {
    const { board, hand } = afterLays(position, lays);
    // The discard must leave a card, or the plan would go out.
    if (hand.size < 2) return [];
    const describer = new Describer(position, planner, { board, hand }, game);
    return [...describer.likelyDiscards(hand, breadth)].map(([card, excess]) => ({
      doubt: DOUBT.aDiscardsPrice * excess + (index === 0 ? 0 : DOUBT.unusualLays),
      moves: [...lays, { type: 'discard', card } as const],
      inputs: describer.inputs('done', hand, board.discards, card),
      isWasteful: isWasteful(card, board) || leavesJoker({ board, hand }),
    }));
  });
  const sensible = plans.filter(({ isWasteful }) => !isWasteful);
  return sensible.length > 0 ? sensible : plans;
}
