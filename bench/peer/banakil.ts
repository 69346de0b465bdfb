// Our Banakil rules as a boardgame.io game. Its players count from '0', where our seats count from 1.
import { chanceStream, type Proof } from '../../src/core/fairness.ts';
import { seededRandom } from '../../src/core/random.ts';
import type { BanakilMove } from '../../src/games/banakil/move.ts';
import type { BanakilOptions } from '../../src/games/banakil/options.ts';
import type { BanakilState } from '../../src/games/banakil/state.ts';
import { loadBuilt } from '../built.ts';
import { loadPeer } from './install.ts';

/** What decides every deal: any name, or the proof of a game that our server dealt. */
type Seed = string | Proof;

/** A match's `setupData`. */
export interface PeerSetup {
  readonly options: BanakilOptions;
  readonly seed: Seed;
}

/** What boardgame.io calls `G`. */
export interface PeerTable {
  readonly seed: Seed;
  readonly state: BanakilState;
}

interface Context {
  readonly G: PeerTable;
  readonly playerID: string;
  readonly events: { endTurn(): void };
}

const { banakil } = await loadBuilt<typeof import('../../src/games/banakil/game.ts')>('games/banakil/game.ts');
const { INVALID_MOVE } = loadPeer<{ INVALID_MOVE: string }>('boardgame.io/core');
const { original } = loadPeer<{ original: <Value>(draft: Value) => Value }>('immer');

function dealIfDue(state: BanakilState, seed: Seed): BanakilState {
  if (state.phase !== 'deal') return state;
  const round = state.rounds.length;
  const random =
    typeof seed === 'string' ? seededRandom(seed, round) : chanceStream(seed.seed, seed.contributions, round);
  banakil.applyChance(state, banakil.makeChance(state, random));
  return state;
}

/** The state in which the peer's match starts, for playing the same game elsewhere. */
export function dealtState({ options, seed }: PeerSetup): BanakilState {
  return dealIfDue(banakil.start(options), seed);
}

/** It works on a plain copy of the state, which spares the peer an Immer proxy on every read. */
function apply({ G, playerID, events }: Context, move: BanakilMove): PeerTable {
  const { seed, state: before } = original(G);
  const state = banakil.clone(before);
  banakil.apply(state, Number(playerID) + 1, move);
  if (dealIfDue(state, seed).turn !== before.turn) events.endTurn();
  return { seed, state };
}

function play(context: Context, move: BanakilMove): PeerTable | string {
  const view = banakil.view(original(context.G).state, Number(context.playerID) + 1);
  return banakil.check(view, move) ? INVALID_MOVE : apply(context, move);
}

const playerToMove = ({ G }: Context): number => G.state.turn - 1;

/** Its one move is `play`, which takes a `BanakilMove`. A client's `G` is its seat's `BanakilView`. */
export const peerBanakil = {
  name: 'banakil',
  disableUndo: true,
  setup: (_: unknown, setup: PeerSetup): PeerTable => ({ seed: setup.seed, state: dealtState(setup) }),
  moves: { play: { move: play, client: false } },
  turn: { order: { first: playerToMove, next: playerToMove } },
  endIf: ({ G }: Context) => (banakil.isOver(G.state) ? { scores: G.state.scores } : undefined),
  playerView: ({ G, playerID }: { G: PeerTable; playerID?: string | null }) =>
    banakil.view(G.state, playerID ? Number(playerID) + 1 : null),
};

/** The same game with no referee, to set beside our playouts, which have none. */
export const trustingPeerBanakil = { ...peerBanakil, moves: { play: { move: apply, client: false } } };
