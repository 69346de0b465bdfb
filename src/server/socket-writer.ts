import type { Socket as NetSocket } from 'node:net';
import type { Socket } from 'socket.io';
import { PACKED_EVENT, type Answer, type Message } from '../table/protocol/messages.ts';
import { WORDS } from '../table/protocol/packing.ts';
import { packOnce, type PackedUpdate } from './packed-update.ts';

/**
 * Writes to one client. For a client with the feature `packing`, updates are packed, and the one that a request causes
 * also answers it. Every other client gets the first release's messages and acknowledgements.
 */
export class SocketWriter {
  readonly #socket: Socket;
  readonly #wire: NetSocket;
  readonly #packs: boolean;
  #made: number | undefined;
  #unanswered = 0;
  /** The latest update, kept back while a request may turn out to be its cause. */
  #held: PackedUpdate | undefined;

  constructor(socket: Socket) {
    const { features } = socket.handshake.auth;
    this.#socket = socket;
    this.#wire = socket.request.socket;
    this.#packs = Array.isArray(features) && features.includes('packing');
  }

  send(message: Message): void {
    this.#release();
    if (this.#packs && message.type === 'update') {
      const { type, info, own, steps } = message;
      const made = message.made === this.#made ? undefined : message.made;
      this.#made = made ?? this.#made;
      this.#held = packOnce({ type, info, own, made, steps });
      if (this.#unanswered === 0) this.#release();
    } else if (this.#packs && message.type === 'welcome') {
      this.#made = message.made;
      this.#socket.send({ ...message, words: WORDS });
    } else {
      this.#socket.send(message);
    }
    if (message.type === 'refused') this.#socket.disconnect(true);
  }

  /** Call it when a request arrives, and `answer` when that is settled. */
  expectAnswer(): void {
    this.#unanswered++;
  }

  answer(id: string | undefined, answer: Answer, acknowledge: unknown): void {
    const isCarried = answer.ok && this.#held !== undefined;
    this.#unanswered--;
    this.#release(isCarried ? id : undefined);
    if (!isCarried && typeof acknowledge === 'function') acknowledge(answer);
  }

  #release(answered?: string): void {
    const update = this.#held;
    if (!update) return;
    this.#held = undefined;
    const frame = this.#isClear ? update.frame(answered) : undefined;
    if (frame) this.#wire.write(frame);
    else if (answered === undefined) this.#socket.emit(PACKED_EVENT, update.text);
    else this.#socket.emit(PACKED_EVENT, update.text, answered);
  }

  /** Engine.IO queues packets only while its transport is busy, so a frame written now overtakes none. */
  get #isClear(): boolean {
    const { connected, conn } = this.#socket;
    return connected && conn.transport.writable && this.#wire.writable;
  }
}
