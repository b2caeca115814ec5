// What this browser remembers. Where storage is refused or full, values last as long as the page.

/** @typedef {"browser" | "tab"} Scope */

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @param {Scope} scope */
const storage = (scope) => (scope === "tab" ? sessionStorage : localStorage);

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @param {Scope} [scope]
 * @returns {T}
 */
export function readStorage(key, fallback, scope = "browser") {
  if (unsaved.has(scope + key)) return /** @type {T} */ (unsaved.get(scope + key) ?? fallback);
  try {
    return JSON.parse(storage(scope).getItem(`tiletable.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * False if the value will last only as long as the page.
 * @param {string} key
 * @param {unknown} value anything JSON can hold; null forgets
 * @param {Scope} [scope]
 */
export function writeStorage(key, value, scope = "browser") {
  try {
    if (value === null) storage(scope).removeItem(`tiletable.${key}`);
    else storage(scope).setItem(`tiletable.${key}`, JSON.stringify(value));
    unsaved.delete(scope + key);
  } catch {
    unsaved.set(scope + key, value);
  }
  return !unsaved.has(scope + key);
}
