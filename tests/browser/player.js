// What a person does at the page, and what they see there.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

/** The book's small example. Of its three first moves, only 1-0 with 1-1 wins. */
export const SMALL_TOWER = '#v=1&game=tower&columns=100021-110222';
export const CENTRAL = '#v=1&game=peg&rows=2xxx-2xxx-xxxxxxx-xxxoxxx-xxxxxxx-2xxx-2xxx&end=d4';
/** The Cross, which has two solutions. They begin d3-b3 and d3-f3. */
export const CROSS = '#v=1&game=peg&rows=2ooo-2oxo-ooxxxoo-oooxooo-oooxooo-2ooo-2ooo&end=d4';
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Retries an assertion until it holds. */
export async function eventually(assertion) {
  const deadline = Date.now() + 20_000;
  for (;;) {
    try {
      return await assertion();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(20);
    }
  }
}

export class Player {
  /** Every request to the API, as its route and its body. */
  requests = [];

  constructor(page) {
    this.page = page;
    page.on('request', (request) => {
      const route = new URL(request.url()).pathname;
      if (/^\/(tower|peg)\//.test(route)) this.requests.push({ route, body: request.postDataJSON() });
    });
  }

  async open(fragment = '') {
    await this.page.goto(`/${fragment}`);
    await this.sees('#left', /\d/);
  }

  /** Waits until the element is visible with this text. */
  sees(selector, expected) {
    return eventually(async () => {
      const element = this.page.locator(selector);
      assert.ok(await element.isVisible(), `${selector} is not visible`);
      const text = (await element.innerText()).trim();
      if (expected instanceof RegExp) assert.match(text, expected);
      else assert.equal(text, expected);
    });
  }

  press(name) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  choose(label, option) {
    const scope = this.page.locator('dialog[open], body:not(:has(dialog[open])) main');
    return scope.getByRole('combobox', { name: label, exact: true }).selectOption({ label: option });
  }

  /** Clicks tiles such as `10`, or holes such as `d4`. */
  async pick(...pieces) {
    for (const piece of pieces) await this.page.click(`#table :is([data-tile="${piece}"], [data-hole="${piece}"])`);
  }

  /** Asks for a hint, and plays what the board then points at. */
  async followHint() {
    await this.press('Hint');
    await this.sees('#message', /^Hint: /);
    const pointed = await this.page
      .locator('#table')
      .evaluate((table) =>
        ['.hinted', '.hole.from', '.hole.to']
          .flatMap((selector) => [...table.querySelectorAll(selector)])
          .map(({ dataset }) => dataset.tile ?? dataset.hole),
      );
    assert.equal(pointed.length, 2);
    await this.pick(...pointed);
  }

  tiles() {
    return this.page.locator('.tile:not(.gone)').evaluateAll((tiles) => tiles.map((tile) => tile.dataset.tile));
  }

  pegs() {
    return this.page.locator('#peg .filled').evaluateAll((holes) => holes.map((hole) => hole.dataset.hole));
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Calls the API directly, to have something independent of the page to compare it with. */
  async ask(route, data) {
    const response = await this.page.request.fetch(route, data && { method: 'POST', data });
    assert.ok(response.ok(), await response.text());
    return response.json();
  }
}
