/** Seats count from 1, as in the notation. A list with one item a seat is read at `seat - 1`. */
export type Seat = number;

/** Whoever is looking: a seat, or `null` for a spectator. */
export type Viewer = Seat | null;

export function allSeats(players: number): Seat[] {
  const seats: Seat[] = [];
  for (let seat = 1; seat <= players; seat++) seats.push(seat);
  return seats;
}

export function nextSeat(seat: Seat, players: number): Seat {
  return seat === players ? 1 : seat + 1;
}

export function previousSeat(seat: Seat, players: number): Seat {
  return seat === 1 ? players : seat - 1;
}

export function isSeat(seat: number, players: number): boolean {
  return Number.isInteger(seat) && seat >= 1 && seat <= players;
}
