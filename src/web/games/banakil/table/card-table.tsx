import { useEffect, useLayoutEffect, useRef, useState, type ReactElement, type RefObject } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seat } from '../../../../core/seat.ts';
import type { Banakil } from '../../../../games/banakil/game.ts';
import { isInPlay } from '../../../../games/banakil/state.ts';
import type { TableProps } from '../../../ui/game-module.ts';
import { useMotionScale } from '../../../ui/motion.ts';
import { onDemand } from '../../../ui/on-demand.tsx';
import { TouchRing } from '../../../ui/touch.tsx';
import type { Size } from '../layout/geometry.ts';
import { panelRows, seatIn, type Owners } from '../layout/seating.ts';
import { useLayout } from '../layout/table-layout.ts';
import { useTableSounds } from '../motion/sounds.ts';
import { Travel } from '../motion/travel.tsx';
import { cardsIn } from '../play/hand.ts';
import { meldsThatTake } from '../play/lay-options.ts';
import { dealIndex, movesThisRound, openHandsOf } from '../play/round-so-far.ts';
import { useTableModel } from '../play/table-model.ts';
import { RoundEnd, useRoundEnd } from '../scores/round-end.tsx';
import { roundHeadline } from '../words/sentences.ts';
import { useWords } from '../words/translate.ts';
import { Buttons } from './buttons.tsx';
import { Carried } from './carried.tsx';
import { ChoiceDialog, PlanDialog } from './dialogs-on-demand.ts';
import { carriedWith, useCardDragging } from './drag-and-drop.ts';
import { HandRows, HiddenHand } from './hand-rows.tsx';
import { useKeyboard } from './keyboard.ts';
import { MeldPanel } from './meld-panel.tsx';
import { Deck, Discards } from './pile.tsx';
import { Prompt } from './prompt.tsx';
import { GameScore, Seats } from './seats.tsx';
import styles from './table.module.css';

const OpenHands = onDemand(async () => (await import('./open-hands.tsx')).OpenHands);
const Welcome = onDemand<object>(async () => (await import('../guide/welcome.tsx')).Welcome);

/** A card in the hand needs no ring, since it rises in the very next frame. */
const ANSWERS_A_TOUCH = 'button:not(:disabled, [data-drop="slot"]), [data-drop="pile"], [data-ours]';

/** The element's size, or `undefined` until it has one. */
function useSize(target: RefObject<HTMLElement | null>): Size | undefined {
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const element = target.current;
    if (!element) return undefined;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = element;
      if (width > 0) setSize((old) => (old?.width === width && old.height === height ? old : { width, height }));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [target]);
  return size;
}

interface FeltProps {
  readonly table: TableProps<Banakil>;
  readonly size: Size;
  readonly element: RefObject<HTMLElement | null>;
  readonly isCovered: boolean;
}

/** One round in play. */
function Felt({ table, size, element, isCovered }: FeltProps): ReactElement {
  const model = useTableModel(table);
  const { view, hand, lap, isPlayer } = model;
  const hasAdvice = model.advice !== undefined;
  const dragging = useCardDragging(model);
  const scale = useMotionScale();
  useTableSounds(model);
  useKeyboard(element, table.isShared);

  // Fetched as a turn begins, so that a choice opens with the tap that asks for it.
  useEffect(() => {
    if (model.isMyMove) for (const dialog of [ChoiceDialog, PlanDialog]) dialog.prepare();
  }, [model.isMyMove]);

  const rows = panelRows(view.options);
  const seatsOf = (owners: Owners): Seat[] => owners.map((chair) => seatIn(chair, table.anchor, view.options));
  const countMelds = (owners: Owners): number =>
    view.melds.filter(({ owner }) => seatsOf(owners).includes(owner)).length;
  const openHands = openHandsOf(table);
  const watcher = table.replay ? 'replay' : 'spectator';
  const layout = useLayout(size, {
    hand: view.seat === null ? null : hand.slots.map((slot) => slot.group),
    discards: view.discards.length,
    panelRows: rows.map((row) => row.map((owners) => ({ owners, melds: countMelds(owners) }))),
    openHands: openHands.length,
    role: isPlayer ? 'player' : watcher,
    hasAdvice,
  });
  const source = dragging.drag?.source;
  const lit = source?.kind === 'hand' ? meldsThatTake(view, cardsIn(carriedWith(source.id, hand))) : model.takers;
  const isHandHidden = table.isShared && isInPlay(view.phase) && view.turn !== view.seat;
  const parts = { model, layout, dragging };
  const arrangement = JSON.stringify([hand.slots.map(({ id, group }) => [id, group]), layout.prompt]);

  return (
    <Travel table={element} history={table.history} viewer={view.seat} arrangement={arrangement} scale={scale}>
      <div className={styles.felt} data-shape={layout.shape} inert={isCovered}>
        {rows.flat().map((owners, index) => (
          <MeldPanel key={owners[0]} {...parts} owners={seatsOf(owners)} panel={layout.panels[index]} lit={lit} />
        ))}
        <Seats {...{ table, view, lap, isPlayer, layout, hasAdvice }} />
        <GameScore {...{ table, layout }} />
        {openHands.length > 0 && <OpenHands hands={openHands} players={table.players} layout={layout} />}
        <Deck {...parts} />
        <Discards {...parts} />
        {!table.replay && <Prompt {...parts} />}
        {view.seat !== null && (isHandHidden ? <HiddenHand {...parts} /> : <HandRows {...parts} />)}
        {isPlayer && <Buttons {...parts} />}
        <Carried {...parts} />
      </div>
      {model.actions.choice && <ChoiceDialog model={model} choice={model.actions.choice} />}
      {model.actions.plan && <PlanDialog model={model} plan={model.actions.plan} />}
    </Travel>
  );
}

export function CardTable(props: TableProps<Banakil>): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  const { dir } = useWords();
  useTranslation(props.script ? 'banakil-lessons' : 'banakil');
  const size = useSize(element);
  const roundEnd = useRoundEnd(props);
  const isNewcomer = props.script !== undefined && movesThisRound(props.history, props.anchor).length === 0;
  // A selection or a half-made gesture belongs to one seat and one deal.
  const sitting = `${props.memoryKey} ${props.view.seat} ${dealIndex(props.history)}`;
  return (
    <div ref={element} className={styles.table} dir="ltr">
      {size && <Felt key={sitting} table={props} size={size} element={element} isCovered={roundEnd.isShown} />}
      {roundEnd.isLanding && (
        <p className={styles.fanfare} dir={dir} aria-hidden>
          {roundHeadline(props.view, props.players)}
        </p>
      )}
      {roundEnd.isShown && <RoundEnd table={props} onRead={roundEnd.markRead} />}
      {isNewcomer && <Welcome />}
      <TouchRing targets={ANSWERS_A_TOUCH} className={styles.ring} />
    </div>
  );
}
