// Moves between the book's screens without loading a page, so that they work with no connection.
import { link } from "../../../web/shell/api.js";
import { h } from "../../../web/shell/dom.js";

// The icon's address is relative, and a browser reads it again when the path changes.
for (const icon of document.querySelectorAll("link")) {
  if (icon.rel === "icon") icon.setAttribute("href", icon.href);
}

/**
 * @param {string} path
 * @param {{replace?: boolean}} [how] in place of this screen, so that Back skips it
 */
function go(path, { replace = false } = {}) {
  if (replace) history.replaceState(history.state, "", link(path));
  else history.pushState({ from: location.pathname + location.hash }, "", link(path));
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * @param {string} path
 * @param {import("../../../web/shell/dom.js").Props} props
 * @param {import("../../../web/shell/dom.js").Child} label
 * @param {() => void} follow unless the link is opened in another tab
 */
function anchor(path, props, label, follow) {
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    follow();
  };
  return h("a", { ...props, href: link(path), onclick }, label);
}

/** @typedef {(path: string, props: Parameters<typeof anchor>[1], label: Parameters<typeof anchor>[2]) => HTMLElement} Link */

/** From the contents to an outline. @type {Link} */
export const linkDown = (path, props, label) => anchor(path, props, label, () => go(path));

/** From one outline to the next. @type {Link} */
export const linkAcross = (path, props, label) =>
  anchor(path, props, label, () => go(path, { replace: true }));

/** To the contents, by the browser's Back if that leads there. @type {Link} */
export const linkUp = (path, props, label) =>
  anchor(path, props, label, () =>
    history.state?.from === link(path) ? history.back() : go(path),
  );
