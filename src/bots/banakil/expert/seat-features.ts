// What the networks are told of one seat: what it has been seen to do, and what the discards offer it.
import { nextSeat, type Seat } from '../../../core/seat.ts';
import {
  ACE,
  cardOf,
  cardsOf,
  handOf,
  holds,
  isWild,
  NO_CARD,
  rankOf,
  SECOND_COPY,
  suitOf,
  SUITS,
  THREE,
  type Card,
  type Hand,
} from '../../../games/banakil/card.ts';
import { holdsJoker, LARGEST_SET, meldCards, SET_RANKS, type Meld } from '../../../games/banakil/meld.ts';
import { sameSide, scoresByPlayer, sideOf } from '../../../games/banakil/options.ts';
import { DOUBLE_HAND_POINTS, totalPoints } from '../../../games/banakil/score.ts';
import type { BanakilView } from '../../../games/banakil/view.ts';
import { takesCard } from '../additions.ts';
import { isDoubled, smallestHand, type Board } from '../observation.ts';
import {
  countBits,
  countJokers,
  countTwos,
  naturalRanks,
  rankMissing,
  ranksBeside,
  ranksInRuns,
  ranksWanted,
  suitsHolding,
  type Ranks,
} from '../ranks.ts';
import { ranksNear } from './draws.ts';
import type { Predictor } from './network.ts';
import { copiesIn, type Position, type SeatRecord } from './position.ts';

export function zeros(count: number): number[] {
  return Array<number>(count).fill(0);
}

export function countWildsIn(hand: Hand): number {
  return countTwos(hand) + countJokers(hand);
}

/** By suit, the ranks that these melds take as they lie. */
function ranksTaken(melds: readonly Meld[], { options }: Board): Ranks[] {
  const taken = SUITS.map(() => 0);
  for (const meld of melds) {
    if (meld.kind === 'run') taken[meld.suit] |= ranksWanted(meld, options);
    else if (meld.size < LARGEST_SET || meld.joker) {
      for (const suit of SUITS) taken[suit] |= rankMissing(meld, suit);
    }
  }
  return taken;
}

function countAmong(hand: Hand, ranks: readonly Ranks[]): number {
  let count = 0;
  for (const suit of SUITS) count += countBits(hand.suits[suit] & (ranks[suit] | (ranks[suit] << SECOND_COPY)));
  return count;
}

export function countInRuns(hand: Hand, other: Hand = hand): number {
  let count = 0;
  for (const suit of SUITS) {
    const ranks = naturalRanks(hand, suit);
    count += countBits(ranks & ranksInRuns(ranks | naturalRanks(other, suit)));
  }
  return count;
}

/** A card with at least this many ranks on either side has the most ways into a run. */
const MIDDLE = 3;

function distanceFromEdge(card: Card): number {
  return Math.max(0, Math.min(rankOf(card) - THREE, ACE - rankOf(card), MIDDLE));
}

/** The points that a side is left holding in a usual round. Those who hold back are caught with more. */
const USUAL_HANDS = 10;
/** A share of few rounds says little, so it is taken as if this many more had gone the other way. */
const UNSEEN_ROUNDS = 1.5;
/** More rounds than this tell little more. */
const TELLING_ROUNDS = 9;

/** What the score sheet says of how a side plays: how it goes out, how often it is doubled, and what it is left with. */
export function habitsOf(side: number, { rounds }: BanakilView): number[] {
  const won = rounds.filter(({ outSide }) => outSide === side);
  const allAtOnce = won.filter(({ end }) => end === 'hand').length;
  const doubled = rounds.filter(
    ({ outSide, sides }) => outSide !== null && outSide !== side && sides[outSide].bonus === DOUBLE_HAND_POINTS,
  );
  const counted = rounds.filter(({ end }) => end === 'out');
  const excess = counted.reduce((sum, { sides }) => sum + sides[side].hands - USUAL_HANDS, 0);
  return [
    allAtOnce / (won.length + UNSEEN_ROUNDS),
    (won.length - allAtOnce) / (won.length + UNSEEN_ROUNDS),
    doubled.length / (rounds.length + UNSEEN_ROUNDS),
    excess / (counted.length + UNSEEN_ROUNDS),
  ];
}

export const NEARLY_OUT = 3;
/** A card among the discards counts for less than one in the hand, since others come with it. */
const WORTH_DIGGING = 0.6;
/** How far under a discard, and how many ranks to either side of it, the other cards are described one by one. */
const DEPTHS = [1, 2, 3];
const OFFSETS = [-3, -2, -1, 0, 1, 2, 3];
const FEATURES_OF_A_NEIGHBOUR = 6;
const FEATURES_OF_A_CARD = OFFSETS.length * FEATURES_OF_A_NEIGHBOUR + 7;

