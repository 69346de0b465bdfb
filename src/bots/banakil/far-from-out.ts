// A quick count that spares the solver most hands. It never rules out one that can be emptied.
import {
  ACE,
  addCard,
  cloneHand,
  isWild,
  NO_CARD,
  rankOf,
  ranksHeldTwice,
  SECOND_COPY,
  suitOf,
  SUITS,
  THREE,
  type Card,
  type Hand,
  type Rank,
  type Suit,
} from '../../games/banakil/card.ts';
import { holdsJoker, LARGEST_SET, SMALLEST_MELD, type Meld } from '../../games/banakil/meld.ts';
import { isOurs } from './additions.ts';
import { deepestTake, type Board } from './observation.ts';
import {
  countBits,
  countJokers,
  countTwos,
  EDGE_RANKS,
  NATURAL_RANKS,
  naturalRanks,
  rankMissing,
  ranksBeside,
  ranksInRuns,
  ranksWanted,
  suitsHolding,
  withoutRanks,
  type Copies,
  type Ranks,
} from './ranks.ts';

/** More wilds than the pack has. */
const TOO_MANY = 99;

/** Scratch space: by suit, the ranks that the melds on the board would take, and those that would free a wild. */
const wanted = new Int32Array(SUITS.length);
const freeingTwo = new Int32Array(SUITS.length);
const freeingJoker = new Int32Array(SUITS.length);
/** Scratch space: by suit, the cards that only a wild could bring into a meld, and how many wilds that would take. */
const loose = new Int32Array(SUITS.length);
const needs = new Int32Array(SUITS.length);
/** Scratch space: the wilds that the hand holds or could swap for, whether one is a joker, and the sets that it could make. */
const means = { wilds: 0, hasJoker: false, inSets: 0 };

function readMeld(meld: Meld, { options }: Board): void {
  if (meld.kind === 'set') {
    if (meld.size === LARGEST_SET && !meld.joker) return;
    for (let suit = 0; suit < SUITS.length; suit++) {
      const missing = rankMissing(meld, suit);
      wanted[suit] |= missing;
      if (meld.joker) freeingJoker[suit] |= missing;
    }
    return;
  }
  const ranks = ranksWanted(meld, options);
  const isFree = options.wilds === 'free';
  wanted[meld.suit] |= ranks;
  if (meld.two !== NO_CARD) freeingTwo[meld.suit] |= isFree ? ranks : 1 << meld.twoAt;
  if (holdsJoker(meld)) freeingJoker[meld.suit] |= isFree ? ranks : 1 << meld.jokerAt;
}

function readBoard(board: Board): void {
  for (let suit = 0; suit < SUITS.length; suit++) wanted[suit] = freeingTwo[suit] = freeingJoker[suit] = 0;
  const swapsWithAnyone = board.options['joker-swap'] === 'any';
  for (const meld of board.melds) {
    if (isOurs(meld, board) || (swapsWithAnyone && holdsJoker(meld))) readMeld(meld, board);
  }
}

function countHeld(hand: Hand, suit: Suit, ranks: Ranks): number {
  const held = naturalRanks(hand, suit) & ranks;
  return held === 0 ? 0 : countBits(held) + countBits(ranksHeldTwice(hand, suit) & ranks);
}

function ifSetPossible(hand: Hand, rank: Rank, wilds: number): Ranks {
  return countBits(suitsHolding(hand, rank)) + wilds >= SMALLEST_MELD ? 1 << rank : 0;
}

/** The ranks held twice of which each copy could lie in a row of three. */
function ranksInTwoRuns(held: Ranks, twice: Ranks): Ranks {
  const middlesOfFive = (held << 2) & (held << 1) & (held >> 1) & (held >> 2);
  return twice & ranksInRuns(held) & (middlesOfFive | ranksBeside(twice));
}

function looseCards(hand: Hand, suit: Suit, inSets: Ranks): Copies {
  const held = naturalRanks(hand, suit);
  const twice = ranksHeldTwice(hand, suit) & held;
  const added = held & wanted[suit];
  // A third card in a row would make a run by itself, so additions are followed one step only.
  const placed = added | ranksBeside(added) | inSets;
  const firsts = held & ~(ranksInRuns(held) | placed);
  const seconds = twice & ~(ranksInTwoRuns(held, twice) | placed);
  return firsts | seconds | ((firsts & seconds) << SECOND_COPY);
}

