// The layout of pages: the frame of those that are no table, scrolling, and fitting a TV.

import { link } from "./api.js";
import { fill, h } from "./dom.js";
import { fitTexts } from "./fit.js";
import { listen, onResize } from "./lifetime.js";
import { t } from "./text.js";

const tab = { prefix: "", title: document.title };
const showTitle = () => (document.title = tab.prefix + tab.title);

/** @param {string} title */
export function setTitle(title) {
  tab.title = `${title} · Tiletable`;
  showTitle();
}

/** @param {string} prefix stays before the title, whatever that becomes */
export function setTitlePrefix(prefix) {
  tab.prefix = prefix;
  showTitle();
}

/**
 * A link to one of our pages that looks like a button.
 * @param {import("./dom.js").Child} label
 * @param {string} path
 * @param {{primary?: boolean, target?: "_blank"}} [options]
 */
export const linkButton = (label, path, { primary, target } = {}) =>
  h("a", { class: primary ? "button primary" : "button", href: link(path), target }, label);

/**
 * Names the page, and lays it out as a scrolling column under a heading.
 * @param {HTMLElement} root
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 */
export function showPage(root, title, ...content) {
  setTitle(title);
  const column = h("div", { class: "page stack" }, h("h1", null, title), ...content);
  fill(root, column);
  return column;
}

/**
 * An error page, with the given buttons and a link to the home page.
 * @param {HTMLElement} root
 * @param {string} title
 * @param {string} detail
 * @param {import("./dom.js").Child[]} actions
 */
export function showProblem(root, title, detail, ...actions) {
  const buttons = h("div", { class: "row centre" }, ...actions, linkButton(t("shell.home"), ""));
  showPage(root, title, h("p", { role: "alert" }, detail), buttons).classList.add("problem");
}

const SCROLL_KEYS = ["ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End", " "];
const TAKES_KEYS = "input, select, textarea, dialog";

/** @param {Element} node */
const scrolls = (node) =>
  node.scrollHeight > node.clientHeight && /auto|scroll/.test(getComputedStyle(node).overflowY);

/**
 * @param {Element | null} node
 * @returns {boolean}
 */
const isInScroller = (node) => !!node && (scrolls(node) || isInScroller(node.parentElement));

/**
 * Pages scroll inside <main>, but browsers give the scroll keys only to what holds the focus.
 * Hands the focus to the part that scrolls, just before the browser acts on the key.
 * @param {HTMLElement} root
 */
export function enableScrollKeys(root) {
  addEventListener("keydown", ({ key, target, defaultPrevented }) => {
    if (defaultPrevented || !SCROLL_KEYS.includes(key) || !(target instanceof Element)) return;
    if (target.closest(key === " " ? `${TAKES_KEYS}, button` : TAKES_KEYS)) return;
    if (isInScroller(target)) return;
    const scroller = [root, ...root.querySelectorAll("*")].find(scrolls);
    if (!(scroller instanceof HTMLElement)) return;
    if (!scroller.hasAttribute("tabindex")) {
      // Only while it has the focus, or every tap on its text would take the focus too.
      scroller.tabIndex = -1;
      scroller.addEventListener("blur", () => scroller.removeAttribute("tabindex"), { once: true });
    }
    scroller.focus({ preventScroll: true });
  });
}

const PRECISION = 0.02;
const SMALLEST = 0.3;

/**
 * Nobody can scroll a TV, so there the type is as large as will fit.
 * Lowers `--fit` on `content` from 1 until it is no taller than `box`. The styles decide whether,
 * and on what, that acts.
 * @param {HTMLElement} box
 * @param {HTMLElement} content
 * @param {AbortSignal} signal
 * @returns {() => void} call when the content has changed
 */
export function shrinkToFit(box, content, signal) {
  function refit() {
    const { paddingTop, paddingBottom } = getComputedStyle(box);
    const padding = Number.parseFloat(paddingTop) + Number.parseFloat(paddingBottom);
    const fits = (/** @type {number} */ fit) => {
      content.style.setProperty("--fit", String(fit));
      fitTexts(content);
      return content.offsetHeight <= box.clientHeight - padding + 1;
    };
    if (fits(1)) return;
    let fit = SMALLEST;
    for (let step = (1 - SMALLEST) / 2; step > PRECISION; step /= 2) {
      if (fits(fit + step)) fit += step;
    }
    fits(fit);
  }
  onResize(box, refit, signal);
  listen(document.fonts, "loadingdone", refit, signal);
  return refit;
}
