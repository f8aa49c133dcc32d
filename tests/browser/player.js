// What a person does at the page, and what they see there.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

/** The book's small example. Of its three first moves, only 1-0 with 1-1 wins. */
export const SMALL_TOWER = '#v=1&game=tower&columns=100021-110222';
export const CENTRAL = '#v=1&game=peg&rows=2xxx-2xxx-xxxxxxx-xxxoxxx-xxxxxxx-2xxx-2xxx&end=d4';
/** The Cross, which has two solutions. They begin d3-b3 and d3-f3. */
export const CROSS = '#v=1&game=peg&rows=2ooo-2oxo-ooxxxoo-oooxooo-oooxooo-2ooo-2ooo&end=d4';
export const LOST = {
  /** Played to its end. The sixth move leaves four tiles stuck. */
  tower:
    '#v=1&game=tower&columns=46316655566251-06255023004304-44614136303322-11021253450142' +
    '&moves=4604-3143-0600-2522-2333-5030-5111-6242-6636-4101-5545',
  /** Its one jump loses weight that the end hole needs. */
  pagoda: '#v=1&game=peg&rows=2ooo-2oxo-oooxxoo-ooxxxoo-ooxoxxo-2ooo-2ooo&end=f4&moves=e5g5',
  /** It has no moves to review, and no game from the usual start leads to it. */
  entered: '#v=1&game=peg&rows=2xoo-2ooo-xoooooo-ooxxooo-oooxxoo-2ooo-2ooo',
};
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Long enough for a loaded machine: only a failing test waits this long. */
export const PATIENCE_MS = 60_000;

const DOUBLE_TAP_MS = 420;

/** Retries an assertion until it holds. */
export async function eventually(assertion) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await assertion();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(20);
    }
  }
}

/** Runs in the page. It gives each search ten times as long, so that a loaded machine does not make it "not known". */
export function stretchTimeLimits() {
  const [realFetch, timeout] = [window.fetch, AbortSignal.timeout];
  const stretch = (body) => body?.replace(/(?<="time_limit_ms":)\d+/, (limit) => Math.min(10 * limit, 30_000));
  window.fetch = (url, init) => realFetch(url, init && { ...init, body: stretch(init.body) });
  AbortSignal.timeout = (delay) => timeout.call(AbortSignal, 10 * delay);
}

export class Player {
  /** Every request to the API, as its route and its body. */
  requests = [];
  #tappedAt = -Infinity;

  constructor(page) {
    this.page = page;
    page.on('request', (request) => {
      const route = new URL(request.url()).pathname;
      if (/^\/(tower|peg)\//.test(route)) this.requests.push({ route, body: request.postDataJSON() });
    });
  }

  async open(fragment = '') {
    await this.page.goto(`./${fragment}`);
    await this.sees('#left', /\d/);
  }

  /** The same person in another tab. */
  async newTab(fragment) {
    const other = new Player(await this.page.context().newPage());
    await other.open(fragment);
    return other;
  }

  async reload() {
    await this.page.reload();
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

  /** A test scrolls faster than any finger, so without a pause two taps could be one double tap. */
  async tap(selector) {
    await sleep(Math.max(0, this.#tappedAt + DOUBLE_TAP_MS - performance.now()));
    await this.page.tap(selector);
    this.#tappedAt = performance.now();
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

  /** A quick way to a later position: the clicks are made inside the page, which takes no frames. */
  async followHints(count) {
    for (let move = 0; move < count; move += 1) {
      await this.page.evaluate(() => document.querySelector('#hint').click());
      await this.sees('#message', /^Hint: /);
      await this.page.evaluate(() => {
        const pointed = ['.hinted', '.hole.from', '.hole.to'].flatMap((kind) => [
          ...document.querySelectorAll(`#table ${kind}`),
        ]);
        for (const piece of pointed.filter((each) => each.checkVisibility())) piece.click();
      });
    }
  }

  /** Clears a series' game, or plays the first moves of that, with no help from the page. */
  async winShuffle(seed, count = Infinity) {
    const { moves } = await this.ask('/tower/solve', await this.ask(`/tower/deal?seed=${seed}`));
    await this.page.evaluate(
      (line) => line.forEach((tile) => document.querySelector(`#table [data-tile="${tile}"]`).click()),
      moves.slice(0, count).flatMap(({ tiles }) => tiles.map(({ tile }) => tile.join(''))),
    );
  }

  async beginSeries(seed) {
    await this.page.fill('#tower-seed', seed);
    await this.press('Series of ten');
    await this.sees('#seed', `Seed ${seed}-1`);
  }

  resume(text) {
    return this.page.locator('#recent-games button', { hasText: text }).click();
  }

  async openEditor(fragment) {
    await this.open(fragment);
    await this.press('Enter a position');
  }

  /** Pastes through the clipboard, as a person would. */
  async paste(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.fill('#paste', '');
    await this.page.press('#paste', 'ControlOrMeta+V');
  }

  /** The text of the choice that a list shows. */
  chosen(selector) {
    return this.page.$eval(selector, (select) => select.selectedOptions[0].text);
  }

  hasNo(selector) {
    return this.page.locator(selector).waitFor({ state: 'hidden' });
  }

  tiles() {
    return this.page.locator('.tile:not(.gone)').evaluateAll((tiles) => tiles.map((tile) => tile.dataset.tile));
  }

  pegs() {
    return this.page.locator('#peg .filled').evaluateAll((holes) => holes.map((hole) => hole.dataset.hole));
  }

  /** The tiles or holes on the table that match a selector. */
  marked(selector) {
    return this.page.$$eval(`#table ${selector}`, (all) =>
      all.filter((piece) => piece.checkVisibility()).map(({ dataset }) => dataset.tile ?? dataset.hole),
    );
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** The pegs of the deal that the API gives for a query. */
  async dealt(query) {
    const { position } = await this.ask(`/peg/deal?${query}`);
    return position.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === 'x' ? 'abcdefg'[x] + (y + 1) : [])));
  }

  /** Calls the API directly, to have something independent of the page to compare it with. */
  async ask(route, data) {
    const response = await this.page.request.fetch(route, data && { method: 'POST', data });
    assert.ok(response.ok(), await response.text());
    return response.json();
  }
}
