// Pages scroll inside <main>, but browsers give the scroll keys only to what holds the focus.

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
 * Hands the focus to the part that scrolls, just before the browser acts on the key.
 * @param {HTMLElement} root
 */
export function obeyScrollKeys(root) {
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
