// Messages: in the player's language, in the page's own words, and gone with their cause.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parse } from 'yaml';
import { PAGE_FAULTS, wordCause } from '../../web/words/causes.js';
import { en } from '../../web/words/en.js';
import { ru } from '../../web/words/ru.js';
import { visit } from './harness.js';
import { CENTRAL, SMALL_TOWER } from './player.js';

const read = (path) => parse(readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8'));
const kinds = read('npm/schemas/kinds.yaml');
const schemas = { ...read('openapi.yaml').components.schemas, ...kinds };
const resolve = ({ $ref }) => schemas[$ref.split('/').at(-1)];
const KINDS = Object.values(kinds).filter(({ properties }) => properties);

/** A value of this schema, with only the fields that it must have. */
function sample(schema) {
  if (schema.$ref) return sample(resolve(schema));
  if (schema.enum) return schema.enum[0];
  if (schema.items) return [sample(schema.items), sample(schema.items)];
  if (!schema.properties) return schema.type === 'integer' ? 3 : '§';
  return Object.fromEntries((schema.required ?? []).map((name) => [name, sample(schema.properties[name])]));
}

test('every cause has a wording in both languages, made from its own values', () => {
  const causes = KINDS.map((schema) => ({ ...sample(schema), places: [{ row: 2 }] }));
  assert.ok(causes.length > 50);
  assert.deepEqual(
    causes.filter((cause) => !wordCause(en, cause) || !wordCause(ru, cause)).map(({ kind }) => kind),
    [],
    'word these in web/words/',
  );
  for (const cause of causes) {
    assert.doesNotMatch(wordCause(en, cause), /undefined|NaN|object|[`_а-я]/, cause.kind);
    assert.doesNotMatch(wordCause(ru, cause), /[a-z]{2}/i, cause.kind);
  }
  const worded = [...PAGE_FAULTS, ...Object.keys(en.causes)];
  assert.deepEqual(worded.toSorted(), [...new Set(causes.map(({ kind }) => kind))].sort(), 'each is worded once');
});

const SHORT_ROW = '  xxx\n  xxx\nxxxxxx\nxxx.xxx\nxxxxxxx\n  xxx\n  xxx';

for (const [locale, tooWide, warning, refusal] of [
  [
    'en',
    'Row 1 has 5 places, and the Tower has at most 4 columns.',
    /Row 3 has 6 holes where the English board has 7\./,
    /^Row 1, column 3\. “q” is neither the peg “x” nor the hole “\.”\.$/,
  ],
  [
    'ru',
    'Ряд 1: мест в нём 5, а столбцов в Башне не больше 4.',
    /Ряд 3: в нём 6 лунок, а на доске «Английская» — 7\./,
    /^Ряд 1, столбец 3\. «q» — не фишка \(«x»\) и не лунка \(«\.»\)\.$/,
  ],
]) {
  visit(
    `a paste is refused or doubted in the page’s own words: ${locale}`,
    { locale, failures: true },
    async (player) => {
      const { page } = player;
      await player.open(SMALL_TOWER);
      await page.click('#edit');
      await player.paste('00 01 02 03 04\n11 12 13 14 15\n22 23 24 25 26\n33 34 35 36 44\n45 46 55 56 66');
      await player.sees('#editor-message', tooWide);

      await player.open(CENTRAL);
      await page.click('#edit');
      await player.paste(SHORT_ROW);
      await player.sees('#editor-message', warning);
      await page.fill('#paste-peg', 'x');
      await page.fill('#paste-hole', '.');
      await player.paste('x.qx\nxxxx');
      await player.sees('#editor-message', refusal);
    },
  );
}

visit('a cause that is newer than the page still gets a sentence of its own', { failures: true }, async (player) => {
  const json = { code: 'invalid_request', detail: 'Set `field`.', cause: { kind: 'constructor' } };
  await player.page.route('**/peg/verify', (route) => route.fulfill({ status: 422, json }));
  await player.openEditor(CENTRAL);
  await player.paste('xx.');
  await player.sees('#editor-message', 'This position cannot be read.');
});

visit('a failure goes away with the request that it was about', { failures: true }, async (player) => {
  const { page } = player;
  await page.route('**/tower/{solve,analyze}', (route) => route.abort());
  await player.open(SMALL_TOWER);
  await player.sees('#trouble-text', /cannot be reached/);
  await page.getByRole('switch').uncheck();
  await player.hasNo('#trouble');

  await player.press('Mark moves');
  await player.sees('#trouble-text', /cannot be reached/);
  await player.press('Mark moves');
  await player.hasNo('#trouble');

  await page.unrouteAll();
  await page.context().setOffline(true);
  await player.press('Hint');
  await player.sees('#trouble-text', /cannot be reached/);
  await page.context().setOffline(false);
  await player.sees('#message', 'Hint: 1-0 + 1-1');
  await player.hasNo('#trouble');
});

visit('the editor’s refusal goes when the text or the board changes', { failures: true }, async (player) => {
  await player.openEditor(SMALL_TOWER);
  await player.paste('no tiles');
  await player.sees('#editor-message.fault', /\S/);
  await player.page.fill('#paste', '');
  await player.hasNo('#editor-message');
  await player.press('Play this position');
  await player.sees('#editor-message', 'Enter at least one tile.');
  await player.press('6');
  await player.hasNo('#editor-message');
});

visit('a field is refused in the page’s language, not the browser’s', {}, async (player) => {
  const { page } = player;
  await player.open(CENTRAL);
  await player.choose('Puzzle', 'Dealt puzzle');
  await page.fill('#peg-count', '40');
  await page.click('#language');
  await player.press('Разложить');
  assert.equal(await page.$eval('#peg-count', (field) => field.validationMessage), 'Введите целое число от 2 до 32.');
  await page.fill('#peg-count', '4');
  await player.press('Разложить');
  await player.sees('#left', 'Осталось 4 фишки');
});
