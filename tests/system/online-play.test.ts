import { describe, expect, it, vi } from 'vitest';
import { loadBots } from '../../src/bots/catalogue.ts';
import { fetchRecord } from '../../src/client/api.ts';
import { joinTable } from '../../src/client/remote-session.ts';
import { parseRecord } from '../../src/core/record-reader.ts';
import { GAMES } from '../../src/games/catalogue.ts';
import { unwrap } from '../support/unwrap.ts';
import { metric, newDevice, ONE_ROUND, serve, SHORT_PARTY, sitAt, startGame, visit } from '../support/server.ts';
import { isAwaited, isFinished, playToEnd, someMove, until } from '../support/sessions.ts';

const seatKey = (address) => `bananakil.seat.${address.id}`;

describe('a game over sockets', () => {
  it.each([ONE_ROUND, SHORT_PARTY])('of $game is played to its end, and proves itself fair to all', async (table) => {
    const address = await (await serve()).table({ ...table, seats: ['open', 'easy', 'open', 'easy'] });
    const spectator = await visit(address);
    const steps = [];
    spectator.onStep((step) => steps.push(step));
    const players = await startGame(address);
    await Promise.all([...players.map((player) => playToEnd(player)), until(spectator, isFinished)]);

    const { record, match } = unwrap(parseRecord(unwrap(await spectator.record()), GAMES));
    expect(record.names).toEqual(['Lina', 'easy', 'Sami', 'easy']);
    for (const viewer of [...players, spectator]) {
      const { seat, view, history, info } = viewer.getSnapshot();
      expect({ view, history }).toEqual({ view: match.view(seat), history: match.history(seat) });
      expect(info.result).toEqual(match.standing());
      const { proof } = unwrap(await viewer.verify());
      expect(proof.contributions.map((each) => each.seat)).toEqual([1, 3]);
    }
    expect(steps.map(({ told }) => told)).toEqual(match.history(null));
  });

  it.each([
    ['commitment', 'f'.repeat(64), 'proof-other-commitment'],
    ['contribution', 'f'.repeat(64), 'proof-contribution-left-out'],
    ['botSeats', [2], 'proof-extra-contribution'],
  ])('is checked against the %s that the device itself kept', async (field, value, code) => {
    const address = await (await serve()).table();
    const [lina, sami] = await startGame(address);
    await Promise.all([playToEnd(lina), playToEnd(sami)]);
    const kept = JSON.parse(lina.device.getItem(seatKey(address)));
    expect(kept[field]).toBeDefined();
    lina.device.setItem(seatKey(address), JSON.stringify({ ...kept, [field]: value }));
    expect(await lina.verify()).toMatchObject({ ok: false, refusal: { code } });
  });

  it('keeps its record secret until it is over', async () => {
    const address = await (await serve()).table();
    await startGame(address);
    expect((await fetch(`${address.server}/api/tables/${address.id}/record`)).status).toBe(409);
    expect(await fetchRecord(address.server, address.id)).toEqual({ ok: false, refusal: { code: 'not-finished' } });
  });

  it('has a rematch in one tap each, in the same seats, under a fresh commitment', async () => {
    const address = await (await serve()).table({ ...SHORT_PARTY, seats: ['open', 'easy', 'open'] });
    const [lina, sami] = await startGame(address);
    await Promise.all([playToEnd(lina), playToEnd(sami)]);
    const ids = (await Promise.all([sami.rematch(), lina.rematch()])).map(unwrap);
    expect(ids[0]).toBe(ids[1]);

    const next = { ...address, id: ids[0] };
    expect(await (await visit(next)).sit('Stranger')).toEqual({ code: 'table-full' });
    const again = [await visit(next, sami.device), await visit(next, lina.device)];
    await Promise.all(again.map((player) => playToEnd(player)));
    expect(again.map((player) => player.getSnapshot().seat)).toEqual([3, 1]);
    const [before, after] = [unwrap(await sami.verify()), unwrap(await again[0].verify())];
    expect(after.commitment).not.toBe(before.commitment);
    expect(after.proof.contributions).toHaveLength(2);
    expect(after.proof.contributions[0]).not.toEqual(before.proof.contributions[0]);
  });
});

