// Trains the expert's networks from nothing: `npm run train:banakil -- [--generations N] [--folder F]`.
// It needs Python with NumPy, and ends by replacing the expert's weights. Run again on the same folder, it goes on from
// the last generation there.
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { bundle } from '../../../scripts/checkout.js';
import type { StoredLayer } from '../../../src/bots/banakil/expert/network.ts';
import { LANES, TrainingFolder } from './folder.ts';

const { values: flags } = parseArgs({
  options: {
    generations: { type: 'string', default: '42' },
    folder: { type: 'string', default: 'training' },
  },
});
const folder = new TrainingFolder(flags.folder);
const generations = Number(flags.generations);

const WEIGHTS_FILE = 'src/bots/banakil/expert/weights.ts';

async function run(program: string, script: string, step: string, number: number): Promise<void> {
  const { stdout } = await promisify(execFile)(program, [script, step, folder.path, String(number)]);
  process.stdout.write(stdout);
}

function play(network: 'inference' | 'value', number: number): Promise<void> {
  return run(process.execPath, join(folder.path, 'play.mjs'), network, number);
}

function fit(step: 'inference' | 'generation' | 'settle', number: number): Promise<void> {
  return run('python3', 'bench/banakil/train/fit.py', step, number);
}

async function trainInference(): Promise<void> {
  await Promise.all(Array.from({ length: LANES }, (_, lane) => play('inference', lane + 1)));
  await fit('inference', LANES);
}

async function trainValue(): Promise<void> {
  const fitted: Promise<void>[] = [];
  async function train(generation: number): Promise<void> {
    await fitted[generation - LANES];
    await play('value', generation);
    await fitted[generation - 1];
    await fit('generation', generation);
  }
  for (let generation = 1; generation <= generations; generation++) {
    fitted[generation] = folder.has(generation) ? Promise.resolve() : train(generation);
  }
  await Promise.all(fitted);
  await fit('settle', generations);
}

function declaration(name: string, layers: readonly StoredLayer[]): string {
  const items = layers.map(
    ({ units, step, numbers }) =>
      `  {\n    units: ${units},\n    step: ${step},\n    numbers:\n      '${numbers}',\n  },\n`,
  );
  return `\nexport const ${name}: readonly StoredLayer[] = [\n${items.join('')}];\n`;
}

function writeWeights(): void {
  const parts = [
    "// Written by `npm run train:banakil`.\nimport type { StoredLayer } from './network.ts';\n",
    declaration('INFERENCE', folder.readLayers('inference')),
    declaration('VALUE', folder.readLayers('settled')),
  ];
  writeFileSync(WEIGHTS_FILE, parts.join(''));
}

bundle('bench/banakil/train/play.ts', folder.path);
if (!folder.has('inference')) await trainInference();
await trainValue();
writeWeights();
