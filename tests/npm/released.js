// What was written against a release keeps working. Each file in released/ is from its release: never change one.

import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { both, compile, home, jsonLines, node, UNTIMED } from './support.js';

const folder = new URL('released/', import.meta.url);

function parsed(body) {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

// The Rust tests compare the server with the recorded answers.
for (const release of readdirSync(new URL('../released', import.meta.url)).filter((name) => /^\d/.test(name))) {
  test(`the requests recorded from ${release} get what the server gives today`, async () => {
    const count = { answers: 0, problems: 0 };
    for (const { send, body } of jsonLines(`released/${release}/routes.jsonl`)) {
      const [, route, query] =
        send.match(/^POST (\/\w+\/(?:solve|analyze|verify|draw))$/) ?? send.match(/^GET (\S+\/deal)\?(.*)/) ?? [];
      let request = query ? Object.fromEntries(new URLSearchParams(query)) : parsed(body);
      // What a random seed or a short time gives is not repeatable.
      if (!route || request === undefined || (query && !request.seed) || request?.time_limit_ms < 5000) continue;
      if (/solve|analyze/.test(route) && request?.constructor === Object) request = { ...UNTIMED, ...request };
      count[(await both(route, request)).code ? 'problems' : 'answers']++;
    }
    assert(count.answers > 100 && count.problems > 70, JSON.stringify(count));
  });
}

for (const file of readdirSync(folder).filter((name) => name.endsWith('.mts'))) {
  const release = file.replace('.mts', '');

  test(`a program written against ${release} compiles and runs`, async () => {
    copyFileSync(new URL(file, folder), join(home, file));
    await compile(file);
    await node(`${release}.mjs`);
  });

  // A line has the name of an exported type, and then its fields.
  test(`every type of ${release} is still exported, with its fields`, async () => {
    const types = readFileSync(new URL(`${release}.txt`, folder), 'utf8')
      .trim()
      .split('\n');
    const uses = types.map((line) => {
      const [name, ...fields] = line.split(' ');
      return `export type ${name} = Pick<api.${name}, ${fields.map((field) => `'${field}'`).join(' | ') || 'never'}>;`;
    });
    writeFileSync(join(home, 'names.mts'), ["import type * as api from 'solitaire-solver';", ...uses].join('\n'));
    await compile('names.mts');
  });
}
