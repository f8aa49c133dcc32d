// Shows what the worker sends. The solver never runs on this thread, so the page never freezes.

const picture = /** @type {HTMLImageElement} */ (document.querySelector('img'));
const message = /** @type {HTMLElement} */ (document.querySelector('p'));
const button = /** @type {HTMLButtonElement} */ (document.querySelector('button'));

const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });

worker.onmessage = (/** @type {MessageEvent<import('./worker.js').Update>} */ { data }) => {
  picture.src = `data:image/svg+xml,${encodeURIComponent(data.svg)}`;
  message.textContent = data.text;
  button.disabled = data.isOver;
};
worker.onerror = (/** @type {ErrorEvent} */ event) => {
  message.textContent = `The solver failed: ${event.message ?? 'is the package installed?'}`;
};
button.onclick = () => {
  button.disabled = true;
  worker.postMessage('hint');
};
