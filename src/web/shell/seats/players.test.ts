import i18next from 'i18next';
import { beforeAll, expect, it, vi } from 'vitest';
import arabic from '../../../locales/ar/app.json';
import english from '../../../locales/en/app.json';
import { nameAmong, playersOf } from './players.ts';

// It reads the browser's settings as it loads, and names need none of it.
vi.mock('../../ui/i18n.ts', () => ({}));

beforeAll(() => i18next.init({ resources: { en: { translation: english }, ar: { translation: arabic } } }));

it.each([
  ['en', 'Lina', 'Simsim'],
  ['en', 'Simsim', 'Simsim 2'],
  ['en', 'SIMSIM', 'Simsim 2'],
  ['ar', 'سمسم', 'سمسم 2'],
  ['ar', 'Simsim', 'سمسم'],
])('in %s, calls the bot beside %s “%s”, at the table and in its record', async (language, person, bot) => {
  await i18next.changeLanguage(language);
  const seats = [
    { seat: 1, kind: 'person', name: person },
    { seat: 2, kind: 'bot', name: '' },
  ];
  expect(seats.map((each) => nameAmong(each, seats))).toEqual([person, bot]);
  expect(playersOf([person, 'easy'], []).map(({ name }) => name)).toEqual([person, bot]);
});
