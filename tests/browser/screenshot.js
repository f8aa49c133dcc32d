// Draws docs/screenshot.png: the Tower on a desktop, and peg solitaire on a phone in the dark.

import { PHONE, Player } from './player.js';
import { startBrowser, startServer } from './stage.js';

const server = await startServer();
const browser = await startBrowser();

async function picture(settings, arrange) {
  const page = await browser.newPage({ baseURL: server.origin, locale: 'en', reducedMotion: 'reduce', ...settings });
  const player = new Player(page);
  await player.open();
  await arrange(player);
  await player.press('Hint');
  await player.sees('#message', /^Hint/);
  await page.mouse.move(0, 0);
  await page.evaluate(() => scrollTo(0, 0));
  return `data:image/png;base64,${(await page.screenshot()).toString('base64')}`;
}

try {
  const desktop = await picture({ viewport: { width: 1120, height: 740 } }, async (player) => {
    await player.page.fill('#tower-seed', 'domino');
    await player.press('Deal');
    await player.sees('#seed', 'Seed domino');
    for (let move = 0; move < 2; move += 1) await player.followHint();
  });
  const phone = await picture({ ...PHONE, colorScheme: 'dark' }, async (player) => {
    await player.press('Pegs');
    await player.sees('#caption', /English/);
    for (let move = 0; move < 9; move += 1) await player.followHint();
  });
  const sheet = await browser.newPage({ viewport: { width: 1496, height: 740 } });
  await sheet.setContent(`<style>body { display: flex; gap: 16px; margin: 0 } img { border-radius: 16px }</style>
    <img src="${desktop}"><img src="${phone}">`);
  await sheet.screenshot({ path: 'docs/screenshot.png', omitBackground: true });
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
