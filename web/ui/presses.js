// A double click, a double tap or a held Enter counts once, anywhere on the page: the first press may have moved
// something else under the pointer or the focus. Only a control marked `data-repeats`, such as Undo, takes them all.

/** Not every phone counts taps, so two that are this close in time and in place are taken for a double one. */
const DOUBLE_TAP = { ms: 400, pixels: 30 };

const PRESSED = 'button, a, summary, .switch';

/** @typedef {{control: Element | null, x: number, y: number, time: number}} Press */

export function countPressesOnce() {
  /** The last press that counted. @type {Press | undefined} */
  let first;
  let byTouch = false;
  let ignoring = false;

  addEventListener('pointerdown', ({ pointerType }) => (byTouch = pointerType !== 'mouse'), true);
  // A tap sends this too. It is what opens a list or moves the focus, so the click would be too late.
  addEventListener(
    'mousedown',
    (event) => {
      const press = { control: controlAt(event.target), x: event.clientX, y: event.clientY, time: event.timeStamp };
      const counted = event.detail > 1;
      const isSecond = first && (byTouch ? isSecondTap(first, press, counted) : counted);
      ignoring = Boolean(isSecond) && !(press.control === first?.control && takesRepeats(press.control));
      if (ignoring) event.preventDefault();
      first = ignoring && first ? { ...first, time: press.time } : press;
    },
    true,
  );
  addEventListener(
    'click',
    (event) => {
      // A click from the keyboard has a count of 0.
      if (!ignoring || event.detail === 0) return;
      ignoring = false;
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );
  addEventListener(
    'keydown',
    (event) => {
      if (!event.repeat || event.key !== 'Enter' || controlAt(event.target)?.matches('textarea, [data-repeats]'))
        return;
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );
}

/**
 * @param {Press} first
 * @param {Press} tap
 * @param {boolean} counted Whether the browser calls it a second tap.
 */
function isSecondTap(first, tap, counted) {
  const soon = counted || tap.time - first.time < DOUBLE_TAP.ms;
  const near = Math.hypot(tap.x - first.x, tap.y - first.y) < DOUBLE_TAP.pixels;
  // If nothing has moved, a quick finger meant the control next door.
  const onNeighbour =
    tap.control !== first.control && controlAt(document.elementFromPoint(first.x, first.y)) === first.control;
  return soon && near && !onNeighbour;
}

/** @param {EventTarget | null} target */
function controlAt(target) {
  return target instanceof Element ? (target.closest(PRESSED) ?? target) : null;
}

/**
 * In text, a double click selects a word.
 * @param {Element | null} control
 */
function takesRepeats(control) {
  return !control?.matches(PRESSED) || control.matches('[data-repeats]');
}
