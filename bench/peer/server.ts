// boardgame.io's own server with our Banakil, keeping its matches in memory. `--patches` turns on its `deltaState`.
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { peerBanakil } from './banakil.ts';
import { loadPeer } from './install.ts';

interface PeerServer {
  Server(given: { games: object[]; origins: false }): {
    run(given: { port: { host: string; port: number } }): Promise<{ appServer: Server }>;
  };
}

const game = { ...peerBanakil, deltaState: process.argv.includes('--patches') };
const server = loadPeer<PeerServer>('boardgame.io/server').Server({ games: [game], origins: false });
// It passes `port` on to `listen`, which is the only way to keep it on the loopback.
const { appServer } = await server.run({ port: { host: '127.0.0.1', port: 0 } });
console.log(`boardgame.io is ready: http://127.0.0.1:${(appServer.address() as AddressInfo).port}`);
