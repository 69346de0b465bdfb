import { io, type Socket } from 'socket.io-client';
import { parseProof } from '../../src/core/fairness.ts';
import type { MoveEntry } from '../../src/core/game.ts';
import type { GameRecord } from '../../src/core/record.ts';
import { allSeats } from '../../src/core/seat.ts';
import type { Banakil } from '../../src/games/banakil/game.ts';
import { unwrap } from '../../tests/support/unwrap.ts';
import type { BenchTable } from './tables.ts';

interface Player {
  readonly socket: Socket;
  readonly playerID: string;
  readonly credentials: string;
}

async function post(url: string, body: object): Promise<Record<string, string>> {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`boardgame.io answered ${response.status}: ${await response.text()}`);
  return (await response.json()) as Record<string, string>;
}

function nextEvent(socket: Socket, ...names: string[]): Promise<unknown[]> {
  return new Promise((resolve) => {
    const listen = (name: string, ...parts: unknown[]): void => {
      if (!names.includes(name)) return;
      socket.offAny(listen);
      resolve(parts);
    };
    socket.onAny(listen);
  });
}

async function sit(server: string, matchID: string, playerID: string): Promise<Player> {
  const joined = await post(`${server}/games/banakil/${matchID}/join`, { playerID, playerName: `Player ${playerID}` });
  const socket = io(`${server}/banakil`, { transports: ['websocket'], forceNew: true });
  socket.emit('sync', matchID, playerID, joined.playerCredentials);
  await nextEvent(socket, 'sync');
  return { socket, playerID, credentials: joined.playerCredentials };
}

/** A game that was played on our server, played again on boardgame.io's: the same deals and the same moves. */
export class PeerTable implements BenchTable {
  readonly #matchID: string;
  readonly #players: readonly Player[];
  readonly #moves: readonly MoveEntry<Banakil>[];
  #made = 0;

  constructor(matchID: string, players: readonly Player[], moves: readonly MoveEntry<Banakil>[]) {
    this.#matchID = matchID;
    this.#players = players;
    this.#moves = moves;
  }

  static async open(server: string, { options, proof, entries }: GameRecord<Banakil>): Promise<PeerTable> {
    const setupData = { options, seed: unwrap(parseProof(proof)) };
    const { matchID } = await post(`${server}/games/banakil/create`, { numPlayers: options.players, setupData });
    const players: Player[] = [];
    for (const seat of allSeats(options.players)) players.push(await sit(server, matchID, String(seat - 1)));
    const moves = entries.filter((entry) => entry.seat !== null);
    return new PeerTable(matchID, players, moves);
  }

  get isOver(): boolean {
    return this.#made === this.#moves.length;
  }

  /** It acknowledges nothing, and answers a refused move with silence: its update is the only answer. */
  async move(): Promise<number> {
    const { seat, move } = this.#moves[this.#made];
    const { socket, playerID, credentials } = this.#players[seat - 1];
    const heard = this.#players.map((player) => nextEvent(player.socket, 'update', 'patch'));
    const action = { type: 'MAKE_MOVE', payload: { type: 'play', args: [move], playerID, credentials } };
    const sent = performance.now();
    socket.emit('update', action, this.#made++, this.#matchID, playerID);
    await Promise.all(heard);
    return performance.now() - sent;
  }

  close(): void {
    for (const { socket } of this.#players) socket.disconnect();
  }
}
