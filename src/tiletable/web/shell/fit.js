// Keeps texts whole. A text shrinks to fit its box, then wraps between words, then shrinks on for
// its longest word, and only then breaks a word. Nothing is called: a class is enough.
//
//   `one-line`, `name`         stay on one line down to FLOOR
//   `fit`, headings, buttons   wrap at their full size, and shrink for a word or a fixed height
//
// A height in em shrinks with the text, unless it is divided by `--shrunk`.

const FITTED = ".one-line, .name, .fit, h1, h2, h3, .button";
const FLOOR = { share: 0.7, pixels: 12 };
const LAST_FLOOR = { share: 0.4, pixels: 10 };
const STEP = 0.94;
// Letters may reach this share of their size beyond their line.
const SLACK = 0.3;

/** @typedef {{node: HTMLElement, full: number, inherited: number, size: number}} Fitting */

const fontSize = (/** @type {Element} */ node) =>
  Number.parseFloat(getComputedStyle(node).fontSize);

/** @param {Element} root */
const fittedIn = (root) =>
  /** @type {HTMLElement[]} */ ([root, ...root.querySelectorAll(FITTED)]).filter((node) =>
    node.matches(FITTED),
  );

/** @param {Fitting} text */
const overflows = ({ node, size }) =>
  node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight + size * SLACK;

/**
 * @param {Fitting} text
 * @param {number} size
 */
function resize(text, size) {
  text.size = size;
  text.node.style.fontSize = `${size / text.inherited}em`;
  text.node.style.setProperty("--shrunk", String(size / text.full));
}

/**
 * Shrinks all in step, so that many texts cost no more layouts than one.
 * @param {Fitting[]} texts
 * @param {typeof FLOOR} floor
 * @returns those that still do not fit
 */
function shrink(texts, floor) {
  const least = (/** @type {Fitting} */ { full }) => Math.max(full * floor.share, floor.pixels);
  for (let left = texts.filter(overflows); ; left = left.filter(overflows)) {
    const shrinking = left.filter((text) => text.size > least(text));
    if (shrinking.length === 0) return left;
    const steps = shrinking.map(({ node }) => Math.min(STEP, node.clientWidth / node.scrollWidth));
    for (const [index, text] of shrinking.entries()) {
      resize(text, Math.max(text.size * (steps[index] || STEP), least(text)));
    }
  }
}

/** @param {HTMLElement[]} nodes */
function fit(nodes) {
  for (const node of nodes) {
    node.style.removeProperty("font-size");
    node.style.removeProperty("--shrunk");
    node.dataset.fit = "whole";
  }
  // An inline text has no box, and wraps with the text around it.
  const inline = nodes.filter((node) => getComputedStyle(node).display === "inline");
  for (const node of inline) node.dataset.fit = "inline";
  const texts = nodes.map((node) => {
    const full = fontSize(node);
    return { node, full, inherited: fontSize(node.parentElement ?? node), size: full };
  });
  const tooLong = shrink(texts, FLOOR);
  for (const { node } of tooLong) node.dataset.fit = "wrapped";
  const broken = shrink(tooLong, LAST_FLOOR);
  for (const text of broken) {
    text.node.dataset.fit = "broken";
    // A word that breaks anyway need not be tiny too.
    resize(text, Math.max(text.size, text.full * FLOOR.share));
  }
  shrink(broken, LAST_FLOOR);
}

/**
 * Fits now, for code that measures what it has just drawn.
 * @param {Element} root
 */
export const fitTexts = (root) => fit(fittedIn(root));

/** Fits each text before it is painted, and again when it, its box or the typeface changes. */
export function keepTextsFitted() {
  /** @type {Set<HTMLElement>} */
  const changed = new Set();
  /** @param {HTMLElement[]} nodes */
  function refit(nodes) {
    if (nodes.length > 0 && changed.size === 0) {
      requestAnimationFrame(() => {
        fit([...changed].filter((node) => node.isConnected));
        changed.clear();
      });
    }
    for (const node of nodes) changed.add(node);
  }

  const boxes = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      const near = /** @type {HTMLElement[]} */ ([target, ...target.children]);
      if (target.isConnected) refit(near.filter((node) => node.matches(FITTED)));
      else boxes.unobserve(target);
    }
  });

  new MutationObserver((records) => {
    for (const { target, addedNodes } of records) {
      const around = (target instanceof Element ? target : target.parentElement)?.closest(FITTED);
      if (around instanceof HTMLElement) refit([around]);
      const added = [...addedNodes].filter((node) => node instanceof Element).flatMap(fittedIn);
      refit(added);
      for (const node of added) {
        boxes.observe(node);
        // A box that hugs its shrunken text does not change when there is room again.
        if (node.parentElement) boxes.observe(node.parentElement);
      }
    }
  }).observe(document.body, { subtree: true, childList: true, characterData: true });

  const refitAll = () => refit(fittedIn(document.body));
  document.fonts.addEventListener("loadingdone", refitAll);
  addEventListener("resize", refitAll);
}
