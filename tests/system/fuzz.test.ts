import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { explainRefusal } from '../../src/locales/refusal-words.ts';
import { metric, ONE_ROUND, openData, rawSocket, serve, startGame } from '../support/server.ts';
import { isAwaited, playToEnd } from '../support/sessions.ts';

const UNLIMITED = { maxMovesPerMinute: 1e9, maxRequestsPerMinute: 1e9, maxTablesPerHour: 1e9 };
const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 222, numRuns });

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: 'binary', maxLength: 12 }),
  fc.constantFrom(-1, 0, 1.5, 2 ** 53, '__proto__', 'constructor', [], {}, JSON.parse('{"__proto__":{"isHost":true}}')),
);
const mostly = (valid) => fc.oneof({ weight: 5, arbitrary: valid }, { weight: 1, arbitrary: junk });
const seat = fc.integer({ min: 1, max: 5 });
const word = fc.constantFrom(...'draw take run set add swap discard deal | 1 2 99 JK 2H 7S low'.split(' '));
const move = fc.oneof(
  fc.constantFrom('draw', 'take 1', 'discard 7S'),
  fc.array(word, { maxLength: 4 }).map((words) => words.join(' ')),
);

/** Near enough to real requests to get past the schema, most of the time. */
function requests(...types) {
  const request = fc.record({
    id: mostly(fc.uuid()),
    type: mostly(fc.constantFrom(...types)),
    moves: mostly(fc.array(move, { minLength: 1, maxLength: 3 })),
    made: mostly(fc.nat(1)),
    seat: mostly(seat),
    name: mostly(fc.string({ unit: 'grapheme' })),
    order: mostly(fc.array(seat, { maxLength: 4 })),
    level: mostly(fc.constant('easy')),
    key: mostly(fc.constant('a'.repeat(32))),
    reaction: mostly(fc.constant('wow')),
    options: mostly(fc.dictionary(fc.constantFrom('players', 'target', 'ace', '__proto__'), mostly(seat))),
    settings: mostly(fc.record({ hints: mostly(fc.boolean()) })),
  });
  return sample(mostly(request), 700);
}

async function gameUnderWay() {
  const server = await serve(UNLIMITED);
  const address = await server.table(ONE_ROUND);
  const players = await startGame(address);
  const { store } = await openData(server.data);
  const log = await store.read(address.id, 0);
  async function expectUnharmed() {
    expect(await store.read(address.id, 0)).toEqual(log);
    expect(await metric(server.url, 'errors_total')).toBe(0);
    await Promise.all(players.map((player) => playToEnd(player)));
    expect((await players[0].verify()).ok).toBe(true);
  }
  return { address, players, expectUnharmed };
}

/** Every refusal is one that a player can be told in words. */
function codesOf(answers) {
  const refusals = answers.filter(({ ok }) => !ok).map(({ refusal }) => refusal);
  for (const refusal of refusals) expect(explainRefusal(refusal)).not.toBe(refusal.code);
  return new Set(refusals.map(({ code }) => code));
}

describe('seeded fuzzing', () => {
  const HOSTS = ['arrange', 'bot', 'free', 'reissue', 'options', 'settings'];

  it('of requests from a spectator and from a player out of turn gets answers, and changes no game', async () => {
    const { address, players, expectUnharmed } = await gameUnderWay();
    const waiting = players.find((player) => !isAwaited(player.getSnapshot()));
    const [spectator, player] = [await rawSocket(address), await rawSocket(address, { token: waiting.seatToken() })];
    const answers = await Promise.all([
      ...requests('move', 'sit', 'leave', 'rename', 'react', 'start', ...HOSTS).map(spectator.ask),
      ...requests('move', 'move', 'first', 'stand-in', 'back', 'rematch', 'start', 'arrange', 'options').map(
        player.ask,
      ),
    ]);
    const reached = ['bad-request', 'not-seated', 'seat-taken', 'stale-move', 'not-your-turn', 'unknown-move'];
    expect([...codesOf(answers)]).toEqual(expect.arrayContaining(reached));
    await expectUnharmed();
  });

  it('of a host’s requests leaves a table that opens again just as it was', async () => {
    const server = await serve(UNLIMITED);
    const address = await server.table({ game: 'banakil', start: 'host' });
    const { ask } = await rawSocket(address);
    const answers = await Promise.all(requests('sit', 'sit', 'rename', 'leave', ...HOSTS).map(ask));
    expect(codesOf(answers).size).toBeGreaterThan(5);
    expect(answers.filter(({ ok }) => ok).length).toBeGreaterThan(50);
    expect(await metric(server.url, 'errors_total')).toBe(0);

    const summary = async () => (await fetch(`${server.url}/api/tables/${address.id}`)).json();
    const before = await summary();
    await server.close();
    await server.again();
    await expect.poll(summary, { timeout: 60_000 }).toEqual(before);
  });

  it('of handshakes, raw frames and HTTP bodies changes no game', async () => {
    const { address, expectUnharmed } = await gameUnderWay();
    const handshakes = fc.record(
      { table: junk, token: junk, have: fc.oneof(junk, fc.record({ seat: junk, entries: junk })) },
      { requiredKeys: [] },
    );
    for (const auth of sample(handshakes, 40)) {
      const { first, socket } = await rawSocket(address, auth);
      expect(['welcome', 'refused']).toContain(first.type);
      socket.close();
    }

    const kinds = fc.constantFrom('', '0', '0/other,', '1', '2', '21', '31', '4', '51-', '599999-', '9');
    const payloads = fc.oneof(junk, fc.tuple(fc.constantFrom('request', 'hint', 'error', 'disconnect', {}), junk));
    for (const [kind, payload] of sample(fc.tuple(kinds, payloads), 80)) {
      const { socket, ask } = await rawSocket(address);
      socket.io.engine.write(kind + JSON.stringify(payload));
      // Either answered or cut off, and either way the frame has been dealt with.
      await ask(null).catch(() => undefined);
      socket.close();
    }

    const bodies = fc.record(
      { game: mostly(fc.constant('banakil')), options: junk, seats: junk, turnSeconds: junk },
      { requiredKeys: ['game'] },
    );
    for (const body of sample(mostly(bodies), 100)) {
      const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
      expect([201, 400]).toContain((await fetch(`${address.server}/api/tables`, init)).status);
    }
    await expectUnharmed();
  });
});
