import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMMAND } from '../../../scripts/checkout.js';

/** The built `bananakil serve`, on a free port and with a data folder of its own. */
export class TestServer {
  url = '';
  readonly #data = mkdtempSync(join(tmpdir(), 'bananakil-browser-'));
  readonly #flags: readonly string[];
  #process: ChildProcess | undefined;

  constructor(flags: readonly string[] = []) {
    this.#flags = flags;
  }

  /** After a `kill`, it comes back at the same address. */
  async start() {
    const port = this.url === '' ? '0' : new URL(this.url).port;
    const child = spawn(process.execPath, [
      COMMAND,
      'serve',
      '--port',
      port,
      '--data',
      this.#data,
      '--bot-delay',
      '0',
      ...this.#flags,
    ]);
    this.#process = child;
    this.url = await new Promise<string>((resolve, reject) => {
      let output = '';
      const read = (chunk: Buffer) => {
        output += chunk.toString();
        const link = /http:\/\/(?:localhost|127\.0\.0\.1):\d+(?=\D)/.exec(output);
        if (link) resolve(link[0]);
      };
      child.stdout.on('data', read);
      child.stderr.on('data', read);
      child.on('exit', () => reject(new Error(`The server stopped before it was ready:\n${output}`)));
    });
    for (const stream of [child.stdout, child.stderr]) stream.removeAllListeners('data').resume();
  }

  async kill() {
    if (this.#process?.kill('SIGKILL')) await once(this.#process, 'exit');
    this.#process = undefined;
  }

  async dispose() {
    await this.kill();
    rmSync(this.#data, { recursive: true, force: true });
  }
}
