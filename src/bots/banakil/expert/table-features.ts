// What the value network is told of everything but the hand's shape. Training scales each input, so none is scaled here.
import { nextSeat, previousSeat, type Seat } from '../../../core/seat.ts';
import { cardsOf, handOf, rankOf, SUITS, type Card, type Hand } from '../../../games/banakil/card.ts';
import { SET_RANKS } from '../../../games/banakil/meld.ts';
import { hasPartners, scoresByPlayer, sideOf } from '../../../games/banakil/options.ts';
import { DOUBLE_HAND_POINTS, GOING_OUT_BONUS, HAND_POINTS, totalPoints } from '../../../games/banakil/score.ts';
import type { BanakilView } from '../../../games/banakil/view.ts';
import { allAtOncePoints, countedLead } from '../going-out.ts';
import { isDoubled, type Board } from '../observation.ts';
import { countBits, countJokers, countTwos, naturalRanks, ranksBeside } from '../ranks.ts';
import type { Model, Predictor } from './network.ts';
import { copiesIn, type Position } from './position.ts';
import { countInRuns, habitsOf, NEARLY_OUT, SeatReader, countWildsIn, zeros } from './seat-features.ts';
import { standingChance, winChance } from './win-chance.ts';

/** What a side that does not go out scores in a usual round. */
const USUAL_POINTS = 25;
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

/** The rules, the stakes, the deck, and what the score sheet says of how each side plays. */
export function gameFeatures({ view, unseen }: Position): number[] {
  const { options, scores, rounds, deckSize } = view;
  const side = sideOf(view.turn, options);
  const chance = standingChance(view, side);
  const swings = LIKELY_ROUNDS.map(([own, other]) => {
    const after = scores.map((score, each) => score + (each === side ? own : other));
    return winChance(after, rounds.length + 1, options, side) - chance;
  });
  const theirSide = sideOf(nextSeat(view.turn, options.players), options);
  const laps = deckSize / options.players;
  return ruleFeatures(view).concat(swings, habitsOf(side, view), habitsOf(theirSide, view), [
    unseen.size,
    deckSize,
    1 / (1 + laps),
    Number(laps < 1),
    countWildsIn(unseen) / Math.max(unseen.size, 1),
  ]);
}

/** The next seat, the one across if there is one, and the previous one. With two players the first is also the last. */
function seatsAround({ turn, options: { players } }: Board): (Seat | undefined)[] {
  const next = nextSeat(turn, players);
  const across = nextSeat(next, players);
  const previous = previousSeat(turn, players);
  return [next, across === turn || across === previous ? undefined : across, previous];
}

const FEATURES_OF_A_SEAT = 22;
const FEATURES_OF_A_TAKER = 8;

/** Another seat, and what its going out would bring its side, all at once and with the cards counted. */
interface Other {
  readonly reader: SeatReader;
  readonly infer: Predictor;
  readonly stakes: readonly number[];
}

/** Describes the table as some lays would leave it, and the discards as the mover would leave them. */
export class TableReader {
  readonly #position: Position;
  readonly #board: Board;
  readonly #own: SeatReader;
  readonly #others: readonly (Other | undefined)[];

  /** `held`: how many cards the lays leave the mover. */
  constructor(position: Position, board: Board, held: number, inference: Model) {
    const handSizes = position.view.handSizes.with(board.turn - 1, held);
    const otherAt = (turn: Seat): Other => {
      const theirs = { ...board, turn };
      const stakes = [
        board.down[turn - 1] ? 0 : allAtOncePoints(theirs),
        countedLead(theirs, handSizes[turn - 1], handSizes),
      ];
      return { reader: new SeatReader(position, board, turn), infer: inference.predictor(), stakes };
    };
    this.#position = position;
    this.#board = board;
    this.#own = new SeatReader(position, board, board.turn);
    this.#others = seatsAround(board).map((seat) => (seat ? otherAt(seat) : undefined));
  }

  /** The player before the mover would lay such a card rather than discard it. */
  fitsPrevious = (card: Card): boolean => this.#others.at(-1)?.reader.fits(card) === true;

  seatFeatures(): number[] {
    const board = this.#board;
    const { unseen, records } = this.#position;
    const features = [
      Number(board.down[board.turn - 1]),
      Number(isDoubled(board)),
      Number(isDoubled({ ...board, turn: nextSeat(board.turn, board.options.players) })),
      this.#own.countFitting(unseen),
      this.#countFittingNext(unseen),
      records[board.turn - 1].turns,
    ];
    const others = this.#others.map((other) => other?.reader.summary ?? zeros(FEATURES_OF_A_SEAT));
    return features.concat(this.#own.ofMelds(), ...others);
  }

  /** What the hand holds, whatever its shape. */
  heldFeatures(hand: Hand): number[] {
    return [
      hand.size,
      1 / hand.size,
      Number(hand.size <= NEARLY_OUT),
      totalPoints(cardsOf(hand), this.#board.options),
      countTwos(hand),
      countJokers(hand),
      this.#countFittingNext(hand),
    ];
  }

  /** `thrown` is the mover's discard, which goes on top of `discards`. A draw has none yet. */
  discardFeatures(discards: readonly Card[], thrown: Card | undefined): number[] {
    const pile = handOf(thrown === undefined ? discards : [...discards, thrown]);
    const features = [
      pile.size,
      countWildsIn(pile),
      countInRuns(pile),
      SUITS.reduce((sum, suit) => sum + countBits(naturalRanks(pile, suit) & ranksBeside(naturalRanks(pile, suit))), 0),
      thrown === undefined ? 0 : Number(copiesIn(pile, thrown) > 1),
      thrown === undefined ? 0 : copiesIn(this.#position.unseen, thrown),
      thrown === undefined ? 0 : Number(SET_RANKS.includes(rankOf(thrown))),
    ];
    const takers = this.#others.map((other) => {
      if (!other) return zeros(FEATURES_OF_A_TAKER);
      const { reader, infer, stakes } = other;
      const guesses = reader.guess(infer, discards, thrown);
      const [goesOut] = guesses;
      const fits = [reader.countFitting(pile), Number(thrown !== undefined && reader.fits(thrown))];
      return guesses.concat([goesOut * stakes[0], goesOut * stakes[1]], fits);
    });
    const anotherTurn = takers.reduce((chance, [goesOut]) => chance * (1 - goesOut), 1);
    return features.concat([anotherTurn], ...takers);
  }

  #countFittingNext(cards: Hand): number {
    return this.#others[0]?.reader.countFitting(cards) ?? 0;
  }
}
