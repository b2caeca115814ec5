// A list's rows and columns, where the host picks the words' column, the aliases' and the rows to skip.

import { button, fill, h, set, setText } from "../../web/shell/dom.js";
import { optionRow, select } from "../../web/shell/fields.js";
import { t } from "../../web/shell/text.js";

/**
 * @typedef {object} Layout
 * @property {{number: number, cells: string[]}[]} rows
 * @property {string[]} headings
 * @property {number[]} columns empty if every cell is a word
 * @property {number[]} alias_columns
 * @property {number} skip_rows
 * @property {string | null} separator
 * @property {boolean} guessed
 * @property {boolean} in_doubt
 */
/** @typedef {{column?: number | "all", alias_column?: number, skip_rows?: number, separator?: string}} Choice */

const SEPARATORS = ["comma", "semicolon", "tab", "pipe", "dash", "space", "none"];
const MORE_ROWS_TO_SKIP = 15;

/** @type {(first: number, last: number) => number[]} */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);

/**
 * @param {HTMLSelectElement} control
 * @param {[number, string][]} choices
 * @param {number} chosen
 */
function offer(control, choices, chosen) {
  const options = choices.map(([value, label]) => h("option", { value }, label));
  set(fill(control, options), { value: chosen });
}

/** @param {(change: Choice) => void} choose */
export function createSheet(choose) {
  const question = h("p");
  const table = h("table");
  const aliases = select([], "", (number) => choose({ alias_column: Number(number) }));
  const skip = select([], "", (count) => choose({ skip_rows: Number(count) }));
  const separators = SEPARATORS.map((name) => [name, t(`words.separator.${name}`)]);
  // Other columns come of it, so those that were chosen no longer stand.
  const split = (/** @type {string} */ name) =>
    choose({ separator: name, column: undefined, alias_column: undefined });
  const separator = select(separators, "", split);
  const separatorRow = optionRow(t("words.separator"), separator);
  const label = t("words.sheet");
  const node = h(
    "details",
    { class: "word-sheet", hidden: true },
    h("summary", null, label),
    question,
    h("div", { class: "word-sheet-table", role: "group", tabindex: 0, "aria-label": label }, table),
    optionRow(t("words.skip_rows"), skip),
    optionRow(t("words.alias_column"), aliases, t("words.alias_column_hint")),
    separatorRow,
  );

  /**
   * @param {Layout | null} layout
   * @param {boolean} [refused] whether its words could not be read
   */
  function update(layout, refused) {
    node.hidden = !layout?.rows.length;
    if (!layout) return;
    node.open ||= layout.guessed || Boolean(refused);
    const { rows, headings, columns, alias_columns, skip_rows, in_doubt } = layout;
    const numbers = range(1, Math.max(...rows.map(({ cells }) => cells.length), 1));
    const nameOf = (/** @type {number} */ n) => headings[n - 1] || t("words.column", { number: n });
    setText(question, t(in_doubt ? "words.which_column" : "words.marked_column"));
    question.className = in_doubt ? "notice" : "muted";
    const hadFocus = table.contains(document.activeElement);
    fill(table, headOf(numbers, columns, nameOf, choose), bodyOf(numbers, layout));
    if (hadFocus) /** @type {HTMLElement} */ (table.querySelector("[aria-pressed=true]"))?.focus();

    const counts = range(0, MORE_ROWS_TO_SKIP).concat(
      rows.map(({ number }) => number),
      skip_rows,
    );
    const skips = [...new Set(counts)].sort((a, b) => a - b);
    offer(
      skip,
      skips.map((count) => [count, String(count)]),
      skip_rows,
    );
    const others = numbers.filter((n) => columns.length !== 1 || n !== columns[0]);
    /** @type {[number, string][]} */
    const named = others.map((n) => [n, nameOf(n)]);
    offer(aliases, [[0, t("words.none")], ...named], alias_columns[0] ?? 0);
    separatorRow.hidden = !layout.separator;
    separator.value = layout.separator ?? "";
    aliases.disabled = numbers.length < 2;
  }
  return { node, update };
}

/**
 * @param {number[]} numbers
 * @param {number[]} marked
 * @param {(number: number) => string} nameOf
 * @param {(change: Choice) => void} choose
 */
function headOf(numbers, marked, nameOf, choose) {
  /** @type {(column: number | "all", name: string, pressed: boolean) => HTMLElement} */
  const cell = (column, name, pressed) => {
    const change = column === "all" ? { column, alias_column: undefined } : { column };
    const pick = button(h("bdi", { class: "one-line" }, name), () => choose(change));
    return h("th", { scope: "col" }, set(pick, { "aria-pressed": pressed }));
  };
  const all = cell("all", t("words.every_cell"), marked.length === 0);
  const cells = numbers.map((column) => cell(column, nameOf(column), marked.includes(column)));
  return h("thead", null, h("tr", null, all, cells));
}

/**
 * @param {number[]} numbers
 * @param {Layout} layout
 */
function bodyOf(numbers, { rows, columns, alias_columns, skip_rows }) {
  /** @param {number} column */
  function kindOf(column) {
    if (columns.length === 0 || columns.includes(column)) return "words";
    return alias_columns.includes(column) ? "aliases" : null;
  }
  const lines = rows.map(({ number, cells }) => {
    const skipped = number <= skip_rows;
    const shown = numbers.map((column) => {
      const text = cells[column - 1] ?? "";
      return h(
        "td",
        { class: skipped || !text ? null : kindOf(column), dir: "auto" },
        skipped ? h("s", null, text) : text,
      );
    });
    return h("tr", null, h("th", { scope: "row" }, number), shown);
  });
  return h("tbody", null, lines);
}