describe('a seat', () => {
  it('comes back after a reload, and shows as away meanwhile', async () => {
    const address = await (await serve()).table(ONE_ROUND);
    const [lina, sami] = await startGame(address);
    const { view } = lina.getSnapshot();
    lina.close();
    await until(sami, ({ info }) => info.seats[0].isAway);
    expect((await visit(address, lina.device)).getSnapshot()).toMatchObject({ seat: 1, view });
    await until(sami, ({ info }) => !info.seats[0].isAway);
  });

  it('reconnects on waking from a sleep, and only then', async () => {
    const [lina] = await startGame(await (await serve()).table());
    lina.wake();
    expect(lina.getSnapshot().connection).toBe('online');
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_000);
    lina.wake();
    clock.mockRestore();
    expect(lina.getSnapshot().connection).toBe('reconnecting');
    expect(await lina.move([someMove(lina)])).toBeUndefined();
  });

  it('moves to another device by its private link, and stays there after a reload', async () => {
    const address = await (await serve()).table();
    const [lina] = await startGame(address);
    const phone = await visit({ ...address, token: lina.seatToken() });
    expect(phone.getSnapshot().seat).toBe(1);
    expect((await visit(address, phone.device)).getSnapshot().seat).toBe(1);
  });

  it('is reissued by the host, which the table is told, and the old link stops working', async () => {
    const address = await (await serve()).table(ONE_ROUND);
    const [lina, sami] = await startGame(address);
    expect(await sami.reissue(1)).toMatchObject({ refusal: { code: 'host-only' } });
    const token = unwrap(await lina.reissue(2));

    const { view, info } = await until(sami, ({ seat }) => seat === null);
    expect(view.hand).toEqual([]);
    expect(info.notices).toMatchObject([{ kind: 'link-reissued', seat: 2 }]);
    expect((await visit({ ...address, token: sami.seatToken() })).getSnapshot().seat).toBeNull();
    expect((await visit({ ...address, token }, sami.device)).getSnapshot().seat).toBe(2);
    expect((await visit({ ...address, token }, lina.device)).getSnapshot().seat).toBe(1);
  });

  it('is not taken by merely opening the invitation', async () => {
    const address = await (await serve()).table();
    const { info, seat } = (await visit(address)).getSnapshot();
    expect([seat, ...info.seats.map(({ kind }) => kind)]).toEqual([null, 'open', 'open']);
  });

  it('lasts as long as the page where storage is blocked', async () => {
    const address = await (await serve()).table({ ...SHORT_PARTY, seats: ['open', 'easy'] });
    const fail = () => {
      throw new Error('blocked');
    };
    const lina = await visit(address, { ...newDevice(), getItem: fail, setItem: fail });
    await lina.sit('Lina');
    await playToEnd(lina);
    expect((await lina.verify()).ok).toBe(true);
  });
});

describe('a move', () => {
  it('happens once on a double tap', async () => {
    const [lina] = await startGame(await (await serve()).table());
    const hang = someMove(lina);
    expect(await Promise.all([lina.move([hang]), lina.move([hang])])).toEqual([undefined, { code: 'stale-move' }]);
    expect(lina.getSnapshot().history).toHaveLength(2);
  });

  it('counts when four hangs are sent in the same instant', async () => {
    const address = await (await serve()).table({ ...SHORT_PARTY, seats: Array(4).fill('open') });
    const players = await startGame(address, ['A', 'B', 'C', 'D']);
    expect(await Promise.all(players.map((each) => each.move([someMove(each)])))).toEqual(Array(4).fill(undefined));
    await until(players[0], ({ history }) => history.length === 5);
  });

  it('is made, or refused out loud, when sent while connecting', async () => {
    const address = await (await serve()).table();
    const [lina] = await startGame(address);
    const [reloaded, lost] = [joinTable(address, lina.device), joinTable({ ...address, id: 'nowhere' })];
    const outcomes = await Promise.all([reloaded.move([someMove(lina)]), lost.move(['roll'])]);
    expect(outcomes).toEqual([undefined, { code: 'no-such-table' }]);
    reloaded.close();
  });
});

describe('a restart', () => {
  it('shows as reconnecting, loses nothing, and tells each entry exactly once', async () => {
    const server = await serve();
    const address = await server.table({ ...ONE_ROUND, seats: ['open', 'easy'] });
    const lina = await visit(address);
    const indices = [];
    lina.onStep(({ index }) => indices.push(index));
    await lina.sit('Lina');
    await playToEnd(lina, { most: 3 });
    await until(lina, isAwaited);
    await server.close();
    await until(lina, ({ connection }) => connection === 'reconnecting');

    const moveMadeOffline = lina.move([someMove(lina)]);
    await server.again();
    expect(await moveMadeOffline).toBeUndefined();
    await playToEnd(lina);
    expect(indices).toEqual([...lina.getSnapshot().history.keys()]);
    expect((await lina.verify()).ok).toBe(true);
  });

  it('lets bots carry on with nobody there', async () => {
    const server = await serve({ bots: () => new Promise(() => {}) });
    const address = await server.table({ ...SHORT_PARTY, seats: ['easy', 'easy'] });
    await server.close();
    const { url } = await server.again({ bots: loadBots });
    await expect.poll(() => metric(url, 'entries_total'), { timeout: 60_000 }).toBeGreaterThan(5);
    expect((await until(await visit(address), isFinished)).info.result.winners).not.toEqual([]);
  });

  it('lets the turn clock carry on', async () => {
    const server = await serve();
    const address = await server.table({ ...SHORT_PARTY, seats: ['open', 'easy'], turnSeconds: 1 });
    const lina = await sitAt(address, 'Lina');
    await until(lina, isAwaited);
    await server.close();
    await server.again({ clockGrace: 0 });
    const { info } = await until(lina, (snapshot) => snapshot.info.notices.length > 0);
    expect(info.notices).toMatchObject([{ kind: 'timed-out', seat: 1 }]);
  });
});
