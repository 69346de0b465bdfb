// What the network is told of everything but the hand's shape. Training scales each input, so none is scaled here.
import { nextSeat, previousSeat, type Seat } from '../../../core/seat.ts';
import {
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
  ACE,
  type Card,
  type Hand,
} from '../../../games/banakil/card.ts';
import { holdsJoker, LARGEST_SET, meldCards, type Meld } from '../../../games/banakil/meld.ts';
import { hasPartners, sameSide, scoresByPlayer, sideOf } from '../../../games/banakil/options.ts';
import { DOUBLE_HAND_POINTS, GOING_OUT_BONUS, HAND_POINTS, totalPoints } from '../../../games/banakil/score.ts';
import type { BanakilView } from '../../../games/banakil/view.ts';
import { isDoubled, type Board } from '../observation.ts';
import {
  countBits,
  countJokers,
  countTwos,
  naturalRanks,
  rankMissing,
  ranksBeside,
  ranksInRuns,
  ranksWanted,
  type Ranks,
} from '../ranks.ts';
import { ranksNear } from './draws.ts';
import { copiesIn, type Position } from './position.ts';
import { standingChance, winChance } from './win-chance.ts';

/** What a side that does not go out scores in a usual round. */
const USUAL_POINTS = 25;
/** And the points that a side is left holding. Those who hold back are caught with more. */
const USUAL_HANDS = 10;
/** Rounds' points for this side and for each other one, whose effect on the game the network is told. */
const LIKELY_ROUNDS = [
  [HAND_POINTS, 0],
  [0, HAND_POINTS],
  [DOUBLE_HAND_POINTS, 0],
  [0, DOUBLE_HAND_POINTS],
  [2 * USUAL_POINTS, USUAL_POINTS],
  [USUAL_POINTS, 2 * USUAL_POINTS],
  [2 * USUAL_POINTS, -GOING_OUT_BONUS],
];
/** A share of few rounds says little, so it is taken as if this many more had gone the other way. */
const UNSEEN_ROUNDS = 1.5;

function ruleFeatures({ options }: BanakilView): number[] {
  return [
    options.players === 2,
    hasPartners(options),
    options.players > 2 && !hasPartners(options),
    options.take === 'top',
    options['joker-swap'] === 'any',
    options['double-hand'] === 'opponents-not-down' && !scoresByPlayer(options),
    options['empty-deck'] === 'score',
    options.wilds === 'free',
    scoresByPlayer(options),
    options.scoring === 'summed',
  ].map(Number);
}

/** The rules, the stakes, the deck, and what the score sheet says of how the opponents play. */
export function gameFeatures({ view, unseen }: Position): number[] {
  const { options, scores, rounds, deckSize } = view;
  const side = sideOf(view.turn, options);
  const chance = standingChance(view, side);
  const swings = LIKELY_ROUNDS.map(([own, other]) => {
    const after = scores.map((score, each) => score + (each === side ? own : other));
    return winChance(after, rounds.length + 1, options, side) - chance;
  });
  const theirs = rounds.filter(({ outSide }) => outSide !== null && outSide !== side);
  const theirHands = theirs.filter(({ end }) => end === 'hand').length;
  const doubles = rounds.filter((round) => round.sides[side].bonus === DOUBLE_HAND_POINTS).length;
  const counted = rounds.filter(({ end }) => end === 'out');
  const meanHands = (of: number): number =>
    counted.reduce((sum, round) => sum + round.sides[of].hands - USUAL_HANDS, 0) / (counted.length + UNSEEN_ROUNDS);
  const laps = deckSize / options.players;
  return ruleFeatures(view).concat(swings, [
    theirHands / (theirs.length + UNSEEN_ROUNDS),
    (theirs.length - theirHands) / (theirs.length + UNSEEN_ROUNDS),
    doubles / (rounds.length + UNSEEN_ROUNDS),
    meanHands(side),
    meanHands(sideOf(nextSeat(view.turn, options.players), options)),
    unseen.size,
    deckSize,
    1 / (1 + laps),
    Number(laps < 1),
    (countTwos(unseen) + countJokers(unseen)) / Math.max(unseen.size, 1),
  ]);
}

