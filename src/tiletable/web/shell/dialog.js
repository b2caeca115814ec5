// Modal dialogs. Escape, the cross and a tap outside all close one.

import { button, form, h } from "./dom.js";
import { iconButton } from "./icons.js";
import { t } from "./text.js";

/**
 * Its `signal` aborts when it closes. Content that needs the signal is appended to its `body`.
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 */
export function openDialog(title, ...content) {
  const close = () => node.close();
  const cross = iconButton("close", t("shell.close"), close);
  const head = h("div", { class: "row spread" }, h("h2", null, title), cross);
  const body = h("div", { class: "stack" }, head, ...content);
  /** @type {HTMLDialogElement} */
  const node = h("dialog", { class: "dialog", "aria-label": title }, body);
  // A drag that selects text may end outside, so the press counts and not only the click.
  let pressedOutside = false;
  node.addEventListener("pointerdown", (event) => (pressedOutside = event.target === node));
  node.addEventListener("click", (event) => pressedOutside && event.target === node && close());
  const closed = new Promise((resolve) => node.addEventListener("close", resolve));
  const shown = new AbortController();
  closed.then(() => {
    node.remove();
    shown.abort();
  });
  document.body.append(node);
  node.showModal();
  return { node, body, close, closed, signal: shown.signal };
}

/**
 * Marks a dialog that is in the way once the game has moved on.
 * @param {ReturnType<typeof openDialog>} dialog
 */
export function transient(dialog) {
  dialog.node.classList.add("transient");
  return dialog;
}

export function closeTransientDialogs() {
  for (const node of document.querySelectorAll("dialog")) {
    if (node.classList.contains("transient")) node.close();
  }
}

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} yes the button's label
 * @param {string} [detail]
 * @param {{isTransient?: boolean}} [options]
 * @returns {Promise<boolean>}
 */
export async function confirmed(question, yes, detail, { isTransient } = {}) {
  const dialog = openDialog(
    question,
    detail && h("p", null, detail),
    h(
      "div",
      { class: "row end" },
      button(t("shell.cancel"), () => dialog.close()),
      button(yes, () => dialog.node.close("yes"), "primary"),
    ),
  );
  if (isTransient) transient(dialog);
  await dialog.closed;
  return dialog.node.returnValue === "yes";
}

/**
 * Asks for one line of text. Null if the dialog is closed instead.
 * @param {string} title
 * @param {{label: string, yes: string, value?: string, maxlength?: number, pattern?: string}} options
 * @returns {Promise<string | null>}
 */
export async function askText(title, { label, yes, value = "", ...limits }) {
  const input = h("input", { class: "input", value, ...limits, required: true, dir: "auto" });
  const field = h("label", { class: "field" }, label, input);
  const submit = h("button", { class: "button primary" }, yes);
  const dialog = openDialog(
    title,
    form("stack", () => dialog.node.close("yes"), field, submit),
  );
  input.focus();
  input.select();
  await dialog.closed;
  return dialog.node.returnValue === "yes" ? input.value : null;
}

/**
 * A dialog of choices, each of which closes it.
 * @param {string} title
 * @param {import("./types.js").MenuEntry[]} entries
 * @param {import("./dom.js").Child[]} more
 */
export function openMenu(title, entries, ...more) {
  const buttons = entries.map(({ label, run, danger }) => {
    const onclick = () => {
      dialog.close();
      run();
    };
    return h("button", { class: danger ? "entry danger" : "entry", onclick }, label);
  });
  const dialog = openDialog(title, h("div", { class: "entries hide-empty" }, buttons), ...more);
  return dialog;
}
