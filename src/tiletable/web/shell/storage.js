// What this browser remembers. Where storage is refused or full, values last as long as the page.

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key) ?? fallback);
  try {
    return JSON.parse(localStorage.getItem(`tiletable.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value anything JSON can hold; null forgets
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`tiletable.${key}`);
    else localStorage.setItem(`tiletable.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
