import i18next from 'i18next';
import { beforeAll, expect, it } from 'vitest';
import { banakil } from '../../../games/banakil/game.ts';
import ar from '../../../locales/ar/app.json';
import en from '../../../locales/en/app.json';
import { headlineOf, playersOf, resignationOf } from './players.ts';

beforeAll(() => i18next.init({ resources: { en: { app: en }, ar: { app: ar } }, defaultNS: 'app' }));

it.each([
  ['en', 'You win!', 'You resigned.'],
  ['ar', 'مبروك، ربحت!', 'انسحبت من اللعبة.'],
])('speaks to a player with no name in %s, in a picture for others too', async (language, won, resigned) => {
  await i18next.changeLanguage(language);
  const players = playersOf(['', 'easy'], [1]);
  expect(headlineOf(banakil, {}, [1], players, null)).toBe(won);
  expect(resignationOf({ kind: 'resign', seat: 1 }, players)).toBe(resigned);
});
