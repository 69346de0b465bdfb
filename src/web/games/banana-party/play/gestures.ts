import { useEffect, type PointerEvent, type RefObject } from 'react';
import type { Seat } from '../../../../core/seat.ts';
import type { Limb } from '../../../../games/banana-party/limb.ts';
import { useDrag } from '../../../ui/drag.ts';
import type { Party } from './party.ts';

/** A place on the table, marked by `data-landmark`: things are tapped there, dragged there, and fly there. */
export type Landmark =
  'die' | 'done' | 'supply' | 'ground' | `${'limb' | 'tray'}-${number}` | `${'bananas' | 'fallen'}-${Seat}`;

export function landmarkSelector(landmark: Landmark): string {
  return `[data-landmark="${landmark}"]`;
}

function landmarkOf(target: EventTarget | null): string | undefined {
  if (!(target instanceof Element)) return undefined;
  return target.closest<HTMLElement>('button[data-landmark]')?.dataset.landmark;
}

/** The number in a landmark of the given kind: a limb, or an index into the tray. */
function numberIn(landmark: string | undefined, kind: 'limb' | 'tray'): number | undefined {
  return landmark?.startsWith(`${kind}-`) ? Number(landmark.slice(kind.length + 1)) : undefined;
}

export function tapLimb(party: Party, limb: Limb): void {
  if (party.task === 'hang') party.hanging.tapLimb(limb);
  else party.make({ type: 'rotate', limb });
}

/** A monkey in mid-drag: its index in the hang being made, and the limb that it is over. */
export interface Carried {
  readonly monkey: number;
  readonly over: Limb | undefined;
}

/** The monkey that a drag from this landmark carries, as an index into the hang being made. */
function monkeyAt({ task, hanging }: Party, landmark: string | undefined): number | undefined {
  if (task !== 'hang') return undefined;
  const limb = numberIn(landmark, 'limb');
  if (limb === undefined) return numberIn(landmark, 'tray');
  return hanging.draft.includes(limb) ? hanging.draft.indexOf(limb) : undefined;
}

/** A monkey goes where it is dropped. A flick of the die rolls it, and a swipe on a limb does what a tap would. */
function drop(party: Party, from: string, to: string | undefined): void {
  const monkey = monkeyAt(party, from);
  const [swiped, target] = [numberIn(from, 'limb'), numberIn(to, 'limb')];
  if (monkey !== undefined && target !== undefined) party.hanging.place(monkey, target);
  else if (monkey !== undefined) party.hanging.choose(monkey);
  else if (swiped !== undefined) tapLimb(party, swiped);
  else if (from === 'die') party.make({ type: 'roll' });
}

interface Gestures {
  readonly carried: Carried | undefined;
  /** A ref for the picture of the carried monkey. */
  readonly follow: (element: HTMLElement | null) => void;
  /** For the element around every landmark. */
  readonly onPointerDown: (event: PointerEvent<HTMLElement>) => void;
}

export function useGestures(party: Party): Gestures {
  const { drag, begin, follow } = useDrag<string, string>({
    targetAt: ({ x, y }) => landmarkOf(document.elementFromPoint(x, y)),
    onDrop: ({ source, over }) => drop(party, source, over),
  });
  const monkey = monkeyAt(party, drag?.source);

  function onPointerDown(event: PointerEvent<HTMLElement>): void {
    // Focus given by script keeps the look of the focus before it, so a ring would otherwise follow the finger.
    event.currentTarget.querySelector<HTMLElement>(':focus-visible')?.blur();
    const source = landmarkOf(event.target);
    if (source) begin(event, source);
  }

  const carried = monkey === undefined ? undefined : { monkey, over: numberIn(drag?.over, 'limb') };
  return { carried, follow, onPointerDown };
}

/** The focus is on one of these because the player put it there, unlike the page's heading or its body. */
const CHOSEN_BY_PLAYER = 'a, button, input, select, [role="dialog"]';

/**
 * Puts the focus on the first control marked `data-next` whenever `moment` changes, unless it is on such a
 * control already, or the player has taken it elsewhere in the app.
 */
export function useLeadingFocus(table: RefObject<HTMLElement | null>, moment: string): void {
  useEffect(() => {
    const focused = document.activeElement;
    const isOurs = !focused?.closest(CHOSEN_BY_PLAYER) || table.current?.contains(focused);
    if (isOurs && !focused?.matches('[data-next]')) table.current?.querySelector<HTMLElement>('[data-next]')?.focus();
  }, [table, moment]);
}
