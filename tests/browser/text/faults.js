// Finds text that a reader cannot read whole, on the page or in the dialog on top.

// An address has no words, and may break anywhere.
const ADDRESSES = ".share-url, .address";
const UNPAINTED = "select, textarea, title, desc";
// The share of a text's box, above and below, in which most letters leave no ink.
const LEADING = 0.25;
const TOLERANCE = 1.5;
const X = { from: "left", to: "right", overflow: "overflowX" };
const Y = { from: "top", to: "bottom", overflow: "overflowY" };

const style = (element) => getComputedStyle(element);
const isShown = (element) =>
  element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
const isForScreenReaders = (element) => style(element).clipPath === "inset(50%)";
const hasBackground = (element) => style(element).backgroundColor !== "rgba(0, 0, 0, 0)";
const sticksOut = (ink, box, { from, to }) =>
  ink[from] < box[from] - TOLERANCE || ink[to] > box[to] + TOLERANCE;
const meet = (a, b, { from, to }) =>
  Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > TOLERANCE;

/** The element and the ancestors that can clip it. */
function boxesAround(element) {
  const { position, display } = style(element);
  const outer = position === "absolute" ? element.offsetParent : element.parentElement;
  const own = ["inline", "contents"].includes(display) ? [] : [element];
  return position === "fixed" || !outer ? own : [...own, ...boxesAround(outer)];
}

/** A box for each line of a part of a text node. */
function inkOf(node, start, end) {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, end);
  return [...range.getClientRects()]
    .filter(({ width }) => width > 0)
    .map(({ left, right, top, bottom, height }) => ({
      left,
      right,
      top: top + height * LEADING,
      bottom: bottom - height * LEADING,
    }));
}

function textsIn(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    if (!node.data.trim() || element.closest(UNPAINTED) || !isShown(element)) continue;
    const lines = inkOf(node, node.data.search(/\S/), node.data.trimEnd().length);
    const boxes = boxesAround(element);
    if (!boxes.some(isForScreenReaders)) texts.push({ node, element, lines, boxes });
  }
  return texts;
}

/** A reversed column counts `scrollTop` from its end. */
function scrolledAbove(element) {
  const { scrollTop, scrollHeight, clientHeight } = element;
  const isReversed = style(element).flexDirection === "column-reverse";
  return scrollTop + (isReversed ? scrollHeight - clientHeight : 0);
}

function cutOf(line, boxes, canScroll) {
  let ink = line;
  for (const element of boxes) {
    const box = element.getBoundingClientRect();
    for (const axis of [X, Y].filter((axis) => sticksOut(ink, box, axis))) {
      const overflow = style(element)[axis.overflow];
      if (overflow === "visible") {
        const floats = boxes.slice(0, boxes.indexOf(element)).some(isPlacedFreely);
        if (hasBackground(element) && !floats) return "spills out of its box";
      } else if (axis === Y && /auto|scroll/.test(overflow) && canScroll) {
        if (ink.top + scrolledAbove(element) < box.top - TOLERANCE) return "is clipped";
        ink = { ...ink, top: box.top, bottom: box.top };
      } else {
        return style(element).textOverflow === "ellipsis" ? "ends in an ellipsis" : "is clipped";
      }
    }
  }
  const screen = { left: 0, top: 0, right: document.documentElement.clientWidth, bottom: innerHeight };
  return [X, Y].some((axis) => sticksOut(ink, screen, axis)) && "is off the screen";
}

const isPlacedFreely = (element) => style(element).position === "absolute";

function brokenWords({ node, element, lines }) {
  if (lines.length < 2 || element.closest(ADDRESSES)) return [];
  return [...node.data.matchAll(/[\p{L}\p{N}]+/gu)].filter(({ index, 0: word }) => {
    const parts = inkOf(node, index, index + word.length);
    return parts.some((part) => part.top > parts[0].top + TOLERANCE);
  });
}

/** What is scrolled away, or lies under a bar or a cover, overlaps nothing. */
function overlap(a, b) {
  const apart = (text, other) => text.boxes.filter((box) => !box.contains(other.element));
  const hides = (box, line) =>
    (/fixed|sticky/.test(style(box).position) && hasBackground(box)) ||
    (style(box).overflowY !== "visible" && sticksOut(line, box.getBoundingClientRect(), Y));
  const isBare = (text, other, line) =>
    !apart(text, other).some((box) => hides(box, line)) && !text.element.closest(".toast, .notices");
  return a.lines.some((one) =>
    b.lines.some(
      (two) => meet(one, two, X) && meet(one, two, Y) && isBare(a, b, one) && isBare(b, a, two),
    ),
  );
}

/** The choices of a select, and the placeholder of an input, that are wider than it. */
function cutInField(field) {
  const { fontWeight, fontSize, fontFamily, letterSpacing } = style(field);
  const hint = field.placeholder && getComputedStyle(field, "::placeholder");
  const ruler = document.createElement("canvas").getContext("2d");
  ruler.font = `${hint?.fontWeight ?? fontWeight} ${hint?.fontSize ?? fontSize} ${fontFamily}`;
  ruler.letterSpacing = hint?.letterSpacing ?? letterSpacing;
  const { paddingLeft, paddingRight } = style(field);
  const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
  const labels = hint ? [field.placeholder] : [...field.options].map((option) => option.label);
  return labels.filter((label) => ruler.measureText(label).width > room + TOLERANCE);
}

/** @param {boolean} canScroll false on a TV */
export function findFaults(canScroll) {
  const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const name = ({ node, element }) =>
    `“${node.data.trim().slice(0, 40)}” in .${element.closest("[class]")?.classList[0]}`;
  const faults = [];
  const texts = textsIn(root);
  for (const [index, text] of texts.entries()) {
    const cut = text.lines.map((line) => cutOf(line, text.boxes, canScroll)).find(Boolean);
    if (cut) faults.push(`${name(text)} ${cut}`);
    faults.push(...brokenWords(text).map(([word]) => `${name(text)} breaks “${word}”`));
    for (const other of texts.slice(index + 1)) {
      if (overlap(text, other)) faults.push(`${name(text)} overlaps ${name(other)}`);
    }
  }
  for (const field of root.querySelectorAll("select, input[placeholder]:not([placeholder=''])")) {
    if (!isShown(field)) continue;
    faults.push(...cutInField(field).map((label) => `“${label}” is cut in its field`));
  }
  return [...new Set(faults)];
}
