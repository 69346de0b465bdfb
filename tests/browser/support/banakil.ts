import { expect, type Locator, type Page } from '@playwright/test';
import { groupHand } from '../../../src/bots/banakil/solver/arrange.ts';
import { parseMove } from '../../../src/core/entry.ts';
import { parseOptions } from '../../../src/core/options.ts';
import { formatCards, isWild, type Card } from '../../../src/games/banakil/card.ts';
import { banakil } from '../../../src/games/banakil/game.ts';
import { additionFault, addToMeld, meldCards, type Meld } from '../../../src/games/banakil/meld.ts';
import { ENDS, type BanakilMove, type Lay } from '../../../src/games/banakil/move.ts';
import { newMeldOf } from '../../../src/web/games/banakil/cards/meld-places.ts';
import { cards } from '../../rules/support/banakil-position.ts';
import { unwrap } from '../../support/unwrap.ts';
import { click, touch, untilAnswered, type Press } from './finger.ts';
import { wordsIn, type Translate } from './words.ts';

/** The corner of a card that no neighbour covers. */
export const CORNER = { position: { x: 11, y: 13 } };

/** No 2 goes in a set under these, so what they allow is legal at any table. */
const CAUTIOUS = unwrap(parseOptions(banakil.options, { 'twos-in-sets': 'no' }));

function facesIn(locator: Locator) {
  return locator.locator('[data-face]').evaluateAll((faces) => faces.map((face) => Number(face.dataset.face)));
}

/** Plays Banakil on a page as a person would: by looking at the cards, and clicking or tapping. */
export class BanakilTable {
  readonly page: Page;
  readonly #t: Translate;
  readonly press: Press;

  constructor(page: Page, { t = wordsIn('en'), press = click }: { t?: Translate; press?: Press } = {}) {
    this.page = page;
    this.#t = t;
    // A timed touch pauses by itself, and runs nothing in the page.
    this.press = press === touch ? press : untilAnswered(press);
  }

  get hand() {
    return this.page.locator('[data-drop="hand"]');
  }

