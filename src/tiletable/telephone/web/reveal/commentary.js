// What the reveal says: who is next, and what became of a chain.

import { names } from "../../../tangram/web/stage/people.js";
import { t } from "../../../web/shell/text.js";
import { sourceOf } from "../chain/link.js";

/** @import { Reveal, Seat } from "../types.js" */

/** Each fate has so many wordings. */
const WORDINGS = { exact: 1, intact: 2, found: 1, lost: 4, lost_at_once: 4, unread: 2, alone: 1 };

/**
 * @param {Reveal} reveal
 * @param {Seat[]} seats
 */
export function announcement({ links, coming, phase }, seats) {
  if (phase === "suspense" && coming) {
    return t("telephone.reveal.finally", { name: names(seats, [coming.seat]) });
  }
  const link = links[links.length - 1];
  const before = links[sourceOf(links, links.length - 1)];
  const name = names(seats, [link.seat]);
  if (link.artwork) return t("telephone.reveal.built", { name });
  if (!before) return t(link.drawn ? "telephone.reveal.drew" : "telephone.reveal.wrote", { name });
  return t(before.artwork ? "telephone.reveal.saw" : "telephone.reveal.reworded", { name });
}

/**
 * Whether the phrase got through, and the link that decided it.
 * @param {Reveal} reveal
 * @returns {{fate: keyof typeof WORDINGS, index: number}}
 */
export function fateOf({ links, survived }) {
  const readings = [...links.keys()].filter((index) => index > 0 && links[index].text);
  const last = readings[readings.length - 1];
  const slip = readings.find((index) => !survived[index]);
  if (links.length === 1) return { fate: "alone", index: 0 };
  if (!readings.length || !links[0].text) return { fate: "unread", index: links.length - 1 };
  if (slip === undefined) {
    const isExact = links[last].text?.toLowerCase() === links[0].text.toLowerCase();
    return { fate: isExact ? "exact" : "intact", index: last };
  }
  if (survived[last]) return { fate: "found", index: last };
  return { fate: slip === readings[0] ? "lost_at_once" : "lost", index: slip };
}

/**
 * A headline and a remark. The chain's number picks the wording, so all screens agree.
 * @param {Reveal} reveal
 * @param {Seat[]} seats
 */
export function verdict(reveal, seats) {
  const { fate, index } = fateOf(reveal);
  const key = `${fate}.${(reveal.chain % WORDINGS[fate]) + 1}`;
  const author = (/** @type {number} */ at) => names(seats, [reveal.links[at].seat]);
  const source = Math.max(0, sourceOf(reveal.links, index));
  const people = { name: author(index), before: author(source) };
  return [t(`telephone.verdict.${key}.title`), t(`telephone.verdict.${key}.text`, people)];
}
