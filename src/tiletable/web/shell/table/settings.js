// The host's switches for the table, whichever game is played.

import { h } from "../dom.js";
import { mountFields, toggleField } from "../fields.js";
import { t } from "../text.js";

const SETTINGS = ["locked", "hide_code", "spectators", "family_filter"];

/** @param {import("../types.js").Table} table */
export function createSettings(table) {
  const fields = SETTINGS.map((name) =>
    toggleField(table, {
      name,
      group: "settings",
      label: t(`shell/table.setting.${name}`),
      hint: t(`shell/table.setting.${name}.hint`),
    }),
  );
  const node = h("div");
  return { node, update: mountFields(node, fields).update };
}
