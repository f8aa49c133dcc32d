// The random walk's hands and eyes. Each function runs inside the page, which is many times faster than driving it.

/** Gives the page `settled()`, which waits until it has nothing more to ask the server. */
export function watchRequests() {
  const realFetch = window.fetch;
  let open = 0;
  window.fetch = async (...request) => {
    open += 1;
    try {
      const response = await realFetch(...request);
      const answer = await response.json();
      return { ok: response.ok, status: response.status, headers: response.headers, json: async () => answer };
    } finally {
      open -= 1;
    }
  };
  window.settled = async () => {
    do await new Promise((resume) => setTimeout(resume, 1));
    while (open > 0 || !document.body.matches('.ready'));
  };
}

/** Nobody watches the walk, and painting would take most of its time. */
export function skipPainting() {
  addEventListener('DOMContentLoaded', () => (document.documentElement.style.clipPath = 'inset(50%)'));
}

/** Holds the page's long timers until `tick()`, so that the machine's speed cannot change a walk. */
export function holdTimers() {
  const { setTimeout: set, clearTimeout: clear } = window;
  const held = new Map();
  let lastId = 0;
  window.setTimeout = (action, delay) => {
    if (!(delay > 100)) return set(action, delay);
    held.set((lastId -= 1), action);
    return lastId;
  };
  window.clearTimeout = (id) => held.delete(id) || clear(id);
  window.tick = () => {
    for (const [id, action] of [...held]) if (held.delete(id)) action();
  };
}

/** The game on the table, and its series' results if it has one. */
export async function look() {
  await window.settled();
  window.tick();
  await window.settled();
  const id = history.state?.game;
  const fields = new URLSearchParams(location.hash.slice(1));
  const seriesId = id?.match(/^(.+)\.\d+$/)?.[1];
  const inSeries = document.querySelector('#series:not([hidden]) [aria-current]');
  const marks = [...document.querySelectorAll('#series-games :is(.won, .helped, .lost)')];
  return {
    id,
    link: location.hash,
    inDialog: Boolean(document.querySelector('dialog[open]')),
    screen: document.body.dataset.game,
    kind: fields.get('game'),
    layout: fields.get('rows') ?? fields.get('columns'),
    moves: fields.get('moves') ?? '',
    seriesId: inSeries ? seriesId : undefined,
    results: marks.map(({ classList }) => classList[1]),
  };
}

/** Uses one of the controls on show, and gives its name. It favours those least used so far in this game. */
export async function useControl({ uses, luck, paste }) {
  const nameOf = (control) => control.closest('[id]').id;
  const scope = document.querySelector('dialog[open]') ?? document;
  const controls = [...scope.querySelectorAll('button, select, summary, [type=checkbox], #paste')].filter(
    (control) => control.checkVisibility() && control.ariaDisabled !== 'true',
  );
  const names = [...new Set(controls.map(nameOf))];
  const used = (name) => uses[document.body.dataset.game][name] ?? 0;
  const [rarest] = names.toSorted((one, other) => used(one) - used(other));
  const name = luck % 2 || used(rarest) === 0 ? rarest : names[(luck >> 1) % names.length];
  const among = controls.filter((control) => nameOf(control) === name);
  const control = among[(luck >> 8) % among.length];
  if (control.matches('select')) {
    control.selectedIndex = (used(name) === 0 ? 1 : luck >> 8) % control.length;
    control.dispatchEvent(new Event('change', { bubbles: true }));
  } else if (name === 'paste') {
    control.value = paste;
    control.dispatchEvent(new InputEvent('input', { bubbles: true, inputType: 'insertFromPaste' }));
  } else {
    control.click();
  }
  return name;
}

export function playMove(luck) {
  if (document.querySelector('dialog[open]')) return 'nothing';
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((piece) => piece.checkVisibility());
  const pieces = shown('#table :is(.tile.open, .hole.filled)');
  shown('#table [aria-pressed="true"]')[0]?.click();
  for (let tried = 0; tried < pieces.length; tried += 1) {
    pieces[(luck + tried) % pieces.length].click();
    const partners = shown('#table :is(.partner, .target)');
    if (partners.length === 0) continue;
    partners[(luck >> 8) % partners.length].click();
    return 'move';
  }
  return 'nothing';
}

export async function winBySolution() {
  if (document.querySelector('dialog[open]')) return 'nothing';
  document.querySelector('#solve').click();
  await window.settled();
  const before = location.hash;
  document.querySelector('#solution:not([hidden]) li:last-child .step')?.click();
  return location.hash === before ? 'nothing' : 'win';
}

/** Opens every recent game, round and earlier try, and gives each game's lines and each series' results. */
export async function findAll() {
  const found = { games: {}, series: {} };
  const all = (selector) => [...document.querySelectorAll(selector)];
  const press = async (selector) => {
    document.querySelector(selector)?.click();
    await window.settled();
  };
  const lineOnTable = () => {
    while (document.querySelector('#redo').ariaDisabled === 'false') document.querySelector('#redo').click();
    return new URLSearchParams(location.hash.slice(1)).get('moves') ?? '';
  };
  const readGame = async () => {
    await press('#solution-buttons:not([hidden]) #close-solution');
    const lines = [lineOnTable()];
    for (const line of all('#tries button').map(({ dataset }) => dataset.id)) {
      document.querySelector(`#tries [data-id="${line}"]`).click();
      lines.push(lineOnTable());
    }
    found.games[history.state.game] ??= lines;
  };
  const readSeries = async () => {
    // Redo could finish the open round, so the results are read first.
    const results = all('#series-games :is(.won, .helped, .lost)').map(({ classList }) => classList[1]);
    for (let round = 1; round <= 10; round += 1) {
      await press(`#series-games li:nth-child(${round}) button`);
      found.series[history.state.game.replace(/\.\d+$/, '')] ??= results;
      await readGame();
    }
  };
  const hasSeries = () => document.querySelector('#series').checkVisibility();

  for (const tab of ['#tab-tower', '#tab-peg']) {
    await press(tab);
    const [start, entries] = [history.state.game, all('#recent-games button').map(({ dataset }) => dataset.id)];
    if (hasSeries()) await readSeries();
    else await readGame();
    for (const id of [start, ...entries]) {
      await press(`#recent-games [data-id="${id}"]`);
      if (history.state.game.startsWith(`${id}.`)) await readSeries();
      else await readGame();
    }
  }
  return found;
}
