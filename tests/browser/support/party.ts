import { expect, type Locator, type Page } from '@playwright/test';

/** A record of Banana Party: its options, such as `players 3`, then its entries. */
export function partyRecord(options: readonly string[], ...entries: string[]): string {
  return ['game banana-party', ...options.map((option) => `option ${option}`), ...entries].join('\n');
}

/** Two players have hung their monkeys, and seat 1 is to roll. */
export const HUNG = ['first 1', '1 hang A1=1 A3=1 B2=2 B4=2', '2 hang A2=2 A5=1 B3=1 B4=2'];

/** Plays Banana Party in English, through real clicks on what a screen reader would find. */
export class PartyTable {
  readonly page: Page;
  #turns = 0;

  constructor(page: Page) {
    this.page = page;
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  limb(name: string): Locator {
    return this.button(new RegExp(`^Limb ${name}`));
  }

  get die(): Locator {
    return this.button('Roll the die');
  }

  get tray(): Locator {
    return this.page.getByRole('group', { name: 'Monkeys to hide' }).getByRole('button');
  }

  /** The limbs on which the player's own monkeys are to be seen. */
  get monkeys(): Locator {
    return this.button(/your monkey/);
  }

  get curtain(): Locator {
    return this.button('It’s me, show me');
  }

  get celebration(): Locator {
    return this.page.getByText('Banana party!', { exact: true });
  }

  /** Shown whenever the player has something to do, or the game is over. */
  get cue(): Locator {
    return this.page.locator('[data-next]').or(this.curtain).or(this.celebration).first();
  }

  async hang(...limbs: string[]) {
    for (const limb of limbs) await this.limb(limb).click();
    await this.button('Done').click();
  }

  /** Does whatever the table is asking for, going round the limbs in order so that every monkey is found. */
  async act() {
    const wanted = this.page.locator('[data-next]');
    const count = await wanted.count();
    if (count === 0) await this.cue.click();
    else if (await this.button('Surprise me').isVisible()) {
      await this.button('Surprise me').click();
      await this.button('Done').click();
    } else await wanted.nth(this.#turns++ % count).click();
  }

  async playToEnd() {
    for (;;) {
      await this.cue.waitFor({ state: 'attached', timeout: 60_000 });
      if ((await this.celebration.count()) > 0) return;
      await this.act();
    }
  }

  async expectSaid(words: string) {
    await expect(this.page.getByRole('log').getByText(new RegExp(words.replaceAll(' ', '\\W+'))).last()).toBeAttached();
  }
}
