import { setTimeout as pause } from 'node:timers/promises';
import { loadBots } from '../../src/bots/catalogue.ts';
import { createTable } from '../../src/client/api.ts';
import type { RemoteSession } from '../../src/client/remote-session.ts';
import type { Random } from '../../src/core/random.ts';
import { parseRecord } from '../../src/core/record-reader.ts';
import type { Result } from '../../src/core/refusal.ts';
import { GAMES } from '../../src/games/catalogue.ts';
import type { NewTable } from '../../src/table/protocol/info.ts';
import { isAwaited, isFinished, until } from '../support/sessions.ts';
import { unwrap } from '../support/unwrap.ts';

const RETRY_MS = 200;
const ONE_DOUBLE_TAP_IN = 25;

/** At a table with a clock, the last person to sit never moves. */
export interface TablePlan extends NewTable {
  /** The first person to have made this many moves resigns. */
  readonly resignsAfter?: number;
}

export const TABLES: readonly TablePlan[] = [
  { game: 'banakil', options: { rounds: 1 }, seats: ['open', 'open', 'open', 'open'] },
  { game: 'banakil', options: { rounds: 1 }, seats: ['open', 'easy', 'open', 'easy'] },
  { game: 'banana-party', options: { bananas: 12 }, seats: ['open', 'open', 'open', 'open'] },
  { game: 'banana-party', options: { bananas: 12 }, seats: ['open', 'easy', 'open'] },
  { game: 'banana-party', options: { bananas: 1 }, seats: ['open', 'open'], turnSeconds: 1 },
  { game: 'banakil', seats: ['open', 'open'], resignsAfter: 12 },
];

/** Opening a table costs as much as dozens of moves, so most of a long storm's moves are made at these. */
export const LONG_TABLES: readonly TablePlan[] = [
  { game: 'banakil', options: { rounds: 3 }, seats: ['open', 'open', 'open', 'open'] },
  { game: 'banakil', options: { rounds: 4 }, seats: ['open', 'open'] },
  { game: 'banakil', options: { rounds: 6 }, seats: ['open', 'open'] },
];

export interface Ledger {
  games: number;
  /** Moves that people were told had been stored. */
  acknowledged: number;
  doubleTaps: number;
  botMoves: number;
  clockMoves: number;
  resignations: number;
  slowGames: number;
  tournaments: number;
  problems: string[];
}

export function newLedger(): Ledger {
  const moves = { acknowledged: 0, doubleTaps: 0, botMoves: 0, clockMoves: 0 };
  return { ...moves, games: 0, resignations: 0, slowGames: 0, tournaments: 0, problems: [] };
}

export async function persistently<Value>(call: () => Promise<Result<Value>>) {
  for (;;) {
    const result = await call();
    if (result.ok || !['unreachable', 'unavailable'].includes(result.refusal.code)) return result;
    await pause(RETRY_MS);
  }
}

/** Plays a seat to the end, now and then tapping twice. Gives the moves that were acknowledged. */
async function playSeat(session: RemoteSession, table: TablePlan, ledger: Ledger, random: Random) {
  const game = GAMES.find(({ id }) => id === table.game) ?? GAMES[0];
  const { easy } = (await loadBots(game.id)).levels;
  const acknowledged: string[] = [];
  for (;;) {
    const snapshot = await until(session, (now) => isAwaited(now) || isFinished(now));
    if (isFinished(snapshot)) return acknowledged;
    if (acknowledged.length === table.resignsAfter) {
      const refusal = await session.proposeEnding('resign');
      if (refusal || !isFinished(session.getSnapshot())) throw new Error(`resigning failed: ${refusal?.code}`);
      ledger.resignations++;
      return acknowledged;
    }
    const move = game.notation.formatMove(easy.choose({ ...snapshot, random }));
    const taps = random.below(ONE_DOUBLE_TAP_IN) === 0 ? 2 : 1;
    const refusals = await Promise.all(Array.from({ length: taps }, () => session.move([move])));
    ledger.doubleTaps += taps - 1;
    if (refusals.includes(undefined)) {
      acknowledged.push(move);
      ledger.acknowledged++;
    } else if (!table.turnSeconds) {
      throw new Error(`"${move}" was refused: ${refusals[0]?.code}`);
    }
  }
}

function isWithin(part: readonly string[], whole: readonly string[]) {
  let found = 0;
  for (const move of whole) if (move === part[found]) found++;
  return found === part.length;
}

/** The record must hold just what each seat was acknowledged, and be the very game that each was shown. */
async function audit(sessions: RemoteSession[], acknowledged: string[][], table: NewTable, ledger: Ledger) {
  const { record } = unwrap(parseRecord(unwrap(await persistently(sessions[0].record)), GAMES));
  const moves = record.entries.filter((entry) => entry.seat !== null);
  for (const [index, session] of sessions.entries()) {
    const { seat } = session.getSnapshot();
    const stored = moves
      .filter((entry) => entry.seat === seat)
      .map(({ move }) => record.game.notation.formatMove(move));
    const unasked = stored.length - acknowledged[index].length;
    if (!isWithin(acknowledged[index], stored)) throw new Error(`seat ${seat} lost a move`);
    if (unasked > 0 && !table.turnSeconds) throw new Error(`seat ${seat} has a move twice`);
    ledger.clockMoves += unasked;
    unwrap(await persistently(() => session.verify()));
  }
  ledger.botMoves += moves.filter(({ seat }) => table.seats?.[seat - 1] !== 'open').length;
}

/** One whole game through the real client, from sitting down to checking its record. Closes the sessions. */
export async function playAndAudit(sessions: RemoteSession[], table: TablePlan, ledger: Ledger, random: Random) {
  try {
    const refusals = await Promise.all(sessions.map((session, index) => session.sit(`Player ${index + 1}`)));
    if (refusals.some(Boolean)) throw new Error(`someone could not sit: ${JSON.stringify(refusals)}`);
    const sleeper = table.turnSeconds ? sessions.at(-1) : undefined;
    const acknowledged = sessions.map((session) =>
      session === sleeper ? until(session, isFinished).then(() => []) : playSeat(session, table, ledger, random),
    );
    await audit(sessions, await Promise.all(acknowledged), table, ledger);
    ledger.games++;
  } catch (error) {
    const id = sessions[0].getSnapshot().info?.id;
    throw new Error(`Table ${id} (${JSON.stringify(table)}): ${(error as Error).message}`, { cause: error });
  } finally {
    for (const session of sessions) session.close();
  }
}

export interface Lane {
  readonly server: string;
  readonly ledger: Ledger;
  readonly random: Random;
  /** A session that the storm closes if it has to give up. */
  join(id: string, clubSecret?: string): RemoteSession;
}

export async function playTable(lane: Lane, plan: TablePlan) {
  const { resignsAfter: _, ...table } = plan;
  const { id } = unwrap(await persistently(() => createTable(lane.server, table)));
  const sessions = (table.seats ?? []).filter((seat) => seat === 'open').map(() => lane.join(id));
  await playAndAudit(sessions, plan, lane.ledger, lane.random);
}
