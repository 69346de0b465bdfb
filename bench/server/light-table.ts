// Twenty thousand of the product's clients would need more of the machine than the server does, and their own pauses
// would be timed as the server's. These players exchange the same packets over bare WebSockets, and never retry.
import WebSocket from 'ws';
import { createTable } from '../../src/client/api.ts';
import { newToken } from '../../src/client/seat-memory.ts';
import { randomHex } from '../../src/client/system.ts';
import { allSeats } from '../../src/core/seat.ts';
import { banakil, type Banakil } from '../../src/games/banakil/game.ts';
import { FEATURES, PACKED_EVENT, PROTOCOL_VERSION, REQUEST_ID_BYTES } from '../../src/table/protocol/messages.ts';
import type { Answer, Command, Handshake, Message, Update, Welcome } from '../../src/table/protocol/messages.ts';
import { unpack } from '../../src/table/protocol/packing.ts';
import { applyPatch } from '../../src/table/protocol/patch.ts';
import { unwrap } from '../../tests/support/unwrap.ts';
import { anyOf, choose, type BenchTable } from './tables.ts';

/** How Engine.IO's and Socket.IO's packets start. */
const PACKET = { open: '0', ping: '2', pong: '3', connect: '40', event: '42', acknowledgement: '43' };
const DEVICE_BYTES = 6;
const PLAYERS = 4;

type ServerEvent = [name: typeof PACKED_EVENT, packed: string, answered?: string] | [name: 'message', message: Message];

/** It unpacks what it has heard only when its view is wanted. */
class LightPlayer {
  /** How many welcomes and updates have come. */
  heard = 0;
  readonly #table: string;
  readonly #socket: WebSocket;
  readonly #unread: string[] = [];
  #words: readonly string[] = [];
  #view: Banakil['view'] | null = null;
  #made = 0;
  #sent = 0;
  #onAnswer: ((answer: Answer) => void) | undefined;
  #onNews: (() => void) | undefined;

  constructor(server: string, table: string) {
    this.#table = table;
    this.#socket = new WebSocket(`${server}/socket.io/?EIO=4&transport=websocket`);
    this.#socket.on('message', (data: Buffer) => this.#receive(data.toString()));
    this.#socket.on('close', () => {
      throw new Error('The server has dropped a player.');
    });
  }

  get view(): Banakil['view'] | null {
    for (const packed of this.#unread.splice(0)) this.#follow(unpack(packed, this.#words));
    return this.#view;
  }

  async until(isSo: () => unknown): Promise<void> {
    while (!isSo()) await new Promise<void>((resolve) => (this.#onNews = resolve));
  }

  /** One at a time. Gives the milliseconds that the answer took. */
  async request(command: Command): Promise<number> {
    const packet = JSON.stringify(['request', { ...command, id: randomHex(REQUEST_ID_BYTES) }]);
    const sent = performance.now();
    this.#socket.send(`${PACKET.event}${this.#sent++}${packet}`);
    const answer = await new Promise<Answer>((resolve) => (this.#onAnswer = resolve));
    if (!answer.ok) throw new Error(`${packet} was refused: ${answer.refusal.code}`);
    return performance.now() - sent;
  }

  move(): Promise<number> {
    const { view } = this;
    const moves = view ? [banakil.notation.formatMove(choose(view))] : [];
    return this.request({ type: 'move', moves, made: this.#made });
  }

  close(): void {
    this.#socket.removeAllListeners('close').terminate();
  }

  #receive(packet: string): void {
    if (packet === PACKET.ping) {
      this.#socket.send(PACKET.pong);
    } else if (packet.startsWith(PACKET.event)) {
      this.#hear(JSON.parse(packet.slice(PACKET.event.length)) as ServerEvent);
    } else if (packet.startsWith(PACKET.acknowledgement)) {
      const [answer] = JSON.parse(packet.slice(packet.indexOf('['))) as [Answer];
      this.#onAnswer?.(answer);
    } else if (packet.startsWith(PACKET.open)) {
      const identity = { table: this.#table, token: newToken(), device: randomHex(DEVICE_BYTES) };
      const handshake: Handshake = { protocol: PROTOCOL_VERSION, features: FEATURES, ...identity };
      this.#socket.send(PACKET.connect + JSON.stringify(handshake));
    }
  }

  #hear([name, content, answered]: ServerEvent): void {
    if (name === PACKED_EVENT) this.#unread.push(content);
    else if (content.type === 'welcome') this.#welcome(content);
    else throw new Error(`A player was sent ${JSON.stringify(content)}.`);
    this.heard++;
    this.#onNews?.();
    if (answered !== undefined) this.#onAnswer?.({ ok: true });
  }

  #welcome(welcome: Welcome): void {
    this.#unread.length = 0;
    this.#words = welcome.words ?? [];
    this.#view = welcome.view as Banakil['view'] | null;
    this.#follow(welcome);
  }

  #follow({ made = this.#made, steps = [] }: Welcome | Update): void {
    this.#made = made;
    for (const [, patch] of steps) this.#view = applyPatch(this.#view, patch);
  }
}

/** Played by `easy` in every seat, one move to a request. */
export class LightTable implements BenchTable {
  /** For each move, the milliseconds until the last player had heard. */
  readonly heardAfter: number[] = [];
  readonly #players: readonly LightPlayer[];
  #mover: LightPlayer;

  constructor(players: readonly LightPlayer[]) {
    this.#players = players;
    [this.#mover] = players;
  }

  /** Each socket goes to a node at random, as behind a load balancer. The server's own bot may have the last seat. */
  static async open(nodes: readonly string[], { hasBot = false } = {}): Promise<LightTable> {
    const seats = allSeats(PLAYERS).map((seat) => (hasBot && seat === PLAYERS ? 'easy' : 'open'));
    const { id } = unwrap(await createTable(anyOf(nodes), { game: banakil.id, seats }));
    async function sit(seat: number): Promise<LightPlayer> {
      const player = new LightPlayer(anyOf(nodes), id);
      await player.until(() => player.heard > 0);
      await player.request({ type: 'sit', name: `Player ${seat}`, seat });
      await player.until(() => player.view);
      return player;
    }
    return new LightTable(await Promise.all(allSeats(hasBot ? PLAYERS - 1 : PLAYERS).map(sit)));
  }

  get isOver(): boolean {
    return this.#mover.view?.phase === 'over';
  }

  async move(): Promise<number> {
    await this.#findMover();
    const before = this.#players.map(({ heard }) => heard);
    const started = performance.now();
    const milliseconds = await this.#mover.move();
    await Promise.all(this.#players.map((player, index) => player.until(() => player.heard > before[index])));
    this.heardAfter.push(performance.now() - started);
    return milliseconds;
  }

  close(): void {
    for (const player of this.#players) player.close();
  }

  /** Waits out a bot's turn. */
  async #findMover(): Promise<void> {
    const turn = (): number => this.#mover.view?.turn ?? 0;
    await this.#mover.until(() => turn() <= this.#players.length);
    const seat = turn();
    this.#mover = this.#players[seat - 1];
    await this.#mover.until(() => turn() === seat);
  }
}
