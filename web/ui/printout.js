// Prints a picture in the page's place, panel by panel, on as many sheets as its labels need. css/print.css lays it out.

import { html } from './dom.js';

/** In CSS pixels: what both A4 and Letter have inside their margins and under the title. */
const SHEET = { width: 700, height: 900 };
/** A little over 6 pt. */
const LEAST_LABEL = 8.1;
/** In the picture's units: the space that is left round a panel, and how much two parts of a cut one share. */
const BORDER = 4;
const OVERLAP = 40;

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * @param {string} title
 * @param {string} svg
 */
export async function printPicture(title, svg) {
  const picture = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
  const sizes = [...picture.querySelectorAll('[font-size]')].map((text) => Number(text.getAttribute('font-size')));
  const least = LEAST_LABEL / Math.min(...sizes);
  const parts = panelsOf(picture).flatMap(({ panel, box }) => cut(box, least).map((part) => ({ panel, box: part })));
  const boxes = parts.map(({ box }) => box);
  let scale = 1;
  while (scale > least && sheetsFor(boxes, scale) > sheetsFor(boxes, least)) scale = Math.max(least, scale - 0.01);
  const images = parts.map(({ panel, box }) => imageOf(picture, panel, box, scale));
  await Promise.all(images.map((image) => image.decode()));

  dropPrintout();
  const printout = html('div', '', html('h1', '', title), ...images);
  document.body.append(Object.assign(printout, { id: 'printout', hidden: true }));
  // Not on `afterprint`, which a phone's browser may fire before it has drawn its preview.
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, dropPrintout, { once: true });
  print();
}

function dropPrintout() {
  document.getElementById('printout')?.remove();
}

/**
 * The server sets panels out in a grid, each with the same margin, and moves each to the corner under its caption.
 * @param {Element} picture
 */
function panelsOf(picture) {
  const [width, height] = ['width', 'height'].map((side) => Number(picture.getAttribute(side)));
  const panels = [...picture.querySelectorAll('.panel')].map((panel) => {
    const [x, y] = (panel.getAttribute('transform')?.match(/\d+/g) ?? []).map(Number);
    return { panel, x, y };
  });
  const [lefts, tops] = [new Set(panels.map(({ x }) => x)), [...new Set(panels.map(({ y }) => y))]];
  const trim = panels[0].x - BORDER;
  const bottoms = tops.map((y) => y + height - tops[tops.length - 1]);
  return panels.map(({ panel, x, y }) => {
    const row = tops.indexOf(y);
    const [top, bottom] = [(bottoms[row - 1] ?? 0) + trim, bottoms[row] - trim];
    return { panel, box: { x: x - BORDER, y: top, width: width / lefts.size - 2 * trim, height: bottom - top } };
  });
}

/**
 * A board that is too large for a sheet is printed in parts.
 * @param {Box} box
 * @param {number} scale
 * @returns {Box[]}
 */
function cut(box, scale) {
  const spans = (/** @type {number} */ start, /** @type {number} */ length, /** @type {number} */ room) => {
    const count = Math.max(1, Math.ceil((length - OVERLAP) / (room / scale - OVERLAP)));
    const step = (length - OVERLAP) / count;
    return Array.from({ length: count }, (_, part) => [start + part * step, step + OVERLAP]);
  };
  return spans(box.y, box.height, SHEET.height).flatMap(([y, height]) =>
    spans(box.x, box.width, SHEET.width).map(([x, width]) => ({ x, y, width, height })),
  );
}

/**
 * @param {Box[]} boxes
 * @param {number} scale
 */
function sheetsFor(boxes, scale) {
  const across = Math.floor(SHEET.width / (boxes[0].width * scale));
  const down = Math.floor(SHEET.height / (Math.max(...boxes.map(({ height }) => height)) * scale));
  return Math.ceil(boxes.length / (across * down));
}

/**
 * As an image, nothing in it can become part of the page.
 * @param {Element} picture
 * @param {Element} panel
 * @param {Box} box
 * @param {number} scale
 */
function imageOf(picture, panel, { x, y, width, height }, scale) {
  const root = /** @type {Element} */ (picture.cloneNode());
  const size = { width: width * scale, height: height * scale, viewBox: [x, y, width, height].join(' ') };
  for (const [name, value] of Object.entries(size)) root.setAttribute(name, String(value));
  root.append(panel.cloneNode(true));
  const src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(root))}`;
  return Object.assign(new Image(), { src, alt: panel.querySelector('text')?.textContent });
}
