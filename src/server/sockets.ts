import { randomUUID } from 'node:crypto';
import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { refuse, type Refusal, type Result } from '../core/refusal.ts';
import { OLDEST_PROTOCOL, PING_INTERVAL_MS, PROTOCOL_VERSION } from '../table/protocol/messages.ts';
import type { Answer, Request } from '../table/protocol/messages.ts';
import { parseHandshake, parseRequest } from '../table/protocol/schemas.ts';
import type { Table } from '../table/host/table.ts';
import { clientAddress, isOwnOrigin } from './addresses.ts';
import { keyAtTable } from './clubs/access.ts';
import type { Context } from './node.ts';
import { followRekeys } from './rematch-keys.ts';
import { SocketWriter } from './socket-writer.ts';

/** A lost signal is noticed, on both sides, this long after a ping was due. */
const PING_TIMEOUT_MS = 10_000;
const HANDSHAKE_TIMEOUT_MS = 10_000;
/** A browser cannot read why an upgrade failed, so this many past a limit are let in just to be told. */
const TOLD_PAST_LIMIT = 50;
const SECOND_MS = 1000;
const UNAVAILABLE = refuse('unavailable');

interface Connection {
  readonly socket: Socket;
  readonly writer: SocketWriter;
  readonly address: string;
}

interface Visit {
  readonly table: Table;
  readonly key: string;
  readonly token: string;
}

/** How many connections are open, counted from the upgrade so that a silent one counts too. */
class ConnectionCount {
  total = 0;
  readonly #byAddress = new Map<string, number>();

  from(address: string): number {
    return this.#byAddress.get(address) ?? 0;
  }

  add(address: string, change: 1 | -1): void {
    const count = this.from(address) + change;
    this.total += change;
    if (count > 0) this.#byAddress.set(address, count);
    else this.#byAddress.delete(address);
  }
}

function limitPassed(
  { settings }: Context,
  connections: ConnectionCount,
  address: string,
  slack: number,
): string | undefined {
  if (connections.from(address) > settings.maxSocketsPerAddress + slack) return 'too-many-connections';
  return connections.total > settings.maxSockets + slack ? 'server-full' : undefined;
}

function sharesProtocol({ protocol, maxProtocol = protocol }: Record<string, unknown>): boolean {
  if (typeof protocol !== 'number' || typeof maxProtocol !== 'number') return false;
  return protocol <= PROTOCOL_VERSION && maxProtocol >= OLDEST_PROTOCOL;
}

async function admit(context: Context, { socket, writer, address }: Connection): Promise<Result<Visit>> {
  const { limits, cache, settings } = context;
  const { auth } = socket.handshake;
  if (!limits.requests.take(address)) return refuse('too-fast');
  // The version comes first, since another version's handshake may have another shape.
  if (!sharesProtocol(auth)) return refuse('update-needed', { protocol: PROTOCOL_VERSION });
  const handshake = parseHandshake(auth);
  if (!handshake.ok) return handshake;
  const opened = await cache.open(handshake.value.table);
  if (!opened.ok) return opened;

  const table = opened.value;
  const { club } = table.state.created;
  // A client that does not say which device it is counts as one of its own.
  const { token, device = randomUUID(), features = [], keepsStandIn, have } = handshake.value;
  if (club && !features.includes('club')) return refuse('update-needed', { feature: 'club' });
  const allowed = await keyAtTable(context, table, token);
  if (!allowed.ok) return allowed;
  const followed = await followRekeys(cache, table);
  if (!followed.ok) return followed;
  const key = allowed.value;
  // Spectators can never crowd a player out of their own table.
  if (table.subscribers >= settings.maxSocketsPerTable && table.state.seatOf(key) === null)
    return refuse('table-crowded');
  if (!socket.connected) return refuse('closed');
  const leave = table.join({ key, device, features, keepsStandIn, have, send: (message) => writer.send(message) });
  // It may have been turned away at once.
  if (!socket.connected) leave();
  socket.on('disconnect', leave);
  if (club && socket.connected) {
    const dismiss = (refusal: Refusal): void => writer.send({ type: 'refused', refusal });
    socket.on('disconnect', context.clubs.connections.add(club.id, { table, key, token, dismiss }));
  }
  return { ok: true, value: { table, key, token } };
}