/** The ranks that one wild could bring into a meld with this one, which is the lowest: two on either side of it. */
function joinedByWild(lowest: Ranks, held: Ranks): Ranks {
  const wild = held & (lowest << 1) ? lowest << 2 : lowest << 1;
  const above = held & (wild << 1);
  return lowest | (lowest << 1) | wild | above | (above << 1) | (held & wild ? wild << 1 : 0);
}

/** At least how many wilds these cards need, beside the 2s that their suit's runs would free. */
function wildsNeeded(cards: Copies, hand: Hand, suit: Suit, hasJoker: boolean): number {
  const held = naturalRanks(hand, suit);
  const inReach = ranksBeside(held) | ranksBeside(held, 2) | ranksBeside(wanted[suit]);
  let count = 0;
  for (let left = cards; left !== 0; count++) {
    const lowest = left & -left;
    if ((lowest & inReach) === 0) {
      // It takes both a 2 and a joker, which may also serve a card three ranks away.
      if (!hasJoker) return TOO_MANY;
      if ((lowest & ranksBeside(held, SMALLEST_MELD)) === 0) count++;
    }
    left = withoutRanks(left, left & joinedByWild(lowest, held) & NATURAL_RANKS);
  }
  return Math.max(0, count - countHeld(hand, suit, freeingTwo[suit]));
}

function readSuit(hand: Hand, suit: Suit): void {
  loose[suit] = looseCards(hand, suit, means.inSets);
  needs[suit] = loose[suit] === 0 ? 0 : wildsNeeded(loose[suit], hand, suit, means.hasJoker);
}

/** Against the board that was read last. */
function readHand(hand: Hand): void {
  let jokers = countJokers(hand);
  for (let suit = 0; suit < SUITS.length; suit++) jokers += countHeld(hand, suit, freeingJoker[suit]);
  const twos = countTwos(hand);
  const inOneMeld = Math.min(twos, 1) + Math.min(jokers, 1);
  means.wilds = twos + jokers;
  means.hasJoker = jokers > 0;
  means.inSets = ifSetPossible(hand, THREE, inOneMeld) | ifSetPossible(hand, ACE, inOneMeld);
  for (let suit = 0; suit < SUITS.length; suit++) readSuit(hand, suit);
}

/** Most cards matter only to their own suit. */
function touchesOtherSuits(card: Card): boolean {
  return isWild(card) || ((EDGE_RANKS | freeingJoker[suitOf(card)]) & (1 << rankOf(card))) !== 0;
}

/** For the hand that was read last. */
function strandsCards(hand: Hand): boolean {
  let lacking = -means.wilds;
  let suitsInWant = 0;
  for (let suit = 0; suit < SUITS.length; suit++) {
    lacking += needs[suit];
    if (needs[suit] > means.wilds && ++suitsInWant > 1) return true;
  }
  if (lacking <= 0) return false;
  // The discard takes one card, which may spare its suit enough wilds.
  for (let suit = 0; suit < SUITS.length; suit++) {
    if (needs[suit] < lacking) continue;
    for (let ranks = loose[suit] & NATURAL_RANKS; ranks !== 0; ranks &= ranks - 1) {
      const kept = withoutRanks(loose[suit], ranks & -ranks);
      if (needs[suit] - wildsNeeded(kept, hand, suit, means.hasJoker) >= lacking) return false;
    }
  }
  return true;
}

export function isFarFromOut(board: Board, hand: Hand): boolean {
  readBoard(board);
  readHand(hand);
  return strandsCards(hand);
}

/** The hands that a take could give and that are not far from out, shallowest first. */
export function takesNearToOut(board: Board, hand: Hand): Hand[] {
  readBoard(board);
  const hands: Hand[] = [];
  const grown = cloneHand(hand);
  const deepest = deepestTake(board);
  for (let count = 1; count <= deepest; count++) {
    const card = board.discards[board.discards.length - count];
    addCard(grown, card);
    if (count === 1 || touchesOtherSuits(card)) readHand(grown);
    else readSuit(grown, suitOf(card));
    if (!strandsCards(grown)) hands.push(cloneHand(grown));
  }
  return hands;
}
