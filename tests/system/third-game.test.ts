import { describe, expect, it } from 'vitest';
import { playSeries } from '../../src/bots/series.ts';
import { playContest } from '../../src/cli/arena/contest.ts';
import { parseRecord } from '../../src/core/record-reader.ts';
import { GAMES } from '../../src/games/catalogue.ts';
import { highCard, highCardBots } from '../support/high-card.ts';
import { serve, startGame } from '../support/server.ts';
import { isFinished, until } from '../support/sessions.ts';
import { unwrap } from '../support/unwrap.ts';

const games = [...GAMES, highCard];
const options = { players: 2, highest: 50 };
const { easy, random } = highCardBots.levels;

describe('a third game, known only through the contract', () => {
  it('is played on the server, with a bot, secrets, a restart and a fairness proof', async () => {
    const server = await serve({ games, bots: async () => highCardBots });
    const address = await server.table({
      game: 'high-card',
      options: { highest: 50 },
      seats: ['open', 'easy', 'open'],
    });
    const [lina, sami] = await startGame(address);
    expect(lina.getSnapshot().history).toEqual([expect.stringMatching(/^deal 1 \d+$/), 'deal 2 ?', 'deal 3 ?']);
    expect(await sami.move(['keep'])).toEqual({ code: 'not-your-turn' });
    expect(await lina.move(['draw'])).toBeUndefined();

    await server.close();
    await server.again();
    await until(sami, ({ info }) => info?.waiting[0] === 3);
    expect(await sami.move(['keep'])).toBeUndefined();
    const { info, view } = await until(lina, isFinished);

    expect(view).toMatchObject({ own: info?.result?.scores[0] });
    expect(unwrap(await lina.verify(games)).checked).toBeGreaterThanOrEqual(4);
    const { match } = unwrap(parseRecord(unwrap(await lina.record()), games));
    expect(match.standing()).toEqual(info?.result);
  });

  it('is measured in a paired series, where sense beats chance', () => {
    const { rivals } = playSeries({ game: highCard, options, bots: [easy, random], games: 1000, seed: 'third' });
    expect(rivals[0].winRate.low).toBeGreaterThan(0.5);
  });

  it('is played in the arena against an outside bot, with records that read back', async () => {
    const entrants = [{ name: 'easy', bot: easy }, { name: 'exec:node examples/bot.js' }];
    const firstSeats = [];
    for await (const played of playContest({
      game: highCard,
      options,
      entrants,
      games: 2,
      seed: 'third',
      keepsRecords: true,
    })) {
      const { match, record } = unwrap(parseRecord(played.record ?? '', games));
      expect(match.isOver).toBe(true);
      firstSeats.push(record.names[0]);
    }
    expect(firstSeats).toEqual(entrants.map(({ name }) => name));
  });
});
