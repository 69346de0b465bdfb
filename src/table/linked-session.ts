import type { GameTypes } from '../core/game.ts';
import { accept, refuse, type Result } from '../core/refusal.ts';
import { listen, type Mirror } from './mirror.ts';
import type { Answer, Command } from './protocol.ts';
import type { Outcome, Session } from './session.ts';

/** The way from a session to its table: a function call, or a socket. */
export interface Link {
  request(command: Command): Promise<Answer>;
  record(): Promise<Result<string>>;
  close(): void;
}

export function linkedSession<T extends GameTypes>(mirror: Mirror, link: Link): Session<T> {
  const send = async (command: Command): Outcome => {
    if (mirror.snapshot.connection === 'closed') return mirror.snapshot.refusal ?? { code: 'closed' };
    const answer = await link.request(command);
    return answer.ok ? undefined : answer.refusal;
  };
  const session: Session = {
    getSnapshot: () => mirror.snapshot,
    subscribe: (listener) => listen(mirror.subscribers, listener),
    onStep: (listener) => listen(mirror.stepListeners, listener),
    onReaction: (listener) => listen(mirror.reactionListeners, listener),
    now: () => mirror.now(),
    async move(moves) {
      if (mirror.snapshot.info === null) await mirror.welcomed();
      return send({ type: 'move', moves, made: mirror.made });
    },
    answerFirst: (seat) => send({ type: 'first', seat }),
    sit: (name, seat) => send({ type: 'sit', name, seat }),
    leave: () => send({ type: 'leave' }),
    rename: (name) => send({ type: 'rename', name }),
    callStandIn: (seat) => send({ type: 'stand-in', seat }),
    takeSeatBack: () => send({ type: 'back' }),
    react: (reaction) => send({ type: 'react', reaction }),
    async rematch() {
      const refusal = await send({ type: 'rematch' });
      if (refusal) return { ok: false, refusal };
      const id = mirror.snapshot.info?.rematch;
      return id ? accept(id) : refuse('unavailable');
    },
    record: () => link.record(),
    arrange: (order) => send({ type: 'arrange', order }),
    addBot: (seat, level) => send({ type: 'bot', seat, level }),
    free: (seat) => send({ type: 'free', seat }),
    setOptions: (options) => send({ type: 'options', options }),
    setSettings: (settings) => send({ type: 'settings', settings }),
    start: () => send({ type: 'start' }),
    close() {
      link.close();
      mirror.setConnection('closed');
    },
  };
  // The table's game decides what its views are, and the caller says which game that is.
  return session as Session<T>;
}
