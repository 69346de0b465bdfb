import type { MouseEvent, ReactElement } from 'react';
import { useRovingTabIndex } from '../../../ui/arrow-keys.ts';
import { useTap } from '../../../ui/touch.tsx';
import { cardsOfWidth, PlayingCard } from '../cards/playing-card.tsx';
import { placedAt } from '../layout/geometry.ts';
import type { TableModel } from '../play/table-model.ts';
import { cardName, listOf } from '../words/names.ts';
import { useWords } from '../words/translate.ts';
import { tapDiscards } from './drag-and-drop.ts';
import type { PartProps } from './part.ts';
import styles from './pile.module.css';

const ROOM_FOR_A_NAME = 90;

export function Deck({ model, layout, dragging }: PartProps): ReactElement {
  const { t } = useWords();
  const { view, turn, advice, isPlayer } = model;
  const tap = useTap(model);
  const isDrawing = turn.pending[0]?.type === 'draw';
  return (
    <button
      type="button"
      className={styles.deck}
      style={{ ...layout.deck, ...cardsOfWidth(layout.deck.width) }}
      aria-label={t('pile.deck', { count: view.deckSize })}
      disabled={!isPlayer}
      data-drop="deck"
      data-ready={(model.isMyMove && view.phase === 'pick-up' && advice?.move?.type !== 'take') || undefined}
      data-pointed={advice?.move?.type === 'draw' || undefined}
      data-drawing={isDrawing || undefined}
      onClick={tap((now) => now.actions.draw())}
      onPointerDown={(event) => isPlayer && dragging.begin(event, { kind: 'deck' })}
    >
      <span className={styles.stack} data-deck data-empty={view.deckSize === 0 || undefined}>
        <PlayingCard card={null} />
        <PlayingCard card={null} />
      </span>
      <span className={styles.count}>{view.deckSize}</span>
    </button>
  );
}

function tapPile(model: TableModel, { target, detail }: MouseEvent): void {
  const count = target instanceof Element ? target.closest<HTMLElement>('[data-count]')?.dataset.count : undefined;
  // The second tap of a double tap must not take back what the first has thrown.
  if (model.isPlayer && !(model.turn.thrown && detail > 1)) tapDiscards(model, Number(count ?? 0));
}

/** Oldest first, so that a take is a card and everything to its right. */
export function Discards({ model, layout, dragging }: PartProps): ReactElement {
  const { t, dir } = useWords();
  const { view, actions, advice, isPlayer, fitting } = model;
  const tap = useTap(model);
  const { toolbar, tabIndexOf } = useRovingTabIndex(view.discards.length, 'last');
  const { drag } = dragging;
  const reach = drag?.source.kind === 'discards' ? drag.source.count : actions.reach;
  const { places, covered, cardWidth } = layout.discards;
  const hasRoomForName = places.every(({ left }) => left + cardWidth + ROOM_FOR_A_NAME < layout.pile.width);
  const isTarget = drag?.source.kind === 'hand' && drag.over?.kind === 'pile';

  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-static-element-interactions -- a keyboard has the cards' buttons, and Discard
    <div
      className={styles.pile}
      style={{ ...layout.pile, ...cardsOfWidth(cardWidth) }}
      aria-label={t('pile.discards')}
      data-drop="pile"
      data-overlaps
      data-travels
      data-target={isTarget || undefined}
      data-reaching={reach > 0 || undefined}
      onClick={tap(tapPile)}
      {...toolbar}
    >
      {hasRoomForName && (
        <span className={styles.name} dir={dir} aria-hidden>
          {t('pile.discards')}
        </span>
      )}
      {view.discards.map((card, index) => {
        const count = view.discards.length - index;
        const label = t('pile.discard', { card: cardName(card), count });
        return (
          <button
            key={`${index} ${card}`}
            type="button"
            className={styles.discard}
            style={placedAt(places[index])}
            aria-label={fitting.has(card) ? listOf([label, t('hand.fits')]) : label}
            aria-pressed={count <= reach}
            disabled={!isPlayer}
            tabIndex={tabIndexOf(index)}
            data-pointed={(advice?.move?.type === 'take' && advice.move.count === count) || undefined}
            data-count={count}
            data-fits={fitting.has(card) || undefined}
            onPointerDown={(event) => isPlayer && dragging.begin(event, { kind: 'discards', count })}
          >
            <PlayingCard card={card} showing={covered[index] ? 'index' : 'all'} />
          </button>
        );
      })}
    </div>
  );
}
