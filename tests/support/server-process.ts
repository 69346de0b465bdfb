import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { COMMAND } from '../../scripts/checkout.js';

const READY = /is ready: (\S+)\n/;
const LOG_KEPT = 10_000;

/** Limits are for the public. A load that all comes from one address has to be let past them. */
export const NO_LIMITS = ['sockets-per-address', 'tables-per-hour', 'requests-per-minute', 'moves-per-minute'].flatMap(
  (limit) => [`--max-${limit}`, '100000000'],
);

interface Program {
  readonly script?: string;
  readonly execArgv?: string[];
}

/** The built `bananakil serve` in a process of its own, on a free port of the loopback. */
export class ServerProcess {
  url = '';
  child: ChildProcess | undefined;
  /** The end of what it printed, for each time that it stopped without being told to. */
  readonly crashes: string[] = [];
  readonly #flags: readonly string[];
  readonly #program: Program;

  constructor(flags: readonly string[], program: Program = {}) {
    this.#flags = flags;
    this.#program = program;
  }

  /** It comes back at the same address, unless it is given port 0. */
  async start(port: string = this.url === '' ? '0' : new URL(this.url).port): Promise<void> {
    const { script = COMMAND, execArgv = [] } = this.#program;
    const child = fork(script, ['serve', '--port', port, ...this.#flags], { silent: true, execArgv });
    this.child = child;
    let output = '';
    this.url = await new Promise<string>((resolve, reject) => {
      const read = (text: string): void => {
        output = (output + text).slice(-LOG_KEPT);
        const ready = READY.exec(output);
        if (ready) resolve(ready[1]);
      };
      child.stdout?.setEncoding('utf8').on('data', read);
      child.stderr?.setEncoding('utf8').on('data', read);
      child.on('exit', () => {
        if (this.child === child) this.crashes.push(output);
        reject(new Error(`The server stopped before it was ready:\n${output}`));
      });
    });
  }

  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    const { child } = this;
    this.child = undefined;
    if (child?.kill(signal)) await once(child, 'exit');
  }
}
