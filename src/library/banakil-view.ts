import { formatCard } from '../games/banakil/card.ts';
import { meldCards } from '../games/banakil/meld.ts';
import { sideOf } from '../games/banakil/options.ts';
import type { BanakilView as EngineView } from '../games/banakil/view.ts';
import type { BanakilView } from './banakil-types.ts';

export function describeBanakil(view: EngineView): BanakilView {
  if (view.phase === 'deal') throw new Error('A view was asked for while a deal was due.');
  return {
    game: 'banakil',
    options: { ...view.options },
    seat: view.seat,
    phase: view.phase,
    dealer: view.dealer,
    turn: view.turn,
    hand: view.hand.map(formatCard),
    players: view.handSizes.map((handSize, index) => ({
      side: sideOf(index + 1, view.options),
      handSize,
      isDown: view.down[index],
    })),
    deckSize: view.deckSize,
    discards: view.discards.map(formatCard),
    melds: view.melds.map((meld, index) => ({
      number: index + 1,
      owner: meld.owner,
      kind: meld.kind,
      cards: meldCards(meld).map(formatCard),
    })),
    scores: [...view.scores],
  };
}
