import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { openPostgres } from '../../src/server/store/postgres.ts';
import { SqlStore } from '../../src/server/store/sql-store.ts';
import { unwrap } from '../support/unwrap.ts';
import { hasPostgres, startPostgres } from '../support/postgres.ts';
import { ONE_ROUND, serve, SHORT_PARTY, sitAt, visit } from '../support/server.ts';
import { isAwaited, playToEnd, someMove, until } from '../support/sessions.ts';

describe.runIf(hasPostgres())('several nodes', () => {
  let postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.stop());

  /** Nodes started at the same moment on an empty database, and one person at the table through each. */
  async function cluster(table, names = ['Lina', 'Sami']) {
    const databaseUrl = await postgres.newDatabase();
    const nodes = await Promise.all(names.map(() => serve({ databaseUrl })));
    const { id } = await nodes[0].table(table);
    const players = [];
    for (const [index, name] of names.entries()) players.push(await sitAt({ server: nodes[index].url, id }, name));
    await Promise.all(players.map((player) => until(player, ({ info }) => info.status === 'playing')));
    return { databaseUrl, nodes, id, players };
  }

  it('serve one game between them, to its end', async () => {
    const { players } = await cluster({ ...ONE_ROUND, seats: ['open', 'easy', 'open', 'easy'] });
    const made = await Promise.all(players.map((player) => playToEnd(player)));
    const [record, sameRecord] = (await Promise.all(players.map((player) => player.record()))).map(unwrap);
    expect(sameRecord).toBe(record);
    expect(record.match(/(?<=^3 ).*/gm)).toEqual(made[1]);
    for (const player of players) expect((await player.verify()).ok).toBe(true);
  });

  it('count four hangs sent to four nodes in the same instant', async () => {
    const { players } = await cluster({ ...SHORT_PARTY, seats: Array(4).fill('open') }, ['A', 'B', 'C', 'D']);
    expect(await Promise.all(players.map((each) => each.move([someMove(each)])))).toEqual(Array(4).fill(undefined));
    await Promise.all(players.map((player) => until(player, ({ history }) => history.length === 5)));
  });

  it('share reactions, and who is away', async () => {
    const { nodes, id, players } = await cluster(SHORT_PARTY);
    const [lina, sami] = players;
    await until(lina, ({ info }) => !info.seats[1].isAway);
    const heard = new Promise((resolve) => lina.onReaction((...said) => resolve(said)));
    await sami.react('hello');
    expect(await heard).toEqual([2, 'hello']);

    await nodes[1].close();
    await until(lina, ({ info }) => info.seats[1].isAway);
    expect((await visit({ server: nodes[0].url, id }, sami.device)).getSnapshot().seat).toBe(2);
  });

  it('find a move whose node died between its commit and its hint', async () => {
    const { databaseUrl, id, players } = await cluster(SHORT_PARTY);
    const deadNode = new SqlStore(await openPostgres(databaseUrl));
    onTestFinished(() => deadNode.close());
    const event = { type: 'played', by: 'person', entries: [`2 ${someMove(players[1])}`] };
    const row = { seq: (await deadNode.read(id, 0)).length, at: Date.now(), event };
    await deadNode.append(id, row, { status: 'playing', isListed: false, dueAt: null });
    expect((await until(players[0], ({ history }) => history.length === 2)).history[1].type).toBe('hang');
  });

  it('ride out a crash of the database, with a move sent meanwhile', async () => {
    const { nodes, players } = await cluster(SHORT_PARTY);
    const [lina, sami] = players;
    const health = async () => (await fetch(`${nodes[0].url}/healthz`)).status;
    await postgres.crash();
    const hang = lina.move([someMove(lina)]);
    await until(lina, ({ refusal }) => refusal?.code === 'unavailable');
    expect(await health()).toBe(503);

    await postgres.resume();
    expect(await hang).toBeUndefined();
    expect(isAwaited(lina.getSnapshot())).toBe(false);
    await Promise.all([playToEnd(lina), playToEnd(sami)]);
    expect((await sami.verify()).ok).toBe(true);
    await expect.poll(health, { timeout: 60_000 }).toBe(200);
  });
});
