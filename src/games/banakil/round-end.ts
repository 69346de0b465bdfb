import { allSeats } from '../../core/seat.ts';
import { cardsOf } from './hand.ts';
import { meldCards } from './meld.ts';
import { sameSide, sideOf } from './options.ts';
import { scoreRound, totalPoints, winningSides, type RoundEnd, type RoundTally } from './score.ts';
import type { BanakilState, Showdown } from './state.ts';

function opponentsDown({ options, turn, down }: BanakilState): RoundTally['opponentsDown'] {
  const opponents = allSeats(options.players).filter((seat) => !sameSide(seat, turn, options));
  if (opponents.every((seat) => down[seat - 1])) return 'all';
  return opponents.some((seat) => down[seat - 1]) ? 'some' : 'none';
}

function tally(state: BanakilState, showdown: Showdown, end: RoundEnd): RoundTally {
  const { options } = state;
  const sides = state.scores.map(() => ({ melds: 0, hands: 0 }));
  for (const meld of showdown.melds) {
    sides[sideOf(meld.owner, options)].melds += totalPoints(meldCards(meld), options);
  }
  for (let seat = 1; seat <= options.players; seat++) {
    sides[sideOf(seat, options)].hands += totalPoints(showdown.hands[seat - 1], options);
  }
  const outSide = end === 'empty-deck' ? null : sideOf(state.turn, options);
  return { end, outSide, opponentsDown: opponentsDown(state), sides };
}

/** Scores the round that the seat whose turn it is has just ended. */
export function endRound(state: BanakilState, end: RoundEnd): void {
  const showdown: Showdown = { hands: state.hands.map(cardsOf), melds: state.melds.slice() };
  const round = scoreRound(tally(state, showdown, end), state.options);
  state.showdown = showdown;
  state.rounds = [...state.rounds, round];
  state.scores = state.scores.map((score, side) => score + round.sides[side].points);
  state.phase = winningSides(state.scores, state.rounds.length, state.options).length > 0 ? 'over' : 'deal';
}
