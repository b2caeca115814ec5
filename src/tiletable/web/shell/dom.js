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
  node.textContent = "";
  node.append(...shown.map((child) => (child instanceof Node ? child : String(child))));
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
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {string} [kind] further classes, such as "primary"
 */
export const button = (label, onclick, kind = "") =>
  h("button", { class: `button ${kind}`.trim(), type: "button", onclick }, label);

/**
 * A form that calls `submit` and loads no page.
 * @param {string} className
 * @param {() => unknown} submit
 * @param {Child[]} children
 */
export function form(className, submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { class: className, onsubmit }, ...children);
}

/**
 * Changes a node's text only if it differs, so that live regions do not repeat themselves.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * A function that sets `node`'s text without making the tap guard measure every control again,
 * which costs a frame on a slow phone. Only for text that is in no control and moves none.
 * @param {Element} node
 */
export function quietText(node) {
  const text = node.appendChild(document.createTextNode(""));
  return (/** @type {string} */ data) => {
    if (text.data !== data) text.data = data;
  };
}

/**
 * A function that keeps one child of `parent` for each item, in order. Nodes are reused, so they
 * keep their focus. Its further arguments go to each row's `update`, which runs for new rows too.
 * @template T
 * @template {unknown[]} A
 * @param {Element} parent it should have no other children
 * @param {(item: T) => unknown} key
 * @param {(item: T) => {node: Element, update: (item: T, ...context: A) => unknown}} create
 * @returns {(items: readonly T[], ...context: A) => void}
 */
export function renderList(parent, key, create) {
  /** @type {Map<unknown, ReturnType<typeof create>>} */
  let rows = new Map();
  return (items, ...context) => {
    const before = rows;
    rows = new Map();
    for (const item of items) {
      const row = before.get(key(item)) ?? create(item);
      rows.set(key(item), row);
      row.update(item, ...context);
    }
    for (const [name, { node }] of before) if (!rows.has(name)) node.remove();
    let next = parent.firstElementChild;
    for (const { node } of rows.values()) {
      if (node === next) next = node.nextElementSibling;
      else parent.insertBefore(node, next);
    }
  };
}

/**
 * A function that refills `node` from `draw` only when its arguments have changed. It may be
 * given more than `draw` takes, to stand for what `draw` reads elsewhere.
 * @template {unknown[]} A
 * @param {Element} node
 * @param {(...facts: A) => Child} draw
 * @returns {(...facts: [...A, ...unknown[]]) => void}
 */
export function renderOnChange(node, draw) {
  let last = "";
  return (...facts) => {
    const now = JSON.stringify(facts);
    if (now !== last) fill(node, draw(.../** @type {any} */ (facts)));
    last = now;
  };
}

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
