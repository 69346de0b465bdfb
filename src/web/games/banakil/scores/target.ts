import { banakilOptions } from '../../../../games/banakil/options.ts';

/** The highest target stands for none: such a game, a duplicate for one, plays all its rounds. */
export function isReachable(target: number): boolean {
  const { shape } = banakilOptions.target;
  return shape.kind === 'whole' && target < shape.max;
}
