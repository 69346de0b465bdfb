import { limbBelow } from '../../games/banana-party/limb.ts';
import type { PartyOptions } from '../../games/banana-party/options.ts';
import { BARE, ENDS, Layout, type End, type Kind, type Troop } from './layout.ts';

/** Every layout that one player's monkeys may be in, and the chance of each. */
export interface Belief {
  readonly layouts: readonly Layout[];
  readonly chances: readonly number[];
}

/** One thing that a rotation may show, how likely it is, and what is known after it. */
export interface Sighting {
  readonly kind: Kind;
  readonly knock: boolean;
  readonly chance: number;
  readonly belief: Belief;
}

/** How readily a player hangs into a layout, against the others open to them. Always above 0. */
export type Appeal = (layout: Layout) => number;

export const NOTHING_HUNG: Belief = { layouts: [Layout.of(ENDS.map(() => BARE))], chances: [1] };
export const ANYWHERE: Appeal = () => 1;

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function gather(chances: ReadonlyMap<Layout, number>): Belief {
  return { layouts: [...chances.keys()], chances: [...chances.values()] };
}

/** The weights add up to 1. */
export function blend(beliefs: readonly Belief[], weights: readonly number[]): Belief {
  const blended = new Map<Layout, number>();
  for (const [which, { layouts, chances }] of beliefs.entries()) {
    layouts.forEach((layout, index) =>
      blended.set(layout, (blended.get(layout) ?? 0) + chances[index] * weights[which]),
    );
  }
  return gather(blended);
}

/** After a secret hang that leaves `troop` hanging. */
export function afterHang({ layouts, chances }: Belief, troop: Troop, appeal: Appeal): Belief {
  const after = new Map<Layout, number>();
  layouts.forEach((layout, index) => {
    const hangs = layout.hangs(troop);
    const appeals = hangs.map(appeal);
    const scale = chances[index] / sum(appeals);
    hangs.forEach((hang, which) => after.set(hang, (after.get(hang) ?? 0) + appeals[which] * scale));
  });
  return gather(after);
}

/** All that rotating a limb may show. After a knock, the belief lacks the knocked monkey until it is hung again. */
export function sightings(belief: Belief, end: End, options: PartyOptions): Sighting[] {
  const below = options['knock-on'] === 'yes' ? limbBelow(end) : undefined;
  const groups: { kind: Kind; knock: boolean; layouts: Layout[]; chances: number[] }[] = [];
  belief.layouts.forEach((layout, index) => {
    const kind = layout.kinds[end];
    const knock = kind !== BARE && below !== undefined && layout.kinds[below] !== BARE;
    let group = groups.find((each) => each.kind === kind && each.knock === knock);
    if (!group) groups.push((group = { kind, knock, layouts: [], chances: [] }));
    group.layouts.push(knock ? layout.without(end).without(below) : layout.without(end));
    group.chances.push(belief.chances[index]);
  });
  return groups.map(({ kind, knock, layouts, chances }) => {
    const chance = sum(chances);
    return { kind, knock, chance, belief: { layouts, chances: chances.map((each) => each / chance) } };
  });
}

/** What each end holds on average, where a monkey counts as `worth[kind]`. */
export function expected({ layouts, chances }: Belief, worth: readonly number[]): number[] {
  const totals = ENDS.map(() => 0);
  for (let index = 0; index < layouts.length; index++) {
    const { taken, kinds } = layouts[index];
    for (const end of taken) totals[end] += chances[index] * worth[kinds[end]];
  }
  return totals;
}
