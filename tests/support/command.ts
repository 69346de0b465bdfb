// The built command, in a process of its own that is killed when the test ends.
import { spawn } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { COMMAND } from '../../scripts/checkout.js';

const PLAIN_ENGLISH = { FORCE_COLOR: undefined, NO_COLOR: undefined, LC_ALL: 'C' };

interface Launch {
  readonly cwd?: string;
  readonly env?: Record<string, string>;
  /** All of standard input. Without it, input stays open for `type`. */
  readonly input?: string;
  readonly script?: string;
}

export function launch(args: string[], { cwd, env, input, script = COMMAND }: Launch = {}) {
  const child = spawn(process.execPath, [script, ...args], { cwd, env: { ...process.env, ...PLAIN_ENGLISH, ...env } });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  child.stdin.on('error', () => {});
  if (input !== undefined) child.stdin.end(input);
  const ended = new Promise<typeof output & { status: number | null }>((resolve) => {
    child.on('close', (status) => resolve({ ...output, status }));
  });
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });

  let read = 0;
  /** The next output that matches, after whatever was matched before. */
  function sees(pattern: RegExp): Promise<RegExpExecArray> {
    return new Promise((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(output.stdout.slice(read));
        if (!match) return;
        read += match.index + match[0].length;
        child.stdout.off('data', look);
        resolve(match);
      };
      child.stdout.on('data', look);
      look();
      void ended.then(() => reject(new Error(`It ended without ${pattern}:\n${output.stdout}${output.stderr}`)));
    });
  }

  const type = (line: string) => void child.stdin.write(`${line}\n`);

  /** Asks for a hint and plays it, until the game is over or that many moves are made. */
  async function followHints(most = Infinity) {
    for (let made = 0; made < most; made++) {
      type('hint');
      const [, move] = await sees(/(?:The coach would play|ينصح المدرّب بـ): (.+)\n|Won by|الفوز/);
      if (move === undefined) return;
      type(move);
    }
  }

  return { child, ended, sees, type, followHints };
}

export function run(args: string[], options: Launch = {}) {
  return launch(args, { input: '', ...options }).ended;
}
