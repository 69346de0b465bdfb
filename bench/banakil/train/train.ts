// Trains the expert's network from nothing: `npm run train:banakil -- [--generations N] [--folder F]`.
// It needs Python with NumPy, and ends by replacing the expert's weights. Run again on the same folder, it goes on from
// the last generation there.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Judge } from '../../../src/bots/banakil/expert/decision.ts';
import { networkFrom, type StoredLayer } from '../../../src/bots/banakil/expert/network.ts';
import { lowerLevels } from '../../../src/bots/banakil/levels.ts';
import type { OptionInput } from '../../../src/core/options.ts';
import { pick, seededRandom, type Random } from '../../../src/core/random.ts';
import { allSeats } from '../../../src/core/seat.ts';
import { sameSide, type BanakilOptions } from '../../../src/games/banakil/options.ts';
import { OPPONENTS } from '../opponents.ts';
import { ONLINE, optionsWith, TRADITIONAL } from '../rounds.ts';
import { playTrainingGame, type Player } from './self-play.ts';

const { values: flags } = parseArgs({
  options: {
    generations: { type: 'string', default: '36' },
    folder: { type: 'string', default: 'training' },
  },
});

/** Each item is as likely as any other, so repeats are weights. */
const RULES: readonly OptionInput[] = [{}, {}, {}, ONLINE, TRADITIONAL];
const SEATINGS: readonly OptionInput[] = [
  ...Array<OptionInput>(20).fill({}),
  { players: 2 },
  { players: 2 },
  { players: 3 },
  { sides: 'alone' },
];
const HOUSE_RULES: readonly OptionInput[] = [
  ...Array<OptionInput>(40).fill({}),
  { take: 'top' },
  { 'joker-swap': 'any' },
  { 'empty-deck': 'score' },
  { wilds: 'free' },
  { scoring: 'summed' },
  { target: 101 },
  { rounds: 1 },
  { rounds: 3 },
];

const STYLES = [lowerLevels.normal, lowerLevels.normal, ...Object.values(OPPONENTS)];
const ROWS_A_GENERATION = 100_000;
const EARLIER_NETWORKS = 12;
const PERCENT = 100;
const SELF_PLAY_PERCENT = 40;
const EARLIER_PERCENT = 10;
const OTHER_PARTNER_PERCENT = 12;
const BREADTH = 3;
const GUESSES = 1;

const WEIGHTS_FILE = 'src/bots/banakil/expert/weights.ts';
/** Where the hand's price, and the mark of a draw, stand among the network's inputs. */
const PRICE_INPUT = 0;
const DRAWING_INPUT = 31;
const LONE_CARD_POINTS = 8;

function networkPath(generation: number | 'settled'): string {
  return join(flags.folder, `network-${generation}.json`);
}

function readLayers(generation: number | 'settled'): StoredLayer[] {
  return JSON.parse(readFileSync(networkPath(generation), 'utf8')) as StoredLayer[];
}

/** Before any fit, a position is as good as its hand is cheap, and a draw is worth a third of a lone card. */
const FIRST_GUESS: Judge['network'] = {
  predict: (positions) =>
    positions.map((inputs) => ({
      lead: -LONE_CARD_POINTS * (inputs[PRICE_INPUT] - inputs[DRAWING_INPUT] / 3),
      swing: 0,
    })),
};

function judgeOf(generation: number, random: Random): Judge {
  const network = generation === 0 ? FIRST_GUESS : networkFrom(readLayers(generation));
  return { network, random, breadth: BREADTH, guesses: GUESSES };
}

function seatPlayers(options: BanakilOptions, learner: Player, earlier: Player, random: Random): Player[] {
  const roll = random.below(PERCENT);
  const style = pick(STYLES, random);
  const other = roll < SELF_PLAY_PERCENT + EARLIER_PERCENT ? earlier : style;
  const rival = roll < SELF_PLAY_PERCENT ? learner : other;
  const partner = random.below(PERCENT) < OTHER_PARTNER_PERCENT ? lowerLevels.normal : learner;
  return allSeats(options.players).map((seat) => {
    if (!sameSide(seat, 1, options)) return rival;
    return seat === 1 ? learner : partner;
  });
}

/** Plays one generation's games with the network before it, and saves the learner's positions. */
function play(generation: number): void {
  const random = seededRandom('training', generation);
  const learner = { judge: judgeOf(generation - 1, random), learns: true };
  const earlier = {
    judge: judgeOf(Math.max(0, generation - 2 - random.below(EARLIER_NETWORKS)), random),
    learns: false,
  };
  const rows: Float32Array[] = [];
  const againstStyles = { lead: 0, rounds: 0 };
  let rounds = 0;
  while (rows.length < ROWS_A_GENERATION) {
    const options = optionsWith({ ...pick(RULES, random), ...pick(SEATINGS, random), ...pick(HOUSE_RULES, random) });
    const players = seatPlayers(options, learner, earlier, random);
    const end = playTrainingGame(options, players, random, (row) => rows.push(Float32Array.from(row)));
    rounds += end.rounds.length;
    if (!('choose' in players[1])) continue;
    againstStyles.lead += end.scores[0] - end.scores[1];
    againstStyles.rounds += end.rounds.length;
  }
  const bytes = [Float32Array.of(rows[0].length), ...rows].map(({ buffer }) => new Uint8Array(buffer));
  writeFileSync(join(flags.folder, `positions-${generation}.bin`), Buffer.concat(bytes));
  const lead = (againstStyles.lead / againstStyles.rounds).toFixed(1);
  console.log(`Generation ${generation}: ${rounds} rounds, ${lead} points a round against other styles.`);
}

function runFit(step: 'fit' | 'settle', generation: number): void {
  execFileSync('python3', ['bench/banakil/train/fit.py', step, flags.folder, String(generation)], { stdio: 'inherit' });
}

function writeWeights(layers: readonly StoredLayer[]): void {
  const lines = [
    '// Written by `npm run train:banakil`.',
    "import type { StoredLayer } from './network.ts';",
    '',
    'export const WEIGHTS: readonly StoredLayer[] = [',
    ...layers.map(
      ({ units, step, numbers }) =>
        `  {\n    units: ${units},\n    step: ${step},\n    numbers:\n      '${numbers}',\n  },`,
    ),
    '];',
  ];
  writeFileSync(WEIGHTS_FILE, `${lines.join('\n')}\n`);
}

mkdirSync(flags.folder, { recursive: true });
for (let generation = 1; generation <= Number(flags.generations); generation++) {
  if (existsSync(networkPath(generation))) continue;
  play(generation);
  runFit('fit', generation);
}
runFit('settle', Number(flags.generations));
writeWeights(readLayers('settled'));