/** The device may have been removed a moment ago, on another node. */
async function submitAsMember(context: Context, { table, key, token }: Visit, request: Request): Promise<Answer> {
  const allowed = await keyAtTable(context, table, token).catch(() => refuse('unavailable'));
  return allowed.ok ? table.submit(key, request) : allowed;
}

function answer(context: Context, visit: Visit, address: string, input: unknown): Answer | Promise<Answer> {
  const { table, key } = visit;
  const { limits } = context;
  const seat = table.state.seatOf(key);
  const place = `${table.state.id}/${seat}`;
  if (!(seat === null ? limits.requests.take(address) : limits.moves.take(place))) return refuse('too-fast');
  const request = parseRequest(input);
  if (!request.ok) return request;
  if (request.value.type === 'react' && seat !== null && !limits.reactions.take(place)) return refuse('too-fast');
  return table.state.created.club ? submitAsMember(context, visit, request.value) : table.submit(key, request.value);
}

function serve(context: Context, { socket, writer, address }: Connection, admission: Promise<Result<Visit>>): void {
  const { metrics, report } = context;
  const visiting = admission.catch((error: unknown) => {
    report(error);
    return refuse('unavailable');
  });
  void visiting.then((visit) => {
    if (visit.ok) return;
    metrics.refusals.inc({ code: visit.refusal.code });
    writer.send({ type: 'refused', refusal: visit.refusal });
  });

  async function onRequest(input: unknown, acknowledge: unknown): Promise<void> {
    const arrivedAt = performance.now();
    const visit = await visiting;
    let reply: Answer = UNAVAILABLE;
    writer.expectAnswer();
    try {
      reply = visit.ok ? await answer(context, visit.value, address, input) : visit;
    } finally {
      // Only a request that has been parsed can succeed, and only one that succeeds is answered by its id.
      writer.answer(reply.ok ? (input as Request).id : undefined, reply, acknowledge);
    }
    if (!reply.ok) metrics.refusals.inc({ code: reply.refusal.code });
    metrics.answerSeconds.observe((performance.now() - arrivedAt) / SECOND_MS);
  }
  socket.on('request', (...parts: unknown[]) => void onRequest(parts[0], parts.at(-1)).catch(report));
}

/** WebSocket only, so that any node can take any connection with no sticky sessions. */
export function addSockets(server: HttpServer, context: Context): Server {
  const { settings, metrics } = context;
  const connections = new ConnectionCount();
  const io = new Server(server, {
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: settings.maxRequestBytes,
    pingInterval: PING_INTERVAL_MS,
    pingTimeout: PING_TIMEOUT_MS,
    connectTimeout: HANDSHAKE_TIMEOUT_MS,
    allowRequest(request, decide) {
      const code = isOwnOrigin(request, settings)
        ? limitPassed(context, connections, clientAddress(request, settings), TOLD_PAST_LIMIT)
        : 'foreign-origin';
      if (code) metrics.refusals.inc({ code });
      decide(code, code === undefined);
    },
  });

  io.engine.on('connection', (connection: Socket['conn']) => {
    const address = clientAddress(connection.request as IncomingMessage, settings);
    connections.add(address, 1);
    connection.once('close', () => connections.add(address, -1));
  });
  io.on('connection', (socket) => {
    const address = clientAddress(socket.request, settings);
    const limit = limitPassed(context, connections, address, 0);
    const connection = { socket, writer: new SocketWriter(socket), address };
    serve(context, connection, limit ? Promise.resolve(refuse(limit)) : admit(context, connection));
  });
  metrics.gauge('sockets', 'Open sockets.', () => connections.total);
  return io;
}
