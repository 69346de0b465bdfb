import type { Match } from '../core/match.ts';
import { pick, seededRandom } from '../core/random.ts';
import { accept } from '../core/refusal.ts';
import type { Seat } from '../core/seat.ts';
import { answerFirst, played, start, type Decision } from './decide.ts';
import type { BotDuty, Duty } from './duties.ts';
import type { Play } from './play.ts';
import type { TablePorts } from './ports.ts';
import type { TableState } from './state.ts';

const RETRY_MS = 1000;
/** The node that wrote the last row goes on. The others step in only if it has not, and so seldom think twice. */
const FOLLOWER_LAG_MS = 1000;

export interface Conditions {
  readonly isWatched: boolean;
  readonly isFollower: boolean;
}

type Commit = (decide: () => Decision) => Promise<unknown>;

/** Carries out a table's duties as they fall due: starting the game, bots' moves and timeouts. */
export class Steward {
  readonly #state: TableState;
  readonly #ports: TablePorts;
  readonly #commit: Commit;
  readonly #histories = new Map<Seat, unknown[]>();
  #current: { readonly label: string; cancel(): void } | undefined;

  constructor(state: TableState, ports: TablePorts, commit: Commit) {
    this.#state = state;
    this.#ports = ports;
    this.#commit = commit;
  }

  get isBusy(): boolean {
    return this.#current !== undefined;
  }

  /** Call it after each entry. */
  note(match: Match): void {
    for (const [seat, history] of this.#histories) history.push(match.lastTold(seat));
  }

  /** Drops whatever was planned, unless it is this same duty. */
  plan(duty: Duty | undefined, conditions?: Conditions): void {
    const label = duty && JSON.stringify([duty, this.#state.play?.match.entries.length]);
    if (label === this.#current?.label) return;
    this.#current?.cancel();
    this.#current = undefined;
    if (!duty || !label) return;

    const lag = conditions?.isFollower && duty.kind !== 'resume' ? FOLLOWER_LAG_MS : 0;
    // A bot's delay is for those who watch. It thinks meanwhile, so that the time it takes says nothing of its cards.
    const at = duty.kind === 'bot' && !conditions?.isWatched ? this.#state.times.lastAt : duty.at;
    const ready = duty.kind === 'bot' && lag === 0 ? this.#prepare(duty) : undefined;
    this.#schedule(duty, label, at + lag - this.#ports.clock.now(), ready);
  }

  #schedule(duty: Duty, label: string, wait: number, ready?: Promise<() => Decision>): void {
    const { clock, observer } = this.#ports;
    const perform = async (): Promise<void> => {
      try {
        const decide = await (ready ?? this.#prepare(duty));
        await this.#commit(() => (this.#current === current ? decide() : accept(null)));
      } catch (error) {
        observer.failed?.(this.#state.id, error);
      }
      // Had it been done, a new duty would have taken its place.
      if (this.#current === current) this.#schedule(duty, label, RETRY_MS, ready);
    };
    const current = { label, cancel: clock.after(Math.max(0, wait), () => void perform()) };
    this.#current = current;
  }

  async #prepare(duty: Duty): Promise<() => Decision> {
    const state = this.#state;
    if (duty.kind === 'resume') return () => accept({ type: 'resumed' });
    if (duty.kind === 'pick-first') return () => answerFirst(state, null);
    const { play } = state;
    if (!play || !('seat' in duty)) return () => start(state);

    const { seat } = duty;
    const seed = `${state.created.botSeed}/${seat}/${play.made[seat - 1]}`;
    const choice = await this.#think(play, duty, seed);
    return () => {
      const chosen = choice && play.tryEntries([{ seat, move: choice.move }]);
      if (chosen?.ok) return played(duty.kind, chosen);
      // A broken bot must not hold up the people at its table.
      if (chosen)
        this.#ports.observer.failed?.(state.id, new Error(`A bot's move is refused: ${chosen.refusal.code}.`));
      const move = pick(state.game.legal(play.match.view(seat)), seededRandom(seed));
      return played(duty.kind, play.tryEntries([{ seat, move }]));
    };
  }

  async #think({ match }: Play, { seat, level }: BotDuty, seed: string): Promise<{ move: unknown } | undefined> {
    const history = this.#histories.get(seat) ?? match.history(seat);
    this.#histories.set(seat, history);
    try {
      const task = { game: match.game.id, level, view: match.view(seat), history: history.slice(), seed };
      const move = await this.#ports.runBot(task);
      // Spelling it out throws on anything that is not a move at all.
      match.game.notation.formatMove(move);
      return { move };
    } catch (error) {
      if (this.isBusy) this.#ports.observer.failed?.(this.#state.id, error);
      return undefined;
    }
  }
}
