// Builds and updates nodes. Strings always become text, never markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | Leaf[])[]} Child */
/**
 * Attributes by their HTML names. `onclick` and the like are listeners, `style` is an object of
 * CSS properties, `true` is an empty attribute, and `false`, null and undefined are none.
 * @typedef {Record<string, any> | null} Props
 */

const LIVE_PROPERTIES = new Set(["value", "checked"]);

/**
 * Sets or removes attributes.
 * @template {HTMLElement | SVGElement} E
 * @param {E} node
 * @param {Props} [props]
 */
export function set(node, props) {
  for (const [name, value] of Object.entries(props ?? {})) {
    if (name.startsWith("on")) {
      if (value) node.addEventListener(name.slice(2).toLowerCase(), value);
    } else if (name === "style") {
      for (const [key, part] of Object.entries(value ?? {})) node.style.setProperty(key, part);
    } else if (LIVE_PROPERTIES.has(name) && name in node) {
      Reflect.set(node, name, value ?? "");
    } else if (typeof value === "boolean" && name.startsWith("aria-")) {
      node.setAttribute(name, String(value));
    } else if (value === false || value === null || value === undefined) {
      node.removeAttribute(name);
    } else {
      node.setAttribute(name, value === true ? "" : value);
    }
  }
  return node;
}

/**
 * Replaces a node's children.
 * @template {Element} E
 * @param {E} node
 * @param {Child[]} children
 */
export function fill(node, ...children) {
  const shown = children.flat(2).filter((child) => child || child === 0);
  node.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Props} [props]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function h(tag, props, ...children) {
  return set(fill(document.createElement(tag), ...children), props);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Props} [props]
 * @param {Child[]} children
 * @returns {SVGElementTagNameMap[K]}
 */
export function svg(tag, props, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return set(fill(node, ...children), props);
}

/**
 * Changes a node's text only if it differs, so that live regions do not repeat themselves.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @type {WeakMap<Element, Map<unknown, any>>} */
const childrenByKey = new WeakMap();

/**
 * Keeps one child of `parent` for each item, in order. Nodes are reused, so they keep their focus.
 * `update` runs for new nodes too. The parent should have no other children.
 * @template T
 * @template {Element} E
 * @param {Element} parent
 * @param {readonly T[]} items
 * @param {(item: T, index: number) => unknown} key
 * @param {(item: T, index: number) => E} create
 * @param {(node: E, item: T, index: number) => unknown} [update]
 */
export function keyed(parent, items, key, create, update) {
  const before = childrenByKey.get(parent) ?? new Map();
  /** @type {Map<unknown, E>} */
  const after = new Map();
  items.forEach((item, index) => {
    const name = key(item, index);
    const node = before.get(name) ?? create(item, index);
    after.set(name, node);
    update?.(node, item, index);
  });
  for (const [name, node] of before) if (!after.has(name)) node.remove();
  let next = parent.firstElementChild;
  for (const node of after.values()) {
    if (node === next) next = node.nextElementSibling;
    else parent.insertBefore(node, next);
  }
  childrenByKey.set(parent, after);
}

/**
 * A function that refills `node` from `draw` only when its arguments have changed.
 * @template {unknown[]} A
 * @param {Element} node
 * @param {(...facts: A) => Child} draw
 * @returns {(...facts: A) => void}
 */
export function renderOnChange(node, draw) {
  let last = "";
  return (...facts) => {
    const now = JSON.stringify(facts);
    if (now !== last) fill(node, draw(...facts));
    last = now;
  };
}

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
