// A builder's editor, for an outline or for a word.

import { mountBuild } from "../../../tangram/web/stage/build.js";
import { submit } from "../../../tangram/web/stage/late.js";
import { names } from "../../../tangram/web/stage/people.js";
import { openMenu, transient } from "../../../web/shell/dialog.js";
import { h, set, setText } from "../../../web/shell/dom.js";
import { icon } from "../../../web/shell/icons.js";
import { t } from "../../../web/shell/text.js";
import { boardEntries } from "../host/board.js";
import { BULB, HAND } from "../symbols.js";
import { roundLine, titleOf } from "../task.js";

/** @import { Scene, Table, View } from "../types.js" */

/** @param {Table} table */
function createHintButton(table) {
  const { at } = table.view;
  const price = h("small", { class: "one-line" });
  const onclick = () => table.view.state.hints?.ready && submit(table, { type: "hint", at });
  const node = h(
    "button",
    { class: "button", type: "button", "data-tool": "hint", onclick },
    icon(BULB),
    h("span", null, t("challenge.hint"), price),
  );
  /** @param {View} view */
  function update({ state: { hints } }) {
    if (!hints) return;
    const { ready, left, cost } = hints;
    // Not `disabled`, which would take the focus away.
    set(node, { "aria-disabled": !ready });
    const state = left === 0 ? "none_left" : "lay_it";
    setText(price, t(`challenge.hint.${ready ? "cost" : state}`, { cost }));
  }
  return { node, update };
}

/**
 * Asking the host for help, if there is one to ask, and giving up.
 * @param {Table} table
 */
function openWaysOut(table) {
  const { at, state, seats, host, you } = table.view;
  const wanted = !state.wants_help;
  const help = host !== null &&
    host !== you && {
      label: t(`challenge.help.${wanted ? "ask" : "never_mind"}`, { name: names(seats, [host]) }),
      run: () => submit(table, { type: "help", wanted, at }),
    };
  const giveUp = {
    label: t("challenge.give_up"),
    run: () => submit(table, { type: "done", at }),
    danger: true,
  };
  const entries = [...(help ? [help] : boardEntries(table)), giveUp];
  transient(openMenu(t("challenge.help"), entries));
}

/**
 * A host who plays sees on it how many hands are up.
 * @param {Table} table
 */
function createHelpButton(table) {
  const hands = h("b", { class: "hands-up hide-empty" });
  const onclick = () => openWaysOut(table);
  const props = { class: "button", type: "button", "data-tool": "help", "data-meaning": "help" };
  const node = h("button", { ...props, onclick }, icon(HAND), hands);
  /** @param {View} view */
  function update({ state: { wants_help: raised, roster } }) {
    const count = roster?.help.length ?? 0;
    const label = count ? t("challenge.board.help", { count }) : t("challenge.help");
    set(node, { "aria-pressed": raised, "aria-label": label, title: label });
    setText(hands, count ? String(count) : "");
  }
  return { node, update };
}

/** @param {View} view */
function outlineHeading({ state }) {
  const { solved, builders } = state;
  const tally = t("challenge.tally", { solved: solved.length, builders: builders.length });
  return [
    solved.length ? `${roundLine({ ...state, outline: null })} · ${tally}` : roundLine(state),
    titleOf(state),
  ];
}

/** @type {NonNullable<Scene["bare"]>} */
export function mountOutline(holder, table, signal) {
  const buttons = [createHintButton(table), createHelpButton(table)];
  const { editor, update } = mountBuild(holder, table, signal, {
    heading: outlineHeading,
    pieces: table.view.state.outline?.pieces,
    action: h(
      "div",
      { class: "outline-actions" },
      buttons.map(({ node }) => node),
    ),
  });
  return (view) => {
    const { outline, hints } = view.state;
    editor.setOutline(outline && { rings: outline.rings, hints: hints?.tiles });
    for (const button of buttons) button.update(view);
    update();
  };
}

/** @type {NonNullable<Scene["bare"]>} */
export const mountWord = (holder, table, signal) =>
  mountBuild(holder, table, signal, {
    heading: ({ state }) => [`${roundLine(state)} · ${t("challenge.word.kicker")}`, titleOf(state)],
  }).update;
