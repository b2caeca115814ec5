// Building with real tiles: the phone shows only the word, the time and Done.

import { createDoneButton } from "../../../tangram/web/stage/buttons.js";
import { createReadyList } from "../../../tangram/web/stage/people.js";
import { button, h } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { coveredWord } from "../stage/secret-word.js";
import { isAway, waitingForTurn } from "../stage/waiting.js";

/** @type {import("../types.js").Screen} */
export function cardboardScreen(table, frame, signal) {
  const { word, star } = table.view.state;
  const card = coveredWord({ word: word ?? "", star }, signal);
  const onScreen = button(t("show-and-tile.use_screen"), () =>
    table.act({ type: "use_cardboard", cardboard: false }),
  );
  const rollCall = createReadyList(isAway);
  const done = createDoneButton(table);
  frame.body.append(h("div", { class: "interlude stack" }, card, rollCall.node, onScreen));
  frame.foot.append(frame.pace, done.node);
  return (view) => {
    const hint = view.state.finished ? waitingForTurn(view) : t("show-and-tile.cardboard.hint");
    frame.say(t("show-and-tile.cardboard.title"), hint);
    for (const part of [rollCall, done]) part.update(view);
  };
}
