// Building with real tiles: the phone shows only the word, the time and Done.

import { button, h } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { createDoneButton } from "../stage/buttons.js";
import { createReadyList, waitingFor } from "../stage/people.js";
import { coveredWord } from "../stage/secret-word.js";

/** @type {import("../types.js").Screen} */
export function cardboardScreen(table, frame, signal) {
  const { word, star } = table.view.state;
  const card = coveredWord({ word: word ?? "", star }, signal);
  const onScreen = button(t("show-and-tile.use_screen"), () =>
    table.act({ type: "use_cardboard", cardboard: false }),
  );
  const rollCall = createReadyList();
  const done = createDoneButton(table);
  frame.body.append(h("div", { class: "choosing stack" }, card, rollCall.node, onScreen));
  frame.foot.append(frame.pace, done.node);
  return (view) => {
    const hint = view.state.finished ? waitingFor(view) : t("show-and-tile.cardboard.hint");
    frame.say(t("show-and-tile.cardboard.title"), hint);
    for (const part of [rollCall, done]) part.update(view);
  };
}
