// What a visitor finds on the page, by the names that the captures in released/ use.

const texts = (page, selector) => page.$$eval(selector, (all) => all.map((each) => each.textContent.trim()));
const ifShown = async (page, selector, read) => ((await page.isVisible(selector)) ? read(selector) : null);

const ASPECTS = {
  canRedo: ({ page }) => page.isEnabled('#redo'),
  /** The lines under "Earlier tries". */
  tries: ({ page }) => page.$$eval('#tries button', (all) => all.map((each) => each.dataset.id)),
  /** The titles under "Recent games". */
  recent: ({ page }) => texts(page, '#recent-games b'),
  solution: ({ page }) => ifShown(page, '#solution-progress', (it) => page.innerText(it)),
  diagonals: ({ page }) => ifShown(page, '#peg-diagonals', (it) => page.isChecked(it)),
  unique: ({ page }) => ifShown(page, '#peg-unique', (it) => page.isChecked(it)),
  endChoice: (player) => ifShown(player.page, '#peg-end', (it) => player.chosen(it)),
  theme: ({ page }) => page.getAttribute('html', 'data-theme'),
  light: ({ page }) => page.isChecked('#light-switch'),
  async draft({ page }) {
    await page.click('#edit');
    await page.waitForSelector('#editor[open]');
    const pieces = await page.$$eval((await page.isVisible('#draft')) ? '#draft .filled' : '.slot', (all) => {
      const pips = (half) => (half.matches('.missing') ? '?' : half.children.length);
      return all.map((each) => each.dataset.hole ?? [...each.querySelectorAll('.half')].map(pips).join(''));
    });
    const pasted = await page.inputValue('#paste');
    await page.keyboard.press('Escape');
    return { pieces: pieces.join(' ').trim(), pasted };
  },
};

export async function glance(player, names) {
  const seen = {};
  for (const name of names) seen[name] = await ASPECTS[name](player);
  return seen;
}
