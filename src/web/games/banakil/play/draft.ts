import { useMemo, useState } from 'react';
import * as z from 'zod/mini';
import type { Refusal } from '../../../../core/refusal.ts';
import type { Banakil } from '../../../../games/banakil/game.ts';
import { checkMove } from '../../../../games/banakil/legal.ts';
import { ENDS, isNewMeld, type BanakilMove, type Discard, type Lay } from '../../../../games/banakil/move.ts';
import { formatMove } from '../../../../games/banakil/notation.ts';
import { previewMove, type BanakilTold, type BanakilView } from '../../../../games/banakil/view.ts';
import type { TableProps } from '../../../ui/game-module.ts';
import { useTableMemory } from '../../../ui/storage.ts';

/** A turn's lays, still private. Each step is one gesture, and is taken back whole. */
export interface Draft {
  /** How long the history was when the draft began. */
  readonly at: number;
  readonly steps: readonly (readonly Lay[])[];
}

const CARDS = z.array(z.int());
const ON_MELD = { meld: z.int(), card: z.int(), as: z.optional(CARDS) };
const LAY: z.ZodMiniType<Lay> = z.union([
  z.object({ type: z.enum(['run', 'set']), cards: CARDS }),
  z.object({ type: z.enum(['add', 'swap']), ...ON_MELD, end: z.optional(z.enum(ENDS)) }),
]);
const DRAFT: z.ZodMiniType<Draft> = z.object({ at: z.int(), steps: z.array(z.array(LAY)) });

const NO_DRAFT: Draft = { at: 0, steps: [] };

export function isSameMove(move: BanakilMove, other: BanakilMove): boolean {
  return formatMove(move) === formatMove(other);
}

/**
 * Of moves made when the history was `at` long, those that it does not hold yet. None are left if it
 * went another way, as when a stand-in played the turn.
 */
export function stillToCome(moves: readonly BanakilMove[], at: number, history: readonly BanakilTold[]): BanakilMove[] {
  const since = history.slice(at);
  if (history.length < at || since.length >= moves.length) return [];
  const agrees = since.every((told, index) => told.seat !== null && isSameMove(told.move, moves[index]));
  return agrees ? moves.slice(since.length) : [];
}

/** The view once the moves are made, or `undefined` if one is refused. A draw changes nothing until it is answered. */
export function viewAfter(view: BanakilView, moves: readonly BanakilMove[]): BanakilView | undefined {
  let after = view;
  for (const move of moves) {
    if (checkMove(after, move)) return undefined;
    if (move.type !== 'draw') after = previewMove(after, move);
  }
  return after;
}

/** The steps of a stored draft that still apply: all of them, or none. */
export function liveSteps(draft: Draft, view: BanakilView, historyLength: number): Draft['steps'] {
  return draft.at === historyLength && viewAfter(view, draft.steps.flat()) ? draft.steps : NO_DRAFT.steps;
}

/** The draft without its lays on one meld, and without any that depended on those. */
export function withoutMeld(steps: Draft['steps'], view: BanakilView, meld: number): Draft['steps'] {
  const isDrafted = meld > view.melds.length;
  let laid = view.melds.length;
  let after = view;
  function kept(lay: Lay): Lay[] {
    const number = isNewMeld(lay) ? ++laid : lay.meld;
    const renumbered = isNewMeld(lay) || !isDrafted || number < meld ? lay : { ...lay, meld: number - 1 };
    if (number === meld || checkMove(after, renumbered)) return [];
    after = previewMove(after, renumbered);
    return [renumbered];
  }
  return steps.map((step) => step.flatMap(kept)).filter((step) => step.length > 0);
}

/** The viewer's turn as they see it, ahead of the history. */
export interface Turn {
  /** The table with the pending moves made. */
  readonly view: BanakilView;
  /** The draft, or else the moves sent and not yet told back. */
  readonly pending: readonly BanakilMove[];
  readonly isSending: boolean;
  /** A discard that lies on the pile, but has not been sent and can still be taken back. */
  readonly thrown: Discard | undefined;
  readonly canTakeBack: boolean;
  /** The draft's latest step, and the table as it was before it. */
  readonly latest: { readonly lays: readonly Lay[]; readonly before: BanakilView } | undefined;
  lay(lays: readonly Lay[]): void;
  /** Lays in place of the latest step. */
  layInstead(lays: readonly Lay[]): void;
  throw(discard: Discard): void;
  takeBack(): void;
  takeBackMeld(meld: number): void;
  /** Sends the draft and then these moves as one batch. If it is refused, the draft stays. */
  send(...moves: BanakilMove[]): Promise<Refusal | undefined>;
}

export function useTurn(table: TableProps<Banakil>): Turn {
  const { view, history, memoryKey } = table;
  const [draft, setDraft] = useTableMemory(memoryKey, 'draft', NO_DRAFT, DRAFT);
  const [sent, setSent] = useState<{ at: number; moves: readonly BanakilMove[] }>({ at: 0, moves: [] });
  const [latestThrow, setThrow] = useState<{ at: number; discard: Discard }>();
  const at = history.length;
  const thrown = latestThrow?.at === at ? latestThrow.discard : undefined;

  const { steps, ...ahead } = useMemo(() => {
    const inFlight = stillToCome(sent.moves, sent.at, history);
    const isSending = inFlight.length > 0;
    const live = isSending ? [] : liveSteps(draft, view, history.length);
    const pending = isSending ? inFlight : [...live.flat(), ...(thrown ? [thrown] : [])];
    const lays = thrown ? undefined : live.at(-1);
    const latest = lays && { lays, before: viewAfter(view, live.slice(0, -1).flat()) ?? view };
    return { steps: live, latest, pending, isSending, view: viewAfter(view, pending) ?? view };
  }, [draft, sent, thrown, view, history]);

  return {
    ...ahead,
    thrown,
    canTakeBack: steps.length > 0 || thrown !== undefined,
    lay: (lays) => setDraft({ at, steps: [...steps, lays] }),
    layInstead: (lays) => setDraft({ at, steps: steps.with(-1, lays) }),
    throw: (discard) => setThrow({ at, discard }),
    takeBack: () => (thrown ? setThrow(undefined) : setDraft({ at, steps: steps.slice(0, -1) })),
    takeBackMeld: (meld) => setDraft({ at, steps: withoutMeld(steps, view, meld) }),
    async send(...last) {
      const moves = [...steps.flat(), ...last];
      setThrow(undefined);
      setSent({ at, moves });
      const refusal = await table.play(moves);
      if (refusal) setSent({ at, moves: [] });
      return refusal;
    },
  };
}
