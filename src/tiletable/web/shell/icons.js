// Line icons in a 24 by 24 box, and the name of a seat.

import { h, svg } from "./dom.js";

const RING = "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0";
const SPEAKER = "M4 9v6h4l5 4V5L8 9z";
const EYE = "M2 12q10-13 20 0-10 13-20 0M9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0";
const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M4 13l5 5L20 7",
  plus: "M12 5v14M5 12h14",
  search: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5L21 21",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  menu: "M4 6h16M4 12h16M4 18h16",
  more: "M4 11.5h1v1H4zM11.5 11.5h1v1h-1zM19 11.5h1v1h-1z",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4",
  redo: "M16 4l5 5-5 5M21 9H10a5.5 5.5 0 0 0 0 11h4",
  rotate: "M20 4v5h-5M20 9a8.5 8.5 0 1 0 0 6",
  flip: "M12 3v18M8 7v10H2zM16 7v10h6z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  sound: `${SPEAKER}M16 9q2.5 3 0 6M19 6q4.5 6 0 12`,
  muted: `${SPEAKER}M17 9.5l5 5M22 9.5l-5 5`,
  eye: EYE,
  hide: `${EYE}M4 20L20 4`,
  clock: `${RING}M12 7v5l3 2`,
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 4 2q-1.5 1-1.5 2M12 17v.1`,
  star: "M12 3l2.8 6 6.2.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.8 9.2 9z",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  bot: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
  people:
    "M5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2 20c0-7 13-7 13 0M16 5c4 1 4 6 0 7M18 15q4 1 4 5",
  tv: "M3 5h18v12H3zM8 21h8",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  book: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  shapes: "M3 3h10L3 13zM15 9l6 6-6 6-6-6z",
};

/** @typedef {keyof typeof PATHS} IconName */

/**
 * A decorative icon.
 * @param {IconName | {path: string}} name one of ours, or the caller's own path
 */
export function icon(name) {
  const d = typeof name === "string" ? PATHS[name] : name.path;
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d }),
  );
}

/**
 * @param {IconName | {path: string}} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  const props = {
    class: "icon-button",
    type: "button",
    "aria-label": label,
    title: label,
    onclick,
  };
  return h("button", props, icon(name));
}

/**
 * A name that cannot reorder the text around it, and shrinks where it does not fit.
 * @param {string} name
 */
export const nameTag = (name) => h("bdi", { class: "name" }, name);
