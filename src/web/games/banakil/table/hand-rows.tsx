import { memo, type KeyboardEvent, type PointerEvent, type ReactElement, type SyntheticEvent } from 'react';
import type { Card } from '../../../../games/banakil/card.ts';
import { announce } from '../../../ui/announce.tsx';
import { useRovingTabIndex } from '../../../ui/arrow-keys.ts';
import { playSound } from '../../../ui/sound.ts';
import { cardsOfWidth, PlayingCard } from '../cards/playing-card.tsx';
import { placedAt, type Point } from '../layout/geometry.ts';
import { SOUNDS } from '../motion/sounds.ts';
import { cardsPlayed } from '../play/advice.ts';
import { idsIn, idsOf, nudged, type Slot } from '../play/hand.ts';
import { newCards } from '../play/round-so-far.ts';
import { cardName, listOf } from '../words/names.ts';
import { useWords } from '../words/translate.ts';
import { carriedWith, isStray } from './drag-and-drop.ts';
import styles from './hand-rows.module.css';
import type { PartProps } from './part.ts';

const NUDGES: Partial<Record<string, 1 | -1>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Plain values only, so that a tap draws again only the cards that it changes. */
interface HandCardProps extends Point {
  readonly id: string;
  readonly card: Card;
  readonly tabIndex: number;
  readonly isCovered: boolean;
  readonly isDisabled: boolean;
  readonly isSelected: boolean;
  readonly fits: boolean;
  readonly isFresh: boolean;
  readonly isPointed: boolean;
  readonly isCarried: boolean;
  readonly isTarget: boolean;
}

const HandCard = memo(function HandCard(props: HandCardProps): ReactElement {
  const { t } = useWords();
  const { card, fits, isFresh } = props;
  const marks = [fits && t('hand.fits'), isFresh && t('hand.new')].filter((mark) => mark !== false);
  return (
    <button
      type="button"
      className={styles.slot}
      style={placedAt(props)}
      aria-label={listOf([cardName(card), ...marks])}
      aria-pressed={props.isSelected}
      disabled={props.isDisabled}
      tabIndex={props.tabIndex}
      data-drop="slot"
      data-key={props.id}
      data-fits={fits || undefined}
      data-fresh={isFresh || undefined}
      data-pointed={props.isPointed || undefined}
      data-carried={props.isCarried || undefined}
      data-target={props.isTarget || undefined}
    >
      <PlayingCard card={card} showing={props.isCovered ? 'index' : 'all'} />
      {isFresh && <span className={styles.fresh} />}
    </button>
  );
});

export function HandRows({ model, layout, dragging }: PartProps): ReactElement {
  const { t } = useWords();
  const { table, view, turn, hand, advice } = model;
  const { toolbar, tabIndexOf } = useRovingTabIndex(hand.slots.length);
  const { drag } = dragging;
  const fresh = idsOf(hand.slots, newCards(table.history, view.seat, turn.pending));
  const pointed = idsOf(hand.slots, cardsPlayed(advice?.move));
  const carried = drag?.source.kind === 'hand' ? idsIn(carriedWith(drag.source.id, hand)) : [];
  const target = carried.length > 0 && drag?.over?.kind === 'slot' ? drag.over.key : undefined;

  function slotOf(event: SyntheticEvent): Slot | undefined {
    const id = event.target instanceof HTMLElement && model.isPlayer ? event.target.dataset.key : undefined;
    return hand.slots.find((slot) => slot.id === id);
  }

  function onClick(event: SyntheticEvent): void {
    const slot = slotOf(event);
    if (!slot || (!hand.selected.includes(slot) && isStray([slot], model))) return;
    hand.tap(slot);
    playSound(SOUNDS.tick);
  }

  function onPointerDown(event: PointerEvent): void {
    const slot = slotOf(event);
    if (slot) dragging.begin(event, { kind: 'hand', id: slot.id });
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    toolbar.onKeyDown(event);
    const id = slotOf(event)?.id;
    const direction = event.shiftKey ? NUDGES[event.key] : undefined;
    if (event.key === 'Escape') hand.select([]);
    if (!direction || id === undefined) return;
    const moved = nudged(hand.slots, [id], direction);
    hand.arrange(moved);
    announce(t('said.moved', { place: idsIn(moved.slots).indexOf(id) + 1, cards: moved.slots.length }));
  }

  return (
    <div
      className={styles.hand}
      style={{ ...layout.handBox, ...cardsOfWidth(layout.hand.cardWidth) }}
      aria-label={t('hand.label', { count: hand.slots.length })}
      data-drop="hand"
      data-guided={(table.script && pointed.length > 0) || undefined}
      data-overlaps
      data-travels
      {...toolbar}
      {...{ onClick, onPointerDown, onKeyDown }}
    >
      {hand.slots.map((slot, index) => (
        <HandCard
          key={slot.id}
          id={slot.id}
          card={slot.card}
          {...layout.hand.places[index]}
          tabIndex={tabIndexOf(index)}
          isCovered={layout.hand.covered[index]}
          isDisabled={!model.isPlayer}
          isSelected={hand.selected.includes(slot)}
          fits={model.fitting.has(slot.card)}
          isFresh={fresh.includes(slot.id)}
          isPointed={pointed.includes(slot.id)}
          isCarried={carried.includes(slot.id)}
          isTarget={slot.id === target}
        />
      ))}
    </div>
  );
}

/** On a shared device the hand turns face down with the discard, since the device is about to be passed on. */
export function HiddenHand({ layout }: PartProps): ReactElement {
  return (
    <div className={styles.hand} style={{ ...layout.handBox, ...cardsOfWidth(layout.hand.cardWidth) }}>
      {layout.hand.places.map((place, index) => (
        <span key={index} className={styles.slot} style={placedAt(place)}>
          <PlayingCard card={null} />
        </span>
      ))}
    </div>
  );
}
