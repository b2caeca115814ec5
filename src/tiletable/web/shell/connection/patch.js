// Views are never changed in place, and what stays the same keeps its identity.

/** @typedef {[(string | number)[], unknown?]} Change */

/**
 * @param {any} state
 * @param {Change[]} changes each a path and its new value; a path alone removes the key
 */
export const patched = (state, changes) => changes.reduce(withChange, state);

/**
 * @param {any} value
 * @param {Change} change
 * @returns {any}
 */
function withChange(value, [[key, ...deeper], ...replacement]) {
  if (key === undefined) return replacement[0];
  const copy = Array.isArray(value) ? [...value] : { ...value };
  if (deeper.length === 0 && replacement.length === 0) delete copy[key];
  else copy[key] = withChange(copy[key], [deeper, ...replacement]);
  return copy;
}

/**
 * `fresh`, built from the parts of `old` wherever the two are equal.
 * @param {any} old
 * @param {any} fresh
 * @returns {any}
 */
export function sharing(old, fresh) {
  const comparable = old && fresh && typeof old === "object" && typeof fresh === "object";
  if (!comparable || Array.isArray(old) !== Array.isArray(fresh)) return fresh;
  const keys = Object.keys(fresh);
  for (const key of keys) fresh[key] = sharing(old[key], fresh[key]);
  const same = keys.length === Object.keys(old).length && keys.every((k) => fresh[k] === old[k]);
  return same ? old : fresh;
}
