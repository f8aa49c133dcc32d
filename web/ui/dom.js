// Small helpers over the DOM. Text always goes in as text, never as markup.

/**
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new TypeError(`#${id} is not a ${kind.name}`);
  return element;
}

/** @param {string} id */
export function byId(id) {
  return find(id, HTMLElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function html(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  if (element instanceof HTMLButtonElement) element.type = 'button';
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Node[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {string} name A symbol in index.html. */
export function icon(name) {
  return svg('svg', { class: 'icon', 'aria-hidden': 'true' }, svg('use', { href: `#i-${name}` }));
}

/**
 * Leaves unchanged text alone, so that a screen reader does not say it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Element} element
 * @param {Record<string, unknown>} classes Whether each class is on.
 */
export function setClasses(element, classes) {
  for (const [name, on] of Object.entries(classes)) element.classList.toggle(name, Boolean(on));
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} values CSS custom properties, without their dashes.
 */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Rebuilds an element's children only when `state` has changed, which keeps focus and open menus.
 * @param {Element} element
 * @param {unknown} state
 * @param {() => (Node | string)[]} build
 */
export function redraw(element, state, build) {
  const key = JSON.stringify([state]);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  element.replaceChildren(...build());
}

/**
 * @param {HTMLSelectElement} select
 * @param {string[][]} options Each a value and its text.
 * @param {string} value
 */
export function fillSelect(select, options, value) {
  redraw(select, options, () => options.map(([option, text]) => new Option(text, option)));
  if (select.value !== value) select.value = value;
}

/**
 * Greys a button out. Unlike `disabled`, this lets it keep the keyboard's focus.
 * @param {string} id
 * @param {unknown} enabled
 */
export function enable(id, enabled) {
  byId(id).setAttribute('aria-disabled', String(!enabled));
}

/**
 * @param {string} id
 * @param {unknown} shown
 */
export function show(id, shown) {
  byId(id).hidden = !shown;
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onClick(id, action) {
  const button = byId(id);
  button.addEventListener('click', () => button.getAttribute('aria-disabled') !== 'true' && action());
}

/** @param {EventTarget | null} target */
export function isTextField(target) {
  return target instanceof Element && target.matches('textarea, input:not([type=checkbox])');
}

/**
 * A key's Latin capital. It goes by the key's place too, so that shortcuts work in a Russian layout.
 * @param {KeyboardEvent} event
 */
export function letterOf({ key, code }) {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
}

export function prefersStillness() {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
