// Plays one batch of training games, and saves their examples: `play inference|value FOLDER NUMBER`.
import type { Judge } from '../../../src/bots/banakil/expert/decision.ts';
import { networkFrom, type Model } from '../../../src/bots/banakil/expert/network.ts';
import { lowerLevels } from '../../../src/bots/banakil/levels.ts';
import type { OptionInput } from '../../../src/core/options.ts';
import { pick, seededRandom, type Random } from '../../../src/core/random.ts';
import { allSeats } from '../../../src/core/seat.ts';
import { sameSide, sideOf, type BanakilOptions } from '../../../src/games/banakil/options.ts';
import { OPPONENTS } from '../opponents.ts';
import { ONLINE, optionsWith, TRADITIONAL } from '../rounds.ts';
import { LANES, TrainingFolder } from './folder.ts';
import { playTrainingGame, type Player } from './self-play.ts';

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

function anyOptions(random: Random): BanakilOptions {
  return optionsWith({ ...pick(RULES, random), ...pick(SEATINGS, random), ...pick(HOUSE_RULES, random) });
}

const STYLES = [
  lowerLevels.normal,
  lowerLevels.normal,
  lowerLevels.normal,
  ...Object.values(OPPONENTS),
  // The strongest styles, which play most as an expert does.
  OPPONENTS['fitted hold-back'],
  OPPONENTS['wary hold-back'],
  OPPONENTS['wary hold-back'],
];
const INFERENCE_ROWS = 1_300_000;

/** Games between the styles alone, since the value network cannot play until the inference network is fitted. */
function playForInference(folder: TrainingFolder, batch: number): void {
  const random = seededRandom('inference', batch);
  const rows: Float32Array[] = [];
  while (rows.length < INFERENCE_ROWS) {
    const options = anyOptions(random);
    const seats = allSeats(options.players);
    const bySide = seats.map(() => pick(STYLES, random));
    const players = seats.map((seat) => bySide[sideOf(seat, options)]);
    playTrainingGame(options, players, random, { inference: (row) => rows.push(Float32Array.from(row)) });
  }
  folder.writeRows(`hands-${batch}`, rows);
}

/** The first generations are small, since they improve quickly. */
const MORE_ROWS_A_GENERATION = 15_000;
const MOST_ROWS = 200_000;
const EARLIER_NETWORKS = 12;
const PERCENT = 100;
const SELF_PLAY_PERCENT = 45;
const EARLIER_PERCENT = 5;
const OTHER_PARTNER_PERCENT = 12;
const BREADTH = 3;
const GUESSES = 1;

/** Where the hand's price, and the mark of a draw, stand among the network's inputs. */
const PRICE_INPUT = 0;
const DRAWING_INPUT = 33;
const LONE_CARD_POINTS = 8;

/** Before any fit, a position is as good as its hand is cheap, and a draw is worth a third of a lone card. */
const FIRST_GUESS: Model = {
  predictor: () => (inputs) => [-LONE_CARD_POINTS * (inputs[PRICE_INPUT] - inputs[DRAWING_INPUT] / 3), 0],
};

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

function playGeneration(folder: TrainingFolder, generation: number): void {
  const random = seededRandom('training', generation);
  const inference = networkFrom(folder.readLayers('inference'));
  function judgeOf(fitted: number): Judge {
    const value = fitted < 1 ? FIRST_GUESS : networkFrom(folder.readLayers(fitted));
    return { inference, value, random, breadth: BREADTH, guesses: GUESSES };
  }
  const learner = { judge: judgeOf(generation - LANES), learns: true };
  const earlier = { judge: judgeOf(generation - LANES - 1 - random.below(EARLIER_NETWORKS)), learns: false };
  const rows: Float32Array[] = [];
  const againstStyles = { lead: 0, rounds: 0 };
  let rounds = 0;
  while (rows.length < Math.min(generation * MORE_ROWS_A_GENERATION, MOST_ROWS)) {
    const options = anyOptions(random);
    const players = seatPlayers(options, learner, earlier, random);
    const end = playTrainingGame(options, players, random, { value: (row) => rows.push(Float32Array.from(row)) });
    rounds += end.rounds.length;
    if (!('choose' in players[1])) continue;
    againstStyles.lead += end.scores[0] - end.scores[1];
    againstStyles.rounds += end.rounds.length;
  }
  folder.writeRows(`positions-${generation}`, rows);
  const lead = (againstStyles.lead / againstStyles.rounds).toFixed(1);
  console.log(`Generation ${generation}: ${rounds} rounds, ${lead} points a round against other styles.`);
}

const [network, path, number] = process.argv.slice(2);
const play = network === 'inference' ? playForInference : playGeneration;
play(new TrainingFolder(path), Number(number));
