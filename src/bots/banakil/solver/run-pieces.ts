import { ACE, NO_CARD, THREE, type Rank } from '../../../games/banakil/card.ts';
import { lowestRank } from '../../../games/banakil/hand.ts';
import { SMALLEST_MELD } from '../../../games/banakil/meld.ts';
import { NOWHERE, type Run } from '../../../games/banakil/run.ts';
import { countBits, EDGE_RANKS, highestRank, NATURAL_RANKS, ranksBetween, ranksInRuns } from '../ranks.ts';
import type { Copies, Ranks } from '../ranks.ts';
import { jokersIn, pieceOf, twosIn, UNMELDED, WILD_CHOICES, wildsIn, type Piece } from './piece.ts';
import type { Hopes, Prices } from './prices.ts';

export const LONGEST_RUN = ACE - THREE + 1;
const MOST_GAPS = 2;

/** Every choice of held ranks that leads on from a rank, one way, over two gaps at most. The first is empty. */
function stretches(held: Ranks, from: Rank, step: 1 | -1): Ranks[] {
  const found: Ranks[] = [0];
  function walk(rank: Rank, chosen: Ranks, gaps: number): void {
    if (rank < THREE || rank > ACE) return;
    if (held & (1 << rank)) {
      found.push(chosen | (1 << rank));
      walk(rank + step, chosen | (1 << rank), gaps);
    }
    if (gaps < MOST_GAPS) walk(rank + step, chosen, gaps + 1);
  }
  walk(from + step, 0, 0);
  return found;
}

function countGaps(ranks: Ranks): number {
  return highestRank(ranks) - lowestRank(ranks) + 1 - countBits(ranks);
}

function gapPrice(ranks: Ranks, hopes: Hopes): number | undefined {
  const waiting = countBits(ranks & ~ranksInRuns(ranks));
  return countGaps(ranks) === 1 && waiting > 0 ? hopes.gap[waiting - 1] : undefined;
}

function hopePrice(naturals: Ranks, wilds: number, hopes: Hopes): number | undefined {
  const count = countBits(naturals);
  if (wilds > 0) return count + wilds === SMALLEST_MELD - 1 ? hopes.wildPair : undefined;
  if (count === 2 && countGaps(naturals) === 0) return naturals & EDGE_RANKS ? hopes.edgePair : hopes.openPair;
  return gapPrice(naturals, hopes);
}

/** Everything that the lowest card of a suit can be part of. */
export function newRunPieces(cards: Copies, prices: Prices): Piece[] {
  const lowest = lowestRank(cards);
  const pieces = [pieceOf(1 << lowest, UNMELDED, prices.loose[lowest])];
  for (const above of stretches(cards & NATURAL_RANKS, lowest, 1)) {
    const naturals = above | (1 << lowest);
    const count = countBits(naturals);
    const needed = Math.max(countGaps(naturals), SMALLEST_MELD - count);
    const price = prices.meld + prices.openEnd * countBits(EDGE_RANKS & ~naturals);
    for (const wilds of WILD_CHOICES) {
      if (wildsIn(wilds) >= needed) {
        if (count + wildsIn(wilds) <= LONGEST_RUN) pieces.push(pieceOf(naturals, wilds, price));
      } else if (prices.hopes) {
        const hope = hopePrice(naturals, wildsIn(wilds), prices.hopes);
        if (hope !== undefined) pieces.push(pieceOf(naturals, wilds | UNMELDED, hope));
      }
    }
  }
  return pieces;
}

/** `freed` is the rank of the run's own 2, when its natural is added and the 2 moves on. */
function addGrowths(pieces: Piece[], run: Run, added: Ranks, freed: Ranks): void {
  const ranks = added | ranksBetween(run.low, run.high);
  const gaps = countGaps(ranks);
  for (const wilds of WILD_CHOICES) {
    if ((twosIn(wilds) && run.two !== NO_CARD) || (jokersIn(wilds) && run.jokerAt !== NOWHERE)) continue;
    const placed = wildsIn(wilds) + countBits(freed);
    // A 2 becomes a thirteenth card only when a natural takes its place.
    const hasThirteenth = freed !== 0 || (twosIn(wilds) === 1 && added !== 0);
    const fits = countBits(ranks) + placed <= LONGEST_RUN + Number(hasThirteenth);
    if (fits && placed >= gaps) pieces.push(pieceOf(added | freed, wilds, 0));
  }
}

/** Everything that can be added to a run on the table in one turn, nothing included. */
export function runGrowthPieces(run: Run, cards: Copies, prices: Prices): Piece[] {
  const held = cards & NATURAL_RANKS;
  const freed = held & (1 << run.twoAt);
  const pieces: Piece[] = [];
  const aboves = stretches(held, run.high, 1);
  for (const below of stretches(held, run.low, -1)) {
    for (const above of aboves) {
      const added = below | above;
      addGrowths(pieces, run, added, 0);
      if (freed !== 0) addGrowths(pieces, run, added, freed);
      const hope = prices.hopes && gapPrice(added | ranksBetween(run.low, run.high), prices.hopes);
      if (hope !== undefined) pieces.push(pieceOf(added, UNMELDED, hope));
    }
  }
  return pieces;
}
