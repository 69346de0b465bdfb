import { isTwo, JOKER, NO_CARD, type Card } from './card.ts';
import type { End } from './move.ts';
import type { BanakilOptions } from './options.ts';
import { addToRun, isJokersCard, NOWHERE, runAdditionFault, runCards, runFault, swapInRun } from './run.ts';
import type { Run, RunAdditionFault } from './run.ts';
import { addToSet, isMissingFromSet, setAdditionFault, setCards, setFault, swapInSet } from './set.ts';
import type { CardSet, SetFault } from './set.ts';

/** A meld never changes: an addition makes a new one, so states and views can share them. */
export type Meld = Run | CardSet;

export const SMALLEST_MELD = 3;

export type MeldFault =
  | 'meld-too-short'
  | 'second-joker'
  | 'second-two'
  | 'no-joker-to-swap'
  | 'not-the-jokers-card'
  | NonNullable<ReturnType<typeof runFault>>
  | RunAdditionFault
  | SetFault;

export function meldCards(meld: Meld): Card[] {
  return meld.kind === 'run' ? runCards(meld) : setCards(meld);
}

export function holdsJoker(meld: Meld): boolean {
  return meld.kind === 'run' ? meld.jokerAt !== NOWHERE : meld.joker;
}

export function newMeldFault(
  kind: Meld['kind'],
  cards: readonly Card[],
  options: BanakilOptions,
): MeldFault | undefined {
  if (cards.length < SMALLEST_MELD) return 'meld-too-short';
  if (cards.indexOf(JOKER) !== cards.lastIndexOf(JOKER)) return 'second-joker';
  if (cards.findIndex(isTwo) !== cards.findLastIndex(isTwo)) return 'second-two';
  return kind === 'run' ? runFault(cards) : setFault(cards, options);
}

export function additionFault(
  meld: Meld,
  card: Card,
  end: End | undefined,
  options: BanakilOptions,
): MeldFault | undefined {
  if (card === JOKER && holdsJoker(meld)) return 'second-joker';
  if (isTwo(card) && meld.two !== NO_CARD) return 'second-two';
  return meld.kind === 'run' ? runAdditionFault(meld, card, end) : setAdditionFault(meld, card, end, options);
}

export function swapFault(meld: Meld, card: Card): MeldFault | undefined {
  if (!holdsJoker(meld)) return 'no-joker-to-swap';
  const fits = meld.kind === 'run' ? isJokersCard(meld, card) : isMissingFromSet(meld, card);
  return fits ? undefined : 'not-the-jokers-card';
}

export function addToMeld(meld: Meld, card: Card, end: End | undefined): Meld {
  return meld.kind === 'run' ? addToRun(meld, card, end) : addToSet(meld, card);
}

export function swapInMeld(meld: Meld, card: Card): Meld {
  return meld.kind === 'run' ? swapInRun(meld) : swapInSet(meld, card);
}
