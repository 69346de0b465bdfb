import { quote } from '../core/refusal.ts';
import { isWild, JOKER, parseCard, rankOf, suitOf } from '../games/banakil/card.ts';
import { formatJungle, formatLimb, jungleOf, limbBelow, parseLimb, placeOf } from '../games/banana-party/limb.ts';
import { expectText, refusalError } from './arguments.ts';
import type { CardFace } from './banakil-types.ts';
import type { LimbPlace } from './party-types.ts';

const SUIT_LETTERS = ['S', 'H', 'D', 'C'] as const;

/** Takes a card such as `10H` apart. */
export function readCard(card: string): CardFace {
  const face = parseCard(expectText(card, 'card'));
  if (face === undefined) throw refusalError({ code: 'not-a-card', details: { word: quote(card) } });
  if (face === JOKER) return { rank: null, suit: null, isWild: true };
  return { rank: rankOf(face), suit: SUIT_LETTERS[suitOf(face)], isWild: isWild(face) };
}

/** Takes a limb such as `A3` apart. */
export function readLimb(limb: string): LimbPlace {
  const found = parseLimb(expectText(limb, 'limb'));
  if (found === undefined) throw refusalError({ code: 'not-a-limb', details: { word: quote(limb) } });
  const below = limbBelow(found);
  return {
    jungle: formatJungle(jungleOf(found)),
    place: placeOf(found),
    below: below === undefined ? null : formatLimb(below),
  };
}
