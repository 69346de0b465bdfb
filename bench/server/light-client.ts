// Twenty thousand of the product's clients would need more of the machine than the server does, and their own delays
// would be timed as the server's. This one exchanges the same packets over a bare WebSocket, and never retries.
import WebSocket from 'ws';
import { fetchRecord } from '../../src/client/api.ts';
import type { TableAddress } from '../../src/client/links.ts';
import { newToken } from '../../src/client/seat-memory.ts';
import { randomHex, systemClock } from '../../src/client/system.ts';
import type { Banakil } from '../../src/games/banakil/game.ts';
import { FEATURES, PACKED_EVENT, PROTOCOL_VERSION, REQUEST_ID_BYTES } from '../../src/table/protocol/messages.ts';
import type { Answer, Command, Handshake, Message } from '../../src/table/protocol/messages.ts';
import { unpack } from '../../src/table/protocol/packing.ts';
import { ClientState, linkedSession, type Link } from '../../src/table/session/client-state.ts';
import type { Session } from '../../src/table/session/session.ts';

/** How Engine.IO's and Socket.IO's packets start. */
const PACKET = { open: '0', ping: '2', pong: '3', connect: '40', event: '42', acknowledgement: '43' };
const DEVICE_BYTES = 6;

type ServerEvent = [name: typeof PACKED_EVENT, packed: string, answered?: string] | [name: 'message', message: Message];

class LightLink implements Link {
  readonly #address: TableAddress;
  readonly #client: ClientState;
  readonly #socket: WebSocket;
  #words: readonly string[] = [];
  #sent = 0;
  /** A player here has one request under way at most. */
  #settle: ((answer: Answer) => void) | undefined;

  constructor(address: TableAddress, client: ClientState) {
    this.#address = address;
    this.#client = client;
    this.#socket = new WebSocket(`${address.server}/socket.io/?EIO=4&transport=websocket`);
    this.#socket.on('message', (data: Buffer) => this.#receive(data.toString()));
    this.#socket.on('close', () => {
      if (client.snapshot.connection !== 'closed') throw new Error('The server has dropped a player.');
    });
  }

  async request(command: Command): Promise<Answer> {
    await this.#client.welcomed();
    const request = { ...command, id: randomHex(REQUEST_ID_BYTES) };
    this.#socket.send(`${PACKET.event}${this.#sent++}${JSON.stringify(['request', request])}`);
    return new Promise((resolve) => (this.#settle = resolve));
  }

  record(): ReturnType<Link['record']> {
    return fetchRecord(this.#address.server, this.#address.id);
  }

  close(): void {
    this.#socket.terminate();
  }

  #receive(packet: string): void {
    if (packet === PACKET.ping) {
      this.#socket.send(PACKET.pong);
    } else if (packet.startsWith(PACKET.event)) {
      this.#hear(JSON.parse(packet.slice(PACKET.event.length)) as ServerEvent);
    } else if (packet.startsWith(PACKET.acknowledgement)) {
      const [answer] = JSON.parse(packet.slice(packet.indexOf('['))) as [Answer];
      this.#settle?.(answer);
    } else if (packet.startsWith(PACKET.open)) {
      const identity = { table: this.#address.id, token: newToken(), device: randomHex(DEVICE_BYTES) };
      const handshake: Handshake = { protocol: PROTOCOL_VERSION, features: FEATURES, ...identity };
      this.#socket.send(PACKET.connect + JSON.stringify(handshake));
    }
  }

  #hear([name, content, answered]: ServerEvent): void {
    const message = name === PACKED_EVENT ? unpack(content, this.#words) : content;
    if (message.type === 'refused') throw new Error(`A player is refused: ${message.refusal.code}.`);
    if (message.type === 'welcome') this.#words = message.words ?? [];
    this.#client.receive(message);
    if (answered !== undefined) this.#settle?.({ ok: true });
  }
}

export function joinLightly(address: TableAddress): Session<Banakil> {
  const client = new ClientState(systemClock);
  return linkedSession(client, new LightLink(address, client));
}