/** By suit, the ranks that the melds of a seat's side take as they lie. */
function ranksTaken({ melds, options }: Board, seat: Seat): Ranks[] {
  const taken = SUITS.map(() => 0);
  for (const meld of melds) {
    if (!sameSide(meld.owner, seat, options)) continue;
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

function countInRuns(hand: Hand, other: Hand = hand): number {
  let count = 0;
  for (const suit of SUITS) {
    const ranks = naturalRanks(hand, suit);
    count += countBits(ranks & ranksInRuns(ranks | naturalRanks(other, suit)));
  }
  return count;
}

/** The next seat, the one across if there is one, and the previous one. With two players the first is also the last. */
function seatsAround({ turn, options: { players } }: Board): (Seat | undefined)[] {
  const next = nextSeat(turn, players);
  const across = nextSeat(next, players);
  const previous = previousSeat(turn, players);
  return [next, across === turn || across === previous ? undefined : across, previous];
}

const NEARLY_OUT = 3;
/** A card among the discards counts for less than one in the hand, since others come with it. */
const WORTH_DIGGING = 0.6;
const FEATURES_OF_A_SEAT = 22;
const FEATURES_OF_A_TAKER = 9;

function zeros(count: number): number[] {
  return Array<number>(count).fill(0);
}

/** Describes the table as some lays would leave it, and the discards as the mover would leave them. */
export class TableReader {
  readonly #position: Position;
  readonly #board: Board;
  readonly #others: readonly (Seat | undefined)[];
  /** By seat. */
  readonly #taken: readonly Ranks[][];

  constructor(position: Position, board: Board) {
    this.#position = position;
    this.#board = board;
    this.#others = seatsAround(board);
    this.#taken = board.down.map((_, index) => ranksTaken(board, index + 1));
  }

  seatFeatures(): number[] {
    const board = this.#board;
    const next = nextSeat(board.turn, board.options.players);
    const features = [
      Number(board.down[board.turn - 1]),
      Number(isDoubled(board)),
      Number(isDoubled({ ...board, turn: next })),
      countAmong(this.#position.unseen, this.#taken[board.turn - 1]),
      countAmong(this.#position.unseen, this.#taken[next - 1]),
      this.#position.records[board.turn - 1].turns,
    ];
    const others = this.#others.map((seat) => (seat ? this.#ofSeat(seat) : zeros(FEATURES_OF_A_SEAT)));
    return features.concat(this.#meldFeatures(board.turn), ...others);
  }

  /** What the hand holds, whatever its shape. */
  heldFeatures(hand: Hand): number[] {
    const { options, turn } = this.#board;
    return [
      hand.size,
      1 / hand.size,
      Number(hand.size <= NEARLY_OUT),
      totalPoints(cardsOf(hand), options),
      countTwos(hand),
      countJokers(hand),
      countAmong(hand, this.#taken[nextSeat(turn, options.players) - 1]),
    ];
  }

  /** `thrown` is the mover's discard, which is the last of `discards`. A draw has none yet. */
  discardFeatures(discards: readonly Card[], thrown: Card | undefined): number[] {
    const pile = handOf(discards);
    const features = [
      discards.length,
      countTwos(pile) + countJokers(pile),
      countInRuns(pile),
      SUITS.reduce((sum, suit) => sum + countBits(naturalRanks(pile, suit) & ranksBeside(naturalRanks(pile, suit))), 0),
      thrown === undefined ? 0 : Number(copiesIn(pile, thrown) > 1),
      thrown === undefined ? 0 : copiesIn(this.#position.unseen, thrown),
      thrown === undefined ? 0 : Number(rankOf(thrown) === THREE || rankOf(thrown) === ACE),
    ];
    const takers = this.#others.map((seat) => (seat ? this.#ofTaker(seat, pile, thrown) : zeros(FEATURES_OF_A_TAKER)));
    return features.concat(...takers);
  }

  #meldFeatures(seat: Seat): number[] {
    const melds = this.#board.melds.filter(({ owner }) => owner === seat);
    const points = melds.reduce((sum, meld) => sum + totalPoints(meldCards(meld), this.#board.options), 0);
    const twos = melds.filter(({ two }) => two !== NO_CARD).length;
    const near = countAmong(this.#position.unseen, ranksNear(melds, this.#board.options));
    return [points, melds.length, melds.filter(holdsJoker).length, twos, near];
  }

  #meldsOfSide(seat: Seat): Meld[] {
    return this.#board.melds.filter(({ owner }) => sameSide(owner, seat, this.#board.options));
  }

  #ofSeat(seat: Seat): number[] {
    const { view, records } = this.#position;
    const { known, turns, takes, quietTurns, lastTake } = records[seat - 1];
    const down = Number(view.down[seat - 1]);
    const size = view.handSizes[seat - 1];
    const wasDown = view.showdown?.melds.some(({ owner }) => owner === seat);
    return this.#meldFeatures(seat).concat([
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
      countAmong(known, ranksNear(this.#meldsOfSide(seat), view.options)),
      known.size,
      countTwos(known) + countJokers(known),
      countInRuns(known),
      countAmong(known, this.#taken[seat - 1]),
      wasDown === undefined ? 0 : 2 * Number(wasDown) - 1,
    ]);
  }

  /** What the discards offer one seat. */
  #ofTaker(seat: Seat, pile: Hand, thrown: Card | undefined): number[] {
    const { known, discarded } = this.#position.records[seat - 1];
    const taken = this.#taken[seat - 1];
    const ofPile = [countAmong(pile, taken), countInRuns(pile, known)];
    if (thrown === undefined || isWild(thrown)) return ofPile.concat(zeros(FEATURES_OF_A_TAKER - ofPile.length));
    const [suit, rank] = [suitOf(thrown), 1 << rankOf(thrown)];
    const held = naturalRanks(known, suit) | naturalRanks(pile, suit);
    const near = ranksBeside(rank) | ranksBeside(rank, 2);
    return ofPile.concat([
      Number((taken[suit] & rank) !== 0),
      Number((ranksBeside(taken[suit]) & rank) !== 0),
      Number((ranksInRuns(held) & rank) !== 0),
      this.#chanceOfMeld(seat, thrown, pile),
      countBits(naturalRanks(known, suit) & near),
      countBits(naturalRanks(discarded, suit) & ranksBeside(rank)),
      Number(holds(discarded, thrown) || holds(known, thrown)),
    ]);
  }

  /** About how many new melds the seat could make with this card, from its hand and the discards. */
  #chanceOfMeld(seat: Seat, card: Card, pile: Hand): number {
    const { view, records, unseen } = this.#position;
    const { known } = records[seat - 1];
    const share = (view.handSizes[seat - 1] - known.size) / Math.max(unseen.size, 1);
    const chanceOf = (rank: number, suit: number): number => {
      if (rank < THREE || rank > ACE) return 0;
      const other = cardOf(rank, suit);
      if (holds(known, other)) return 1;
      return holds(pile, other) ? WORTH_DIGGING : Math.min(1, share * copiesIn(unseen, other));
    };
    const [rank, suit] = [rankOf(card), suitOf(card)];
    const [below, above] = [chanceOf(rank - 1, suit), chanceOf(rank + 1, suit)];
    const runs = below * (chanceOf(rank - 2, suit) + above) + above * chanceOf(rank + 2, suit);
    if (rank !== THREE && rank !== ACE) return runs;
    const [first, second, third] = SUITS.filter((other) => other !== suit).map((other) => chanceOf(rank, other));
    return runs + first * (second + third) + second * third;
  }
}
