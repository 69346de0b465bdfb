import {
  banakilCase,
  banakilFixture,
  banakilRecord,
  followedBy,
  lateRound,
  MID_ROUND,
} from '../support/banakil-records.ts';
import { BanakilTable, CORNER } from '../support/banakil.ts';
import { openLocalGame } from '../support/local-game.ts';
import { makeTable, sit } from '../support/online.ts';
import { openApp } from '../support/storage.ts';
import type { Screen, Visit } from './screen.ts';

async function sitAt({ page, t }: Visit, record: string) {
  await openLocalGame(page, record);
  const table = new BanakilTable(page, { t });
  await table.awaitTurn();
  return table;
}

async function endEarly(visit: Visit, how: 'resign' | 'abandon') {
  const { page, t } = visit;
  await sitAt(visit, lateRound('rulebook'));
  for (const key of ['settings.title', 'ending.open']) await page.getByRole('button', { name: t(key) }).click();
  await page.getByRole('radio', { name: t(`ending.${how}`) }).check();
  await page.getByRole('button', { name: t('ending.confirm') }).click();
  await page.getByRole('button', { name: t('result.share') }).waitFor();
}

const DOWN = banakilRecord(followedBy(MID_ROUND, '1 draw; 1 run 5H 6H 7H'));
const FINISHED = banakilCase('banakil-whole-game');

const STATES: Record<string, (visit: Visit) => Promise<unknown>> = {
  async take(visit) {
    const table = await sitAt(visit, banakilRecord(MID_ROUND));
    await table.discard(3).click(CORNER);
  },
  async drawn(visit) {
    await (await sitAt(visit, banakilRecord(MID_ROUND))).play('take 3');
  },
  async draft(visit) {
    const table = await sitAt(visit, DOWN);
    await table.play('set AS AH AD');
    await table.button('button.arrange').click();
    await table.button('arrange.by.melds').click();
    await table.select('QD');
  },
  async late(visit) {
    await (await sitAt(visit, lateRound('rulebook'))).button('button.hint').click();
    await visit.page.getByRole('button', { name: visit.t('common.close') }).waitFor();
  },
  async log(visit) {
    await sitAt(visit, lateRound('rulebook'));
    await visit.page.getByRole('button', { name: visit.t('table.log') }).click();
  },
  async 'lay-all'(visit) {
    const table = await sitAt(visit, banakilRecord(MID_ROUND));
    await table.play('take 3');
    await table.button('button.layAll').click();
  },
  traditional: (visit) => sitAt(visit, lateRound('traditional')),
  'traditional-sums': (visit) => sitAt(visit, banakilCase('traditional-whole-game', 84)),
  alone: (visit) => sitAt(visit, banakilCase('traditional-four-alone', 24)),
  async 'alone-sheet'(visit) {
    await (await sitAt(visit, banakilCase('traditional-four-alone'))).roundEnd.click();
  },
  async result(visit) {
    await (await sitAt(visit, FINISHED)).readSheet();
    await visit.page.getByRole('dialog').waitFor();
  },
  resigned: (visit) => endEarly(visit, 'resign'),
  abandoned: (visit) => endEarly(visit, 'abandon'),
  async 'free-wilds'(visit) {
    const hands = { 1: '2C 5D 6D 7D', 2: 'QS' };
    const moves = '2 discard QS; 1 draw; 1 run 2C 5D 6D';
    const table = await sitAt(
      visit,
      banakilRecord({ opener: 2, options: { players: 2, wilds: 'free' }, hands, moves }),
    );
    await table.play('add 1 7D');
  },
  async choice(visit) {
    const table = await sitAt(visit, DOWN);
    await table.select('AS JK 2S');
    await table.button('button.lay').click();
  },
  async arrange(visit) {
    await (await sitAt(visit, DOWN)).button('button.arrange').click();
  },
  async hint(visit) {
    await (await sitAt(visit, DOWN)).button('button.hint').click();
    await visit.page.getByRole('button', { name: visit.t('common.close') }).waitFor();
  },
  'round-end': (visit) => sitAt(visit, FINISHED),
  async sheet(visit) {
    await (await sitAt(visit, FINISHED)).roundEnd.click();
  },
  async watching({ page, t, newDevice }) {
    const path = await makeTable(page, { game: 'banakil', seats: ['open', 'easy', 'easy', 'easy'] });
    const player = new BanakilTable(await newDevice());
    await sit(player.page, path, 'Abdulrahman Alkhatib');
    await player.awaitTurn();
    await openApp(page, path);
    await new BanakilTable(page, { t }).deck.waitFor();
  },
  async rules({ page }) {
    await openApp(page, '/rules/banakil');
    await page.getByRole('figure').first().waitFor();
  },
  async welcome({ page }) {
    await openApp(page, '/learn/banakil');
    await page.getByRole('dialog').waitFor();
  },
  async guide(visit) {
    await STATES.welcome(visit);
    const table = new BanakilTable(visit.page, visit);
    await table.button('guide.start').click();
    await table.play('draw');
  },
  'crowded-2': (visit) => sitAt(visit, banakilFixture('crowded-2')),
  'crowded-3': (visit) => sitAt(visit, banakilFixture('crowded-3')),
  'crowded-4': (visit) => sitAt(visit, banakilFixture('crowded-4')),
  'crowded-melds': (visit) => sitAt(visit, banakilFixture('crowded-melds')),
};

const SAMPLED = ['choice', 'round-end'];

export const BANAKIL_SCREENS: readonly Screen[] = Object.entries(STATES).map(([name, open]) => ({
  name: `banakil-${name}`,
  isSampled: SAMPLED.includes(name),
  async open(visit) {
    await open(visit);
  },
}));
