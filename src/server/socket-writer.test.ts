import { once } from 'node:events';
import { createServer } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, it, onTestFinished, vi } from 'vitest';
import { PACKED_EVENT } from '../table/protocol/messages.ts';
import { unpack, WORDS } from '../table/protocol/packing.ts';
import { SocketWriter } from './socket-writer.ts';

/** A writer, and all that a real client hears from it. */
async function connect() {
  const http = createServer();
  const server = new Server(http, { transports: ['websocket'] });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const auth = { features: ['packing'] };
  const client = io(`http://127.0.0.1:${http.address().port}`, { transports: ['websocket'], forceNew: true, auth });
  onTestFinished(async () => {
    client.close();
    await server.close();
  });
  const heard = [];
  client.on('message', (message) => heard.push(message));
  client.on(PACKED_EVENT, (packed, answered) => heard.push({ ...unpack(packed, WORDS), answered }));
  const [[socket]] = await Promise.all([once(server, 'connection'), once(client, 'connect')]);
  return { writer: new SocketWriter(socket), heard };
}

const updateOf = (name: string) => ({ type: 'update', info: { name } });
const lengthsAround = (length: number) => Array.from({ length: 40 }, (_, index) => length - index);

it('delivers updates of every size, on both sides of each change in a frame’s header', async () => {
  const { writer, heard } = await connect();
  const names = [...lengthsAround(125), ...lengthsAround(0xffff)].map((length) => `ل${'a'.repeat(length)}`);
  for (const [index, name] of names.entries()) {
    writer.send(updateOf(name));
    while (heard.length <= index) await nextTurn();
  }
  expect(heard.map(({ info }) => info.name)).toEqual(names);
});

it('never lets an update overtake a message that is waiting to be sent', async () => {
  const { writer, heard } = await connect();
  const reactions = [1, 2].map((seat) => ({ type: 'reaction', seat, reaction: 'hello' }));
  const messages = [updateOf('first'), ...reactions, updateOf('last')];
  for (const message of messages) writer.send(message);
  await vi.waitFor(() => expect(heard).toEqual(messages));
});

it('names a request only to its sender, when another viewer gets the same update', async () => {
  const [mover, watcher] = [await connect(), await connect()];
  const update = updateOf('Lina');
  mover.writer.expectAnswer();
  mover.writer.send(update);
  mover.writer.answer('a1', { ok: true }, undefined);
  watcher.writer.send(update);
  await vi.waitFor(() => expect([mover.heard, watcher.heard]).toEqual([[{ ...update, answered: 'a1' }], [update]]));
});
