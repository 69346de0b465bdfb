import { beforeAll, describe, expect, it } from 'vitest';
import { formatEntry, parseMove } from '../../src/core/entry.ts';
import type { Entry } from '../../src/core/game.ts';
import { Match } from '../../src/core/match.ts';
import { pick, seededRandom, type Random } from '../../src/core/random.ts';
import { parseRecord } from '../../src/core/record-reader.ts';
import { formatRecord } from '../../src/core/record.ts';
import { allSeats } from '../../src/core/seat.ts';
import { GAMES } from '../../src/games/catalogue.ts';
import { explainRefusal } from '../../src/locales/refusal-words.ts';
import { playThrough } from './support/playthrough.ts';
import { PROBES } from './support/probes.ts';
import { unwrap } from '../support/unwrap.ts';

const json = JSON.stringify;

it('covers every game in the catalogue', () => {
  expect(PROBES.map((probe) => probe.game)).toEqual(GAMES);
});

describe.each(PROBES.map((probe) => ({ id: probe.game.id, probe })))('$id', ({ probe }) => {
  const { game } = probe;
  let matches: Match[];

  beforeAll(async () => {
    matches = await Promise.all(Array.from({ length: probe.games }, (_, seed) => playThrough(probe, seed)));
  });

  /** A copy of the state with one more entry. */
  function advance(state: unknown, entry: Entry) {
    const next = game.clone(state);
    if (entry.seat === null) game.applyChance(next, entry.chance);
    else game.apply(next, entry.seat, entry.move);
    return next;
  }

  /** One position in `every`, with the entry that came next and where to find it again. */
  function* steps(every = 1) {
    for (const [seed, { options, entries }] of matches.entries()) {
      let state = game.start(options);
      for (const [index, entry] of entries.entries()) {
        const next = advance(state, entry);
        const where = `seed ${seed}, before entry ${index + 1}`;
        if ((seed + index) % every === 0) yield { state, entry, next, where, players: options.players };
        state = next;
      }
    }
  }

  function nearMiss(text: string, random: Random) {
    const words = text.split(' ');
    const replacement = random.below(4) === 0 ? [] : [pick(probe.words, random)];
    return parseMove(game, words.toSpliced(random.below(words.length + 1), random.below(2), ...replacement).join(' '));
  }

  it('reaches every rare path', () => {
    const reached = new Set<string>();
    for (const { next } of steps()) {
      for (const [name, isReached] of Object.entries(probe.rarePaths)) if (isReached(next)) reached.add(name);
    }
    expect(reached).toEqual(new Set(Object.keys(probe.rarePaths)));
  });

  it('neither makes nor loses a piece', () => {
    for (const { next, where } of steps()) {
      const { found, expected } = probe.census(next);
      expect(found, where).toBe(expected);
    }
  });

  it('ends with winners, and with nobody awaited', () => {
    for (const match of matches) {
      expect(match.standing()).toMatchObject({ finished: true, waiting: [] });
      expect(match.standing().winners).not.toEqual([]);
      expect(match.legal()).toEqual([]);
    }
  });

  it('has moves for the awaited seats and for nobody else', () => {
    for (const { state, where, players } of steps(3)) {
      const able = [...allSeats(players), null].filter((seat) => game.legal(game.view(state, seat)).length > 0);
      expect(able, where).toEqual(game.waiting(state));
    }
  });

  it('lists a move once, and exactly when the check lets it in', () => {
    const random = seededRandom('near misses');
    const verdicts = new Set<boolean>();
    for (const { state, entry, where, players } of steps(7)) {
      if (entry.seat === null) continue;
      const played = game.notation.formatMove(entry.move);
      const view = game.view(state, random.below(5) === 0 ? 1 + random.below(players) : entry.seat);
      const legal = game.legal(view);
      const listed = legal.map((move) => game.notation.formatMove(move));
      expect(new Set(listed).size, where).toBe(listed.length);
      expect(
        legal.filter((move) => game.check(view, move)),
        where,
      ).toEqual([]);
      for (let tries = 0; tries < 30; tries++) {
        const move = nearMiss(pick([played, ...listed], random), random);
        if (!move.ok) continue;
        const text = game.notation.formatMove(move.value);
        const isLegal = game.check(view, move.value) === undefined;
        expect(listed.includes(text), `${where}: ${text}`).toBe(isLegal);
        verdicts.add(isLegal);
      }
    }
    expect(verdicts.size).toBe(2);
  });

  it('changes nothing on a refusal, and has words for it in both languages', () => {
    const random = seededRandom('refusals');
    const refusals = new Map();
    for (const played of matches) {
      const match = new Match(game, played.options);
      for (const entry of played.entries) {
        const seat = entry.seat !== null && random.below(2) === 0 ? entry.seat : random.below(6);
        const move = nearMiss(formatEntry(game, entry).replace(/^\d /, ''), random);
        const wrong = move.ok ? { seat, move: move.value } : pick(played.entries, random);
        const refusal = match.check(wrong) && match.play(wrong);
        if (refusal) refusals.set(refusal.code, refusal);
        expect(match.play(entry)).toBeUndefined();
      }
      expect(match.entries).toEqual(played.entries);
      expect(match.view(1)).toEqual(played.view(1));
    }
    expect(refusals.size).toBeGreaterThan(8);
    for (const [code, refusal] of refusals) {
      const [english, arabic] = [explainRefusal(refusal, 'en'), explainRefusal(refusal, 'ar')];
      expect(new Set([code, english, arabic]).size, code).toBe(3);
      expect(english + arabic).not.toContain('{{');
    }
  });

  it('replays a record to what live play gave, and writes it back the same', () => {
    for (const match of matches) {
      const text = formatRecord({ game, options: match.options, names: ['لينا'], proof: [], entries: match.entries });
      const replayed = unwrap(parseRecord(text, GAMES));
      expect(formatRecord(replayed.record)).toBe(text);
      expect(replayed.match.standing()).toEqual(match.standing());
      expect(json(replayed.match.view(1))).toBe(json(match.view(1)));
      const retell = (each: Match) => each.history(2).flatMap((told) => game.notation.formatTold(told));
      expect(retell(replayed.match)).toEqual(retell(match));
    }
  });

  it('gives views that survive JSON, and that neither later moves nor moves on a copy change', () => {
    for (const { state, entry, where } of steps(5)) {
      const before = json(state);
      const copy = game.clone(state);
      const view = game.view(copy, 1);
      const sent = JSON.parse(json(view));
      if (entry.seat === null) game.applyChance(copy, entry.chance);
      else game.apply(copy, entry.seat, entry.move);
      expect(view, where).toEqual(sent);
      expect(json(state), where).toBe(before);
    }
  });

  it('lets seats that are awaited together move in either order', () => {
    const random = seededRandom('orders');
    for (const { state, entry, where } of steps()) {
      const seat = game.waiting(state).find((each) => each !== entry.seat);
      if (seat === undefined) continue;
      const other = { seat, move: pick(game.legal(game.view(state, seat)), random) };
      expect(game.check(game.view(advance(state, entry), seat), other.move), where).toBeUndefined();
      expect(advance(advance(state, entry), other), where).toEqual(advance(advance(state, other), entry));
    }
  });

  it('sends a viewer the same when all that they cannot know is changed', () => {
    const random = seededRandom('secrets');
    const sent = (state: unknown, entry: Entry, viewer: number | null) =>
      json([game.view(state, viewer), game.tell(state, entry, viewer)]);

    /** The same public act in the changed world. Where seats move at once they move in secret, so any move will do. */
    function twinOf(entry: Entry, changed: unknown, viewer: number | null): Entry | undefined {
      if (entry.seat === null) return { seat: null, chance: game.makeChance(changed, random) };
      const view = game.view(changed, entry.seat);
      const isSecret = game.notation.formatMove(entry.move).startsWith('hang') && entry.seat !== viewer;
      if (isSecret) return { seat: entry.seat, move: pick(game.legal(view), random) };
      return game.check(view, entry.move) ? undefined : entry;
    }

    let compared = 0;
    for (const { state, entry, next, where, players } of steps()) {
      const viewer = pick([...allSeats(players), null], random);
      const changed = game.clone(state);
      probe.scramble(changed, viewer, random);
      expect(json(game.view(changed, viewer)), where).toBe(json(game.view(state, viewer)));
      const twin = twinOf(entry, changed, viewer);
      if (!twin || probe.reveals(next, entry, viewer) || json(changed) === json(state)) continue;
      expect(sent(advance(changed, twin), twin, viewer), where).toBe(sent(next, entry, viewer));
      compared++;
    }
    expect(compared).toBeGreaterThan(500);
  });
});
