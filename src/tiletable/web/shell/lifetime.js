// What is mounted is given an AbortSignal, and stops its own listeners and timers when that aborts.
// Without a signal, it lasts as long as the page.

/**
 * @param {AbortSignal | undefined} signal
 * @param {() => unknown} cleanUp
 */
export const onAbort = (signal, cleanUp) =>
  signal?.aborted ? cleanUp() : signal?.addEventListener("abort", cleanUp);

/**
 * For a part that ends with its parent at the latest. `AbortSignal.any` is too new.
 * @param {AbortSignal} parent
 */
export function childController(parent) {
  const child = new AbortController();
  if (parent.aborted) child.abort();
  parent.addEventListener("abort", () => child.abort(), { signal: child.signal });
  return child;
}

/**
 * @param {number} ms
 * @param {() => unknown} work
 * @param {AbortSignal} [signal]
 */
export function every(ms, work, signal) {
  const timer = setInterval(work, ms);
  onAbort(signal, () => clearInterval(timer));
}

/**
 * @param {Element} node
 * @param {() => unknown} listener
 * @param {AbortSignal} [signal]
 */
export function onResize(node, listener, signal) {
  const observer = new ResizeObserver(listener);
  observer.observe(node);
  onAbort(signal, () => observer.disconnect());
}
