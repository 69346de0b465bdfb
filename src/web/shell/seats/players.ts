import i18next from 'i18next';
import { BOT_LEVELS } from '../../../bots/bot.ts';
import type { Ending, Game } from '../../../core/game.ts';
import type { Seat, Viewer } from '../../../core/seat.ts';
import type { SeatInfo } from '../../../table/protocol/info.ts';
import { distinctName, LONGEST_NAME } from '../../../table/protocol/names.ts';
import type { Player } from '../../ui/game-module.ts';
import { isolate } from '../../ui/i18n.ts';

const BOT_NAMES = ['olive', 'sesame', 'mint', 'apricot'] as const;

type Occupant = Pick<SeatInfo, 'seat' | 'kind' | 'name'>;

/** A person keeps the name that they chose, so a bot that would pass for one of the `people` gets a number. */
export function botName(seat: Seat, people: readonly string[] = []): string {
  return distinctName(i18next.t(`player.bots.${BOT_NAMES[(seat - 1) % BOT_NAMES.length]}`), people);
}

/** What to call whoever has one of the `seats`, in the current language. */
export function nameAmong(occupant: Occupant, seats: readonly Occupant[]): string {
  const people = seats.map(({ name }) => name);
  return occupant.kind === 'bot' ? botName(occupant.seat, people) : seatName(occupant);
}

/** The same, for a seat that no bot has. */
export function seatName({ seat, kind, name }: Occupant): string {
  if (name !== '') return name;
  return kind === 'open' ? i18next.t('player.open') : i18next.t('player.numbered', { seat });
}

/** "Lina, Sami and Noor", with each name isolated for direction. */
export function listNames(names: readonly string[]): string {
  return new Intl.ListFormat(i18next.language).format(names.map(isolate));
}

/** Alone on a device, nobody needs to give a name. */
export function localSeatName(occupant: Occupant, seats: readonly Occupant[], isShared: boolean): string {
  const isYou = occupant.kind === 'person' && occupant.name === '' && !isShared;
  return isYou ? i18next.t('player.you') : nameAmong(occupant, seats);
}

/** A record may name someone at any length, and a table has room for so much. */
function shorten(name: string): string {
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}

/** A record's players, called what they were called in play. It names a bot by its level. */
export function playersOf(names: readonly string[], ownSeats: readonly Seat[]): Player[] {
  const seats = names.map((given, index): Occupant => {
    const seat = index + 1;
    const isBot = !ownSeats.includes(seat) && BOT_LEVELS.some((level) => level === given);
    return { seat, kind: isBot ? 'bot' : 'person', name: shorten(given) };
  });
  return seats.map((occupant) => {
    const { seat, kind } = occupant;
    const isShared = ownSeats.length > 1 || !ownSeats.includes(seat);
    return { seat, name: localSeatName(occupant, seats, isShared), isBot: kind === 'bot', status: null };
  });
}

/** Whoever gave no name is called "You", which takes its own sentences wherever they are shown. */
function isCalledYou({ name }: Player): boolean {
  return name === i18next.t('player.you');
}

/** Who resigned, in a sentence, or nothing if nobody did. */
export function resignationOf(ending: Ending | undefined, players: readonly Player[]): string {
  if (ending?.kind !== 'resign') return '';
  const player = players[ending.seat - 1];
  return isCalledYou(player)
    ? i18next.t('result.youResigned')
    : i18next.t('result.resigned', { name: isolate(player.name) });
}

/** Who won, in a sentence. */
export function headlineOf(
  game: Game,
  options: object,
  winners: readonly Seat[],
  players: readonly Player[],
  you: Viewer,
): string {
  if (winners.length === 0) return i18next.t('result.abandoned');
  const sides = new Set(winners.map((seat) => game.sideOf(seat, { ...options, players: players.length })));
  const names = listNames(winners.map((seat) => players[seat - 1].name));
  if (sides.size > 1) return i18next.t('result.shared', { names });
  if (!winners.some((seat) => seat === you || isCalledYou(players[seat - 1])))
    return winners.length > 1 ? i18next.t('result.team', { names }) : i18next.t('result.one', { names });
  return winners.length > 1 ? i18next.t('result.yourTeam') : i18next.t('result.you');
}