  get discards() {
    return this.page.getByRole('toolbar', { name: this.#t('banakil:pile.discards') });
  }

  get deck() {
    return this.page.locator('button:has([data-deck])');
  }

  get ourSide() {
    return this.page.locator('[data-ours]');
  }

  /** Lay, Lay all or Go out, whichever it says. */
  get layButton() {
    return this.page.locator('[aria-keyshortcuts="L"]');
  }

  /** There while it is this player's move. */
  get myMove() {
    return this.page.locator('[data-mine]');
  }

  /** The button that leaves the first page of a finished round. */
  get roundEnd() {
    return this.button('round.toSheet');
  }

  button(key: string) {
    return this.page.getByRole('button', { name: this.#t(`banakil:${key}`), exact: true });
  }

  meld(number: number) {
    return this.page.locator(`[data-drop="meld"][data-key="${number}"]`);
  }

  /** Every copy of a card in the hand. */
  card(card: Card | string) {
    return this.hand.locator(`button:has([data-face="${typeof card === 'string' ? cards(card)[0] : card}"])`);
  }

  /** The discard whose taking brings so many cards. */
  discard(count: number) {
    return this.discards.locator(`button:nth-last-of-type(${count})`);
  }

  /** The cards shown in a place, from left to right, as the notation writes them. */
  async read(place: Locator) {
    return formatCards(await facesIn(place));
  }

  async select(wanted: readonly Card[] | string) {
    for (const card of typeof wanted === 'string' ? cards(wanted) : wanted) {
      await this.press(this.card(card).and(this.page.locator('[aria-pressed="false"]')).first(), CORNER);
    }
  }

  /** Makes moves, given as the notation writes them without the seat. Lays stay a draft until the discard. */
  async play(...moves: (BanakilMove | string)[]) {
    for (const given of moves) {
      const move = typeof given === 'string' ? unwrap(parseMove(banakil, given)) : given;
      await this.myMove.waitFor();
      if (move.type === 'draw') {
        await this.press(this.deck);
        await this.layButton.waitFor();
      } else if (move.type === 'take') {
        await this.press(this.discard(move.count), CORNER);
        await this.press(this.page.locator('[aria-keyshortcuts="T"]'));
      } else if (move.type === 'discard') {
        await this.select([move.card]);
        await this.press(this.button('button.discard'));
      } else {
        await this.#lay(move);
      }
    }
  }

  /** Waits for this player's move or for the round's end, and says whether it was the move. */
  async awaitTurn() {
    await expect(this.myMove.or(this.roundEnd).first()).toBeVisible();
    return !(await this.roundEnd.isVisible());
  }

  /** A sensible whole turn: draws, lays all that it can, and discards or goes out. */
  async playTurn() {
    await this.myMove.waitFor();
    const isOpening = !(await this.button('button.draw').isVisible()) && (await facesIn(this.discards)).length === 0;
    if (await this.button('button.draw').isVisible()) await this.play('draw');
    if (!isOpening) await this.#layAll();
    const left = await facesIn(this.hand);
    if (left.length === 0) await this.press(this.button('button.goOut'));
    else await this.play({ type: 'discard', card: left.find((card) => !isWild(card)) ?? left[0] });
  }

  /** Reads both pages of a finished round, which lets the game go on. */
  async readSheet() {
    await this.press(this.roundEnd);
    await this.press(this.button('round.next').or(this.button('round.toResult')));
  }

  /** Plays a turn or reads a sheet if the page asks for either, and says whether it did. It never waits for others. */
  async step() {
    if (await this.roundEnd.isVisible()) await this.readSheet();
    else if (await this.myMove.isVisible()) await this.playTurn();
    else return false;
    return true;
  }

  /** Plays this seat's turns until the round ends, and reads its sheet. */
  async playRound() {
    while (await this.awaitTurn()) await this.playTurn();
    await this.readSheet();
  }

  async #meldOnTable(number: number): Promise<Meld> {
    const label = (await this.meld(number).getAttribute('aria-label')) ?? '';
    const type = label.includes(this.#t('banakil:meld.set', { cards: '' })) ? 'set' : 'run';
    return newMeldOf({ type, cards: await facesIn(this.meld(number)) });
  }

  async #layAll() {
    for (const lay of groupHand(await facesIn(this.hand), CAUTIOUS).melds) await this.play(lay);
    const own = this.page.locator('[data-seat]').first();
    if ((await own.getByText(this.#t('banakil:seat.down'), { exact: true }).count()) === 0) return;
    const ours = await this.ourSide
      .getByRole('button')
      .evaluateAll((melds) => melds.map((meld) => Number(meld.dataset.key)));
    for (const meld of ours) {
      for (let add = await this.#addition(meld); add; add = await this.#addition(meld)) await this.play(add);
    }
  }

  async #addition(number: number) {
    const meld = await this.#meldOnTable(number);
    const adds = (await facesIn(this.hand)).flatMap((card) =>
      [undefined, ...ENDS].map((end) => ({ type: 'add' as const, meld: number, card, end })),
    );
    return adds.find(({ card, end }) => !additionFault(meld, card, end, CAUTIOUS));
  }

  async #lay(lay: Lay) {
    const isNew = 'cards' in lay;
    const result = isNew
      ? newMeldOf(lay)
      : addToMeld(await this.#meldOnTable(lay.meld), lay.card, 'end' in lay ? lay.end : undefined);
    await this.select(isNew ? lay.cards : [lay.card]);
    await this.press(isNew ? this.button('button.lay') : this.meld(lay.meld));
    const choices = this.page.getByRole('dialog').locator('button:has([data-face])');
    const laid = this.page.locator('[data-drop="hand"]:not(:has([aria-pressed="true"]))');
    await laid.or(choices).first().waitFor({ state: 'attached' });
    for (const choice of await choices.all()) {
      const label = (await choice.textContent()) ?? '';
      const isSwap = label.includes(this.#t('banakil:choice.own.swap').slice(0, 4));
      const isKind = !isNew || label.startsWith(this.#t(`banakil:choice.new.${lay.type}`));
      const looksRight = (await this.read(choice)) === formatCards(meldCards(result));
      if (lay.type === 'swap' ? isSwap : looksRight && isKind) return this.press(choice);
    }
    await expect(choices, 'none of the choices is the move').toHaveCount(0);
  }
}
