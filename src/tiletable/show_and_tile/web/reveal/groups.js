// Equal guesses, taken together.

/** @typedef {import("../types.js").Guess} Guess */
/**
 * @typedef {object} Group
 * @property {number} key
 * @property {string | null} text
 * @property {Guess[]} guesses
 * @property {number[]} seats
 * @property {boolean} right whether any of them counts
 * @property {Guess["ruling"]} ruling
 */

/**
 * The lone guesses first and the most popular last, which is the order that gets the laugh.
 * @param {Guess[]} guesses
 * @returns {Group[]}
 */
export function grouped(guesses) {
  // A hidden guess stands alone, so that its company does not give it away.
  const keyOf = (/** @type {Guess} */ { text, seat, group }) => (text === null ? -1 - seat : group);
  return [...new Set(guesses.map(keyOf))]
    .map((key) => {
      const equal = guesses.filter((guess) => keyOf(guess) === key);
      return {
        key,
        text: equal[0].text,
        guesses: equal,
        seats: equal.map(({ seat }) => seat),
        right: equal.some(({ right }) => right),
        ruling: equal.find(({ ruling }) => ruling)?.ruling ?? null,
      };
    })
    .sort((a, b) => a.seats.length - b.seats.length);
}
