import { describe, expect, it } from 'vitest';
import { joinTable } from '../../src/client/remote-session.ts';
import { newDevice, ONE_ROUND, serve, SHORT_PARTY, sitAt, startGame, visit } from '../support/server.ts';
import { playToEnd, someMove, until } from '../support/sessions.ts';
import { unwrap } from '../support/unwrap.ts';

const seatOf = (session) => session.getSnapshot().seat;
const unseated = (session) => until(session, ({ seat }) => seat === null);

async function claim(address, token, device = newDevice()) {
  const session = await visit({ ...address, token }, device);
  await until(
    session,
    ({ own, connection }) => !own.isUnclaimed && connection === 'online' && session.seatToken() !== token,
  );
  return session;
}

describe('a link that the host makes', () => {
  it('works once, so the host cannot follow it, even into the rematch', async () => {
    const address = await (await serve()).table();
    const [lina] = await startGame(address);
    const token = unwrap(await lina.reissue(2));
    const sami = await claim(address, token);
    const spy = await visit({ ...address, token });
    expect([seatOf(sami), seatOf(spy), spy.isLinkDead()]).toEqual([2, null, true]);
    expect(seatOf(await visit(address, sami.device))).toBe(2);

    await sami.proposeEnding('resign');
    const next = { ...address, id: unwrap(await lina.rematch()) };
    expect((await visit({ ...next, token })).getSnapshot().own.keptSeat).toBeNull();
    expect((await visit(next, sami.device)).getSnapshot().own.keptSeat).toBe(2);
  });

  it('claimed only after the rematch was made, takes the kept seat with it', async () => {
    const address = await (await serve()).table();
    const [lina] = await startGame(address);
    const token = unwrap(await lina.reissue(2));
    await lina.proposeEnding('resign');
    const next = { ...address, id: unwrap(await lina.rematch()) };
    const earlySpy = await visit({ ...next, token });
    const sami = await claim(address, token);

    expect((await visit({ ...next, token })).getSnapshot().own.keptSeat).toBeNull();
    expect((await until(earlySpy, ({ own }) => own.keptSeat === null)).own.lost.how).toBe('rekeyed');
    expect((await visit(next, sami.device)).getSnapshot().own).toMatchObject({ keptSeat: 2, isUnclaimed: false });
  });

  it('costs the host no seat, and is not spent, when they open it in their own browser', async () => {
    const address = await (await serve()).table();
    const [lina] = await startGame(address);
    const token = unwrap(await lina.reissue(2));
    expect(seatOf(await visit({ ...address, token }, lina.device))).toBe(1);
    expect(seatOf(await claim(address, token))).toBe(2);
  });

  it('opened again by the one who used it, still leads to their seat', async () => {
    const address = await (await serve()).table();
    const token = unwrap(await (await startGame(address))[0].reissue(2));
    const again = await visit({ ...address, token }, (await claim(address, token)).device);
    expect([seatOf(again), again.isLinkDead()]).toEqual([2, false]);
  });
});

describe('a seat link', () => {
  it('opened without signal is still there for the next try', async () => {
    const server = await serve();
    const address = await server.table();
    const [, sami] = await startGame(address);
    await server.close();
    const device = newDevice();
    joinTable({ ...address, token: sami.seatToken() }, device).close();
    await server.again();
    expect(seatOf(await visit(address, device))).toBe(2);
  });

  it('shows on the first device, which can shut the other out', async () => {
    const address = await (await serve()).table();
    const [, sami] = await startGame(address);
    const token = sami.seatToken();
    const secondTab = await visit(address, sami.device);
    expect(secondTab.getSnapshot().own.otherDevices).toBe(0);
    secondTab.close();
    const other = await visit({ ...address, token });
    await until(sami, ({ own }) => own.otherDevices === 1);

    expect(await Promise.all([sami.shutOutOthers(), sami.shutOutOthers()])).toEqual([undefined, undefined]);
    expect((await unseated(other)).own.lost).toEqual({ seat: 2, how: 'rekeyed' });
    expect(seatOf(await visit({ ...address, token }))).toBeNull();
    expect(await sami.move([someMove(sami)])).toBeUndefined();
    expect(sami.getSnapshot().own.otherDevices).toBe(0);
  });

  it('is shut out without unseating the device’s own second tab', async () => {
    const address = await (await serve()).table();
    const [, sami] = await startGame(address);
    const secondTab = await visit(address, sami.device);
    await sami.shutOutOthers();
    expect(await secondTab.move([someMove(secondTab)])).toBeUndefined();
  });
});

describe('the proof', () => {
  it.each([
    ['the second device, in the same seat', 1, 1],
    ['the second device, in another seat', 1, 2],
    ['the first device', 0, 1],
  ])('passes on both devices after the seat is given up and taken again on %s', async (_, which, seat) => {
    const address = await (await serve()).table({ ...SHORT_PARTY, start: 'host' });
    const first = await sitAt(address, 'Lina');
    const devices = [first, await visit({ ...address, token: first.seatToken() })];
    const used = devices[which];
    await used.leave();
    await Promise.all(devices.map(unseated));
    await used.sit('Lina', seat);
    await used.addBot(3 - seat, 'easy');
    await used.start();
    await playToEnd(used);
    for (const device of devices) {
      await until(device, ({ info }) => info.status === 'finished');
      const { proof } = unwrap(await device.verify());
      expect(proof.contributions.map((each) => each.seat)).toEqual([seat]);
    }
  });

  it('passes for a player who gave up a seat in mid-game and took another', async () => {
    const address = await (await serve()).table({ ...ONE_ROUND, seats: ['open', 'open', 'easy', 'easy'] });
    const [lina, sami] = await startGame(address);
    await sami.leave();
    await lina.free(3);
    await sami.sit('Sami', 3);
    for (const player of [lina, sami]) await player.proposeEnding('abandon');
    expect(await sami.verify()).toMatchObject({ ok: true });
  });
});

describe('a move left unanswered', () => {
  const reopen = (address, device) => joinTable(address, device, { resendsMove: true });

  it('is made by the next session, and once however often it is sent', async () => {
    const server = await serve();
    const address = await server.table();
    const [lina] = await startGame(address);
    const before = reopen(address, lina.device);
    await until(before, ({ connection }) => connection === 'online');
    await server.close();
    const sending = before.move([someMove(before)]);
    before.close();
    expect(await sending).toEqual({ code: 'closed' });

    await server.again();
    const tabs = [reopen(address, lina.device), reopen(address, lina.device)];
    expect(await Promise.all(tabs.map((tab) => tab.resentMove))).toEqual([{ ok: true }, { ok: true }]);
    expect(tabs[0].getSnapshot().info.waiting).toEqual([2]);
    const later = reopen(address, lina.device);
    expect(await later.resentMove).toBeUndefined();
    for (const tab of [...tabs, later]) tab.close();
  });
});
