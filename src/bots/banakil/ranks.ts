import {
  ACE,
  cardOf,
  JOKER_SUIT,
  lowestRank,
  NO_CARD,
  ranksHeld,
  SECOND_COPY,
  SUITS,
  THREE,
  TWO,
  type Card,
  type Hand,
  type Rank,
  type Suit,
} from '../../games/banakil/card.ts';
import { ranksOfNaturals } from '../../games/banakil/free-wilds.ts';
import { NOWHERE, type CardSet, type Run } from '../../games/banakil/meld.ts';
import type { BanakilOptions } from '../../games/banakil/options.ts';

/** Some ranks of one suit, as bits. */
export type Ranks = number;
/** Naturals of one suit as a hand stores them: a bit for each rank, and another for its second copy. */
export type Copies = number;

const HIGHEST_BIT = 31;
export const LONGEST_RUN = ACE - THREE + 1;

export function ranksBetween(low: Rank, high: Rank): Ranks {
  return (2 << high) - (1 << low);
}

export const NATURAL_RANKS: Ranks = ranksBetween(THREE, ACE);
export const EDGE_RANKS: Ranks = (1 << THREE) | (1 << ACE);
const NATURAL_COPIES: Copies = NATURAL_RANKS | (NATURAL_RANKS << SECOND_COPY);

export function highestRank(ranks: Ranks): Rank {
  return HIGHEST_BIT - Math.clz32(ranks);
}

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** The ranks at exactly this distance from any of the given ones. */
export function ranksBeside(ranks: Ranks, distance = 1): Ranks {
  return ((ranks << distance) | (ranks >> distance)) & NATURAL_RANKS;
}

/** Those that lie in an unbroken row of three or more. */
export function ranksInRuns(ranks: Ranks): Ranks {
  const middles = ranks & (ranks << 1) & (ranks >> 1);
  return middles | ranksBeside(middles);
}

export function countGaps(ranks: Ranks): number {
  return highestRank(ranks) - lowestRank(ranks) + 1 - countBits(ranks);
}

export function countWilds(run: Run): number {
  return Number(run.two !== NO_CARD) + Number(run.jokerAt !== NOWHERE);
}

/** Each wild that fills no gap between the run's naturals can move to bridge one beyond them. */
function ranksInReach(run: Run): Ranks {
  const lying = ranksOfNaturals(run);
  const reach = 1 + countWilds(run) - countGaps(lying);
  return ranksBetween(lowestRank(lying) - reach, highestRank(lying) + reach) & ~lying & NATURAL_RANKS;
}

/** The naturals that a run takes next: at its ends, in the place of its wilds, and wherever free wilds can reach. */
export function ranksWanted(run: Run, options: BanakilOptions): Ranks {
  if (options.wilds === 'free' && run.high - run.low + 1 < LONGEST_RUN) return ranksInReach(run);
  return ((1 << (run.low - 1)) | (2 << run.high) | (1 << run.twoAt) | (1 << run.jokerAt)) & NATURAL_RANKS;
}

/** The set's rank if it lacks this suit, and otherwise none. */
export function rankMissing(set: CardSet, suit: Suit): Ranks {
  return ((~set.suits >> suit) & 1) << set.rank;
}

export function naturalRanks(hand: Hand, suit: Suit): Ranks {
  return hand.suits[suit] & NATURAL_RANKS;
}

export function naturalCopies(hand: Hand, suit: Suit): Copies {
  return hand.suits[suit] & NATURAL_COPIES;
}

/** Takes away one copy of each of the ranks. */
export function withoutRanks(copies: Copies, ranks: Ranks): Copies {
  const seconds = (copies >> SECOND_COPY) & ranks;
  return copies ^ (seconds << SECOND_COPY) ^ (ranks ^ seconds);
}

/** The suits in which a rank is held, as bits. */
export function suitsHolding(hand: Hand, rank: Rank): number {
  let suits = 0;
  for (let suit = 0; suit < SUITS.length; suit++) suits |= ((hand.suits[suit] >> rank) & 1) << suit;
  return suits;
}

function wildsOfSuit(hand: Hand, suit: Suit): number {
  const held = hand.suits[suit];
  return ((held >> TWO) & 1) + ((held >> (TWO + SECOND_COPY)) & 1);
}

export function countTwos(hand: Hand): number {
  let twos = 0;
  for (let suit = 0; suit < SUITS.length; suit++) twos += wildsOfSuit(hand, suit);
  return twos;
}

export function countJokers(hand: Hand): number {
  return wildsOfSuit(hand, JOKER_SUIT);
}

/** Any one of the hand's 2s, which all play alike. */
export function anyTwo(hand: Hand): Card | undefined {
  for (let suit = 0; suit < SUITS.length; suit++) {
    if (ranksHeld(hand, suit) & (1 << TWO)) return cardOf(TWO, suit);
  }
  return undefined;
}
