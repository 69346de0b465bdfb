import { setTimeout as pause } from 'node:timers/promises';
import { loadBots } from '../../src/bots/catalogue.ts';
import { createTable } from '../../src/client/api.ts';
import { joinTable, type RemoteSession } from '../../src/client/remote-session.ts';
import type { OptionInput } from '../../src/core/options.ts';
import { pick, seededRandom } from '../../src/core/random.ts';
import { parseRecord } from '../../src/core/record-reader.ts';
import type { GameRecord } from '../../src/core/record.ts';
import { banakil, type Banakil } from '../../src/games/banakil/game.ts';
import { previewMove } from '../../src/games/banakil/view.ts';
import { isFinished, until } from '../../tests/support/sessions.ts';
import { unwrap } from '../../tests/support/unwrap.ts';

const SEATS = [1, 2, 3, 4];
const AT_ONCE = 25;
const { easy } = (await loadBots(banakil.id)).levels;
const random = seededRandom('bench');

export function anyOf(nodes: readonly string[]): string {
  return pick(nodes, random);
}

export function choose(view: Banakil['view']): Banakil['move'] {
  return easy.choose({ view, history: [], random }) as Banakil['move'];
}

function restOfTurn(view: Banakil['view']): Banakil['move'][] {
  const move = choose(view);
  if (move.type === 'draw' || move.type === 'discard') return [move];
  const after = previewMove(view, move);
  return after.hand.length === 0 ? [move] : [move, ...restOfTurn(after)];
}

/** Four sockets at one Banakil table, on either server. */
export interface BenchTable {
  readonly isOver: boolean;
  /** Makes the next move, waits until all four have heard, and gives the milliseconds that its answer took. */
  move(): Promise<number>;
  close(): void;
}

/** Played through the product's own client, by `easy` in every seat, one move to a request. */
export class OurTable implements BenchTable {
  readonly #sessions: RemoteSession<Banakil>[];

  constructor(sessions: RemoteSession<Banakil>[]) {
    this.#sessions = sessions;
  }

  static async open(server: string, options: OptionInput = {}): Promise<OurTable> {
    const { id } = unwrap(await createTable(server, { game: banakil.id, options }));
    const sessions = SEATS.map(() => joinTable<Banakil>({ server, id }));
    await Promise.all(sessions.map((session, index) => session.sit(`Player ${SEATS[index]}`, SEATS[index])));
    await Promise.all(sessions.map((session) => until(session, ({ view }) => view)));
    return new OurTable(sessions);
  }

  get isOver(): boolean {
    return isFinished(this.#sessions[0].getSnapshot());
  }

  move(): Promise<number> {
    return this.#send((view) => [choose(view)]);
  }

  /** The pick-up, and then all the rest as one batch. */
  async turn(): Promise<void> {
    if (this.#sessions[0].getSnapshot().view?.phase === 'pick-up') await this.move();
    await this.#send(restOfTurn);
  }

  async #send(plan: (view: Banakil['view']) => Banakil['move'][]): Promise<number> {
    const [turn] = this.#sessions[0].getSnapshot().info?.waiting ?? [];
    const mover = this.#sessions[turn - 1];
    const { view, history } = mover.getSnapshot();
    const moves = view ? plan(view).map((move) => banakil.notation.formatMove(move)) : [];
    const sent = performance.now();
    const refusal = await mover.move(moves);
    const milliseconds = performance.now() - sent;
    if (refusal) throw new Error(`"${moves.join()}" was refused: ${refusal.code}`);
    await Promise.all(this.#sessions.map((session) => until(session, (now) => now.history.length > history.length)));
    return milliseconds;
  }

  async record(): Promise<GameRecord<Banakil>> {
    const text = unwrap(await this.#sessions[0].record());
    return unwrap(parseRecord(text, [banakil])).record as GameRecord<Banakil>;
  }

  close(): void {
    for (const session of this.#sessions) session.close();
  }
}

/** A few at a time, as people would arrive. */
export async function openMany<Table>(
  count: number,
  open: (index: number) => Promise<Table>,
  atOnce = AT_ONCE,
): Promise<Table[]> {
  const tables: Table[] = [];
  while (tables.length < count) {
    const indexes = Array.from({ length: Math.min(atOnce, count - tables.length) }, (_, at) => tables.length + at);
    tables.push(...(await Promise.all(indexes.map(open))));
  }
  return tables;
}

export interface Pace {
  /** From one of a table's moves to its next. With 0, each follows as soon as the last is heard. */
  readonly everyMs: number;
  readonly moves: number;
}

/** Each table makes its moves, starting at a random moment of the first interval. Gives every answer's time. */
export async function play(tables: readonly BenchTable[], { everyMs, moves }: Pace): Promise<number[]> {
  const times: number[] = [];
  const lanes = tables.map(async (table) => {
    const start = performance.now() + random.below(everyMs + 1);
    for (let made = 0; made < moves && !table.isOver; made++) {
      if (everyMs > 0) await pause(Math.max(0, start + made * everyMs - performance.now()));
      times.push(await table.move());
    }
  });
  await Promise.all(lanes);
  return times;
}
