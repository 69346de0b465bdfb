// The web app with hot reload, in front of a real server that restarts when its own code changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { buildIfStale, installIfStale, ROOT } from './checkout.js';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return port;
}

/** @param {string[]} args */
function runAlongside(args) {
  const child = spawn(process.execPath, args, { cwd: ROOT, stdio: ['ignore', 'ignore', 'inherit'] });
  process.on('exit', () => child.kill());
}

installIfStale();
buildIfStale();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());

const port = String(await freePort());
runAlongside(['node_modules/typescript/bin/tsc', '--project', 'tsconfig.build.json', '--watch']);
runAlongside([
  '--watch',
  'dist/node/cli/main.js',
  'serve',
  '--port',
  port,
  '--data',
  join('data', 'dev'),
  ...process.argv.slice(2),
]);

const target = `http://127.0.0.1:${port}`;
const vite = await import('vite');
const app = await vite.createServer({
  configFile: join(ROOT, 'vite.config.ts'),
  server: { proxy: { '/api': { target }, '/healthz': { target }, '/socket.io': { target, ws: true } } },
});
await app.listen();
app.printUrls();
