import { loadBots } from '../../../src/bots/catalogue.ts';
import { Match } from '../../../src/core/match.ts';
import { parseOptions, type OptionSpec } from '../../../src/core/options.ts';
import { pick, seededRandom, type Random } from '../../../src/core/random.ts';
import type { Probe } from './probes.ts';
import { unwrap } from '../../support/unwrap.ts';

/** Far more than any game here needs. Reaching it means that a game does not end. */
const MOST_ENTRIES = 5000;

function randomOptions({ game, optionValues }: Probe, random: Random) {
  const specs = Object.entries(game.options as Record<string, OptionSpec<unknown>>);
  const given = specs.map(([name, { shape }]) => [
    name,
    pick(shape.kind === 'choice' ? shape.choices : optionValues[name], random),
  ]);
  return unwrap(parseOptions(game.options, Object.fromEntries(given)));
}

/** Leaves the pack nearly in order, so that hands hold the long runs that a fair shuffle rarely gives. */
function lazyShuffler(random: Random): Random {
  return { below: (bound) => (bound > 6 && random.below(20) > 0 ? bound - 1 : random.below(bound)) };
}

/** A whole game under random options. The seed decides whether play is random, eager or the easy bot's. */
export async function playThrough(probe: Probe, seed: number) {
  const random = seededRandom('playthrough', seed);
  const { game } = probe;
  const { easy } = (await loadBots(game.id)).levels;
  const style = ['random', 'easy', 'eager', 'eager', 'eager'][seed % 5];
  const chance = style === 'eager' && seed % 5 > 2 ? lazyShuffler(random) : random;
  const match = new Match(game, randomOptions(probe, random));

  function choose(seat: number) {
    const view = match.view(seat);
    if (style === 'easy') return easy.choose({ view, history: match.history(seat), random });
    return style === 'eager' ? probe.eager(game.legal(view), random) : pick(game.legal(view), random);
  }

  while (!match.isOver) {
    if (match.entries.length > MOST_ENTRIES) throw new Error(`${game.id} with seed ${seed} does not end`);
    const seat = match.isChanceDue ? null : pick(match.waiting(), random);
    const refusal = match.play(seat === null ? match.makeChance(chance) : { seat, move: choose(seat) });
    if (refusal) throw new Error(`${game.id} with seed ${seed} refused its own move: ${refusal.code}`);
  }
  return match;
}