/** Describes one seat, on the board as some lays of the mover's would leave it. */
export class SeatReader {
  readonly #position: Position;
  readonly #board: Board;
  readonly #seat: Seat;
  readonly #record: SeatRecord;
  readonly #meldsOfSide: readonly Meld[];
  readonly #taken: readonly Ranks[];
  /** The chance that it holds any one unseen card, knowing nothing more. */
  readonly #share: number;
  #summary: readonly number[] | undefined;
  /** The inputs that no discard changes. */
  #lasting: readonly number[] | undefined;

  constructor(position: Position, board: Board, seat: Seat) {
    this.#position = position;
    this.#board = board;
    this.#seat = seat;
    this.#record = position.records[seat - 1];
    this.#meldsOfSide = board.melds.filter(({ owner }) => sameSide(owner, seat, board.options));
    this.#taken = ranksTaken(this.#meldsOfSide, board);
    this.#share = (position.view.handSizes[seat - 1] - this.#record.known.size) / Math.max(position.unseen.size, 1);
  }

  /** How many of these cards its side's melds would take. */
  countFitting(cards: Hand): number {
    return countAmong(cards, this.#taken);
  }

  fits(card: Card): boolean {
    return (this.#taken[suitOf(card)] & (1 << rankOf(card))) !== 0;
  }

  /** The melds that it laid. */
  ofMelds(): number[] {
    const { options } = this.#board;
    const melds = this.#meldsOfSide.filter(({ owner }) => owner === this.#seat);
    const points = melds.reduce((sum, meld) => sum + totalPoints(meldCards(meld), options), 0);
    const twos = melds.filter(({ two }) => two !== NO_CARD).length;
    const near = countAmong(this.#position.unseen, ranksNear(melds, options));
    return [points, melds.length, melds.filter(holdsJoker).length, twos, near];
  }

  /** What both networks are told of it. */
  get summary(): readonly number[] {
    return (this.#summary ??= this.ofMelds().concat(this.#ofPlay()));
  }

  /** Its hand, as far as its play has shown it. */
  #ofPlay(): number[] {
    const { view } = this.#position;
    const { known, turns, takes, quietTurns, lastTake } = this.#record;
    const down = Number(view.down[this.#seat - 1]);
    const size = view.handSizes[this.#seat - 1];
    const wasDown = view.showdown?.melds.some(({ owner }) => owner === this.#seat);
    return [
      down,
      size,
      down / size,
      down * Number(size <= NEARLY_OUT),
      (1 - down) * turns,
      (1 - down) * Number(turns > 0),
      down * quietTurns,
      takes,
      Math.sqrt(lastTake),
      Number(size === 1),
      Number(size === 2),
      countAmong(known, ranksNear(this.#meldsOfSide, view.options)),
      known.size,
      countWildsIn(known),
      countInRuns(known),
      this.countFitting(known),
      wasDown === undefined ? 0 : 2 * Number(wasDown) - 1,
    ];
  }

  /** The inference network's inputs, if the mover left these discards. A draw has no `thrown` card yet. */
  inputs(discards: readonly Card[], thrown: Card | undefined): number[] {
    this.#lasting ??= this.summary.concat(this.#ofSetting(), this.#ofNeeds(), this.#ofDiscarded());
    const pile = handOf(discards);
    return this.#lasting.concat(this.#ofPile(discards, pile), this.#ofThrown(thrown, discards, pile));
  }

  /**
   * What the inference network makes of its hidden hand, as if its turn came now. Each is from 0 to 1: its chance of going
   * out, how near to out it is, how near its best take would bring it, and how much that take would gain.
   */
  guess(infer: Predictor, discards: readonly Card[], thrown: Card | undefined): number[] {
    return infer(this.inputs(discards, thrown)).map((logOdds) => 1 / (1 + Math.exp(-logOdds)));
  }

  /** What bears on whether it would hold back: the rules, its side's habits, and how near the others are to out. */
  #ofSetting(): number[] {
    const { view } = this.#position;
    const { options, turn } = view;
    const board = { ...view, turn: this.#seat };
    const nearness = (among: 'opponents' | 'partner'): number =>
      1 / smallestHand({ board, handSizes: view.handSizes }, among);
    const sideWasDown = view.showdown?.melds.filter(({ owner }) => sameSide(owner, this.#seat, options));
    return [
      Number(options.players === 2),
      Number(options.wilds === 'free'),
      Number(options.take === 'top'),
      Number(options['twos-in-sets'] === 'no'),
      Number(scoresByPlayer(options)),
      Number(isDoubled(board)),
      Number(this.#seat === nextSeat(turn, options.players)),
      Number(turn === nextSeat(this.#seat, options.players)),
      nearness('opponents'),
      nearness('partner'),
      this.#record.turns,
      new Set(sideWasDown?.map(({ owner }) => owner)).size,
      Math.sqrt(Math.min(view.rounds.length, TELLING_ROUNDS)),
    ].concat(habitsOf(sideOf(this.#seat, options), view));
  }

  /** How much of what it could use may be in its hand, and how many of its known cards go with nothing. */
  #ofNeeds(): number[] {
    const { unseen } = this.#position;
    const { known, sought } = this.#record;
    const near = ranksNear(this.#meldsOfSide, this.#board.options);
    const strays = SUITS.map((suit) => {
      const held = naturalRanks(known, suit);
      return ~(near[suit] | ranksBeside(held) | ranksBeside(held, 2) | naturalRanks(sought, suit));
    });
    const fitting = this.countFitting(unseen);
    const hidden = [countWildsIn(unseen), fitting, countAmong(unseen, near)].map((count) => count * this.#share);
    return hidden.concat([fitting, countAmong(known, strays), this.#meldsOfSide.length]);
  }

  /** A player who throws good cards has no bad ones left. */
  #ofDiscarded(): number[] {
    const { discarded, lastDiscard, returned, hasJustReturned } = this.#record;
    const middling = cardsOf(discarded).reduce((sum, card) => sum + distanceFromEdge(card), 0);
    const [suit, rank] = [suitOf(lastDiscard), 1 << rankOf(lastDiscard)];
    const fitsOpponents = this.#position.view.melds.some(
      (meld) =>
        !sameSide(meld.owner, this.#seat, this.#board.options) && takesCard(meld, lastDiscard, this.#board.options),
    );
    return [
      discarded.size,
      middling,
      returned,
      Number(hasJustReturned),
      distanceFromEdge(lastDiscard),
      Number(fitsOpponents),
      isWild(lastDiscard) ? 0 : countBits(naturalRanks(discarded, suit) & ranksBeside(rank)),
    ];
  }

  /** The discards that would lie under the mover's own. */
  #ofPile(discards: readonly Card[], pile: Hand): number[] {
    const features = [
      discards.length,
      countWildsIn(pile),
      this.countFitting(pile),
      countInRuns(pile, this.#record.known),
    ];
    for (const depth of DEPTHS) {
      const card = discards.at(-depth);
      if (card === undefined) features.push(0, 0, 0);
      else features.push(1, Number(this.fits(card)), isWild(card) ? 1 : this.#chanceOfMeld(card, pile));
    }
    return features;
  }

  /** The mover's discard, and all that is known of the cards near it. */
  #ofThrown(card: Card | undefined, discards: readonly Card[], pile: Hand): number[] {
    if (card === undefined || isWild(card)) return zeros(FEATURES_OF_A_CARD);
    const { unseen } = this.#position;
    const { known, sought, discarded } = this.#record;
    const mates = (hand: Hand): number =>
      SET_RANKS.includes(rankOf(card)) ? countBits(suitsHolding(hand, rankOf(card)) & ~(1 << suitOf(card))) : 0;
    const features = [1, distanceFromEdge(card), this.#chanceOfMeld(card, pile)];
    features.push(mates(unseen), mates(known), mates(pile), mates(discarded));
    for (const offset of OFFSETS) {
      const rank = rankOf(card) + offset;
      if (rank < THREE || rank > ACE) {
        features.push(0, 0, 0, 0, 0, 0);
        continue;
      }
      const other = card + offset;
      const height = holds(pile, other) ? 1 / Math.sqrt(discards.length - discards.lastIndexOf(other)) : 0;
      features.push(copiesIn(unseen, other), copiesIn(known, other), Number(holds(sought, other)));
      features.push(Number(holds(discarded, other)), height, Number(this.fits(other)));
    }
    return features;
  }

  /** About how many new melds it could make with this card, from its hand and the discards. */
  #chanceOfMeld(card: Card, pile: Hand): number {
    const chanceOf = (rank: number, suit: number): number => {
      if (rank < THREE || rank > ACE) return 0;
      const other = cardOf(rank, suit);
      if (holds(this.#record.known, other)) return 1;
      return holds(pile, other) ? WORTH_DIGGING : Math.min(1, this.#share * copiesIn(this.#position.unseen, other));
    };
    const [rank, suit] = [rankOf(card), suitOf(card)];
    const [below, above] = [chanceOf(rank - 1, suit), chanceOf(rank + 1, suit)];
    const runs = below * (chanceOf(rank - 2, suit) + above) + above * chanceOf(rank + 2, suit);
    if (!SET_RANKS.includes(rank)) return runs;
    const [first, second, third] = SUITS.filter((other) => other !== suit).map((other) => chanceOf(rank, other));
    return runs + first * (second + third) + second * third;
  }
}
