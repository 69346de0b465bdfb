import { allSeats, type Seat } from '../../../core/seat.ts';
import { formatJungle, formatLimb, junglesOf, limbOf, neighbourBehind } from '../../../games/banana-party/limb.ts';
import type { Jungle, Limb } from '../../../games/banana-party/limb.ts';
import type { PartyView } from '../../../games/banana-party/view.ts';
import { paint, paintSide } from '../ink.ts';
import { heading, INDENT, padEnd, padStart, widest } from '../layout.ts';
import type { Scene } from '../scene.ts';

const WALL_WIDTH = 32;
const LIMB_WIDTH = 9;
/** The places of a wall's limbs, like the five on a die. 0 is foliage. */
const WALL_ROWS = [
  [1, 0, 2],
  [0, 3, 0],
  [4, 0, 5],
];
const LONGEST_BAR = 20;
const SCORE_WIDTH = 2;

/** A curled-up monkey, and how many bananas it carries. */
function drawMonkey(bananas: number): string {
  return paint(`@${bananas}`, 'black', 'bgYellowBright');
}

function drawLimb(limb: Limb, { hanging }: PartyView): string {
  const monkey = hanging.find((each) => each.limb === limb);
  const branch = paint(monkey ? '══' : '════', 'yellow');
  return `${paint(formatLimb(limb), 'bold')} ${branch}${monkey ? drawMonkey(monkey.bananas) : ''}`;
}

function drawWall(jungle: Jungle, seat: Seat, view: PartyView, { t, names }: Scene): string[] {
  const name = names[neighbourBehind(seat, jungle, view.options.players) - 1];
  const leaves = (text: string): string => paint(text, 'green');
  const edge = '─'.repeat(WALL_WIDTH - 2);
  const rows = WALL_ROWS.map((places) => {
    const limbs = places.map((place) => padEnd(place ? drawLimb(limbOf(jungle, place), view) : '', LIMB_WIDTH));
    return `${leaves('│')}   ${limbs.join('')}${leaves('│')}`;
  });
  const title = ` ${t('party.wall', { jungle: formatJungle(jungle), name })}`;
  return [padEnd(title, WALL_WIDTH), leaves(`╭${edge}╮`), ...rows, leaves(`╰${edge}╯`)];
}

function drawWalls(seat: Seat, view: PartyView, scene: Scene): string[] {
  const [left, right] = junglesOf(seat, view.options.players).map((jungle) => drawWall(jungle, seat, view, scene));
  return left.map((line, row) => INDENT + line + INDENT.repeat(2) + right[row]);
}

/** Each player's name and bananas, as a bar and a figure. */
function drawBananas({ gangs }: PartyView, { names }: Scene): string[] {
  const most = Math.max(...gangs.map(({ bananas }) => bananas));
  const scale = Math.min(1, LONGEST_BAR / most);
  return gangs.map(({ bananas }, index) => {
    const name = padEnd(paintSide(names[index], index), widest(names));
    const bar = padEnd(paint(')'.repeat(Math.round(bananas * scale)), 'yellow', 'bold'), Math.min(most, LONGEST_BAR));
    return `${name}  ${padStart(String(bananas), SCORE_WIDTH)} ${bar}`;
  });
}

function drawFacts(seat: Seat, { gangs }: PartyView, { t, notes }: Scene): string {
  const { fallen } = gangs[seat - 1];
  const facts = [
    fallen.length > 0 ? t('party.fallen', { monkeys: fallen.map(drawMonkey).join(' ') }) : '',
    notes[seat - 1] ? paint(notes[seat - 1], 'dim') : '',
  ];
  return facts.filter(Boolean).join(' · ');
}

export function drawTable(view: PartyView, scene: Scene): string[] {
  const bananas = drawBananas(view, scene);
  const players = allSeats(view.options.players).map(
    (seat) => `${seat === view.turn ? '▸' : ' '} ${bananas[seat - 1]}  ${drawFacts(seat, view, scene)}`,
  );
  const walls = view.seat === null ? [] : ['', ...drawWalls(view.seat, view, scene)];
  return [heading(scene.t('party.supply', { count: view.supply })), ...players, ...walls];
}

export function drawScores(view: PartyView, scene: Scene): string[] {
  return [heading(scene.t('party.bananasWon')), ...drawBananas(view, scene).map((line) => INDENT + line)];
}
