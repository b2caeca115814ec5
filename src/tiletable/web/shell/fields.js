// Form controls. Those for a table's options and settings can be changed only by the host, and a
// pushed view never overwrites a change that is still on its way.

import { button, h } from "./dom.js";
import { readStorage } from "./storage.js";

/** @import { Table, View } from "./types.js" */

/**
 * @template {View} [V=View]
 * @typedef {{node: HTMLElement, update: (view: V) => void}} Field
 */
/**
 * @typedef {object} Binding
 * @property {string} name
 * @property {string} label
 * @property {string} [hint]
 * @property {"options" | "settings"} [group] the part of the view, and the action that sets it
 * @property {boolean} [ownerOnly] a stand-in cannot change it
 */

/**
 * @param {Table} table
 * @param {Binding} binding
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {() => unknown} read
 * @param {(value: any) => void} write
 * @returns {Field}
 */
function bind(table, { name, label, hint, group = "options", ownerOnly }, control, read, write) {
  let unanswered = 0;
  /** @param {View} view */
  const update = (view) => {
    control.disabled = !table.may(group) || (Boolean(ownerOnly) && !table.isOwner);
    if (unanswered === 0) write(/** @type {Record<string, unknown>} */ (view[group])[name]);
  };
  control.name = name;
  control.addEventListener("change", async () => {
    unanswered += 1;
    await Promise.allSettled([table.actAsHost({ type: group, [group]: { [name]: read() } })]);
    unanswered -= 1;
    update(table.view);
  });
  update(table.view);
  return { node: optionRow(label, control, hint), update };
}

/**
 * A label on the left and its control on the right.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
export function optionRow(label, control, hint) {
  return h(
    "label",
    { class: "option row spread" },
    h("span", null, label, hint && h("small", null, hint)),
    control,
  );
}

export const toggle = (checked = false) =>
  h("input", { type: "checkbox", class: "switch", checked });

/**
 * @param {string[][]} choices each a value and its label
 * @param {string} chosen
 * @param {(value: string) => unknown} [onPick]
 */
export function select(choices, chosen, onPick) {
  const options = choices.map(([value, label]) => h("option", { value }, label));
  const node = h("select", { class: "input", value: chosen }, options);
  node.onchange = () => void onPick?.(node.value);
  return node;
}

/**
 * @param {Table} table
 * @param {Binding} binding
 */
export function toggleField(table, binding) {
  const box = toggle();
  const write = (/** @type {unknown} */ on) => (box.checked = Boolean(on));
  return bind(table, binding, box, () => box.checked, write);
}

/**
 * One of `choices`, each a value and its label. A value that was set over the API is added.
 * @param {Table} table
 * @param {Binding & {choices: (readonly [unknown, string] | any[])[], describe?: (value: any) => string}} binding
 */
export function choiceField(table, binding) {
  const option = (/** @type {readonly any[]} */ [value, label]) =>
    h("option", { value: JSON.stringify(value) }, label);
  const control = h("select", { class: "input" }, binding.choices.map(option));
  /** @param {unknown} value */
  const write = (value = null) => {
    const wanted = JSON.stringify(value);
    if (control.value === wanted) return;
    if (![...control.options].some((known) => known.value === wanted)) {
      control.append(option([value, (binding.describe ?? String)(value)]));
    }
    control.value = wanted;
  };
  return bind(table, binding, control, () => JSON.parse(control.value), write);
}

/**
 * Several fields as one, appended to `node`.
 * @template {View} V
 * @param {HTMLElement} node
 * @param {Field<V>[]} fields
 * @returns {Field<V>}
 */
export function fieldGroup(node, fields) {
  node.append(...fields.map((field) => field.node));
  return {
    node,
    update(view) {
      for (const field of fields) field.update(view);
    },
  };
}

/**
 * A button that asks for a file, with its hidden input. The same file can be picked again.
 * @param {import("./dom.js").Child} label
 * @param {string} accept
 * @param {(file: File) => Promise<unknown>} read
 */
export function fileButton(label, accept, read) {
  const input = h("input", { type: "file", hidden: true, accept });
  input.onchange = async () => {
    if (input.files?.length) await read(input.files[0]);
    input.value = "";
  };
  return [input, button(label, () => input.click())];
}

export const MAX_NAME_LENGTH = 24;

/** The box for one's own name, which starts with the name used last. */
export const nameInput = () =>
  h("input", {
    class: "input",
    name: "name",
    value: readStorage("name", ""),
    maxlength: MAX_NAME_LENGTH,
    autocomplete: "nickname",
    enterkeyhint: "go",
    dir: "auto",
  });
