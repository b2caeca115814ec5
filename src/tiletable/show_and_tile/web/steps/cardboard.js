// Building with real tiles: the phone shows only the word, the time and Done.

import { button, h, renderOnChange } from "../../../web/shell/dom.js";
import { icon } from "../../../web/shell/icons.js";
import { t } from "../../../web/shell/text.js";
import { starredWord } from "../../../words/web/word.js";
import { createDoneButton } from "../stage/buttons.js";
import { createReadyList, waitingFor } from "../stage/people.js";

/** @type {import("../types.js").Screen} */
export function cardboardScreen(table, frame) {
  // The phone lies on the table, where the neighbours can see it.
  let covered = false;
  const card = h("button", {
    class: "secret-word",
    onclick() {
      covered = !covered;
      drawCard(covered);
    },
  });
  const drawCard = renderOnChange(card, (/** @type {boolean} */ faceDown) =>
    faceDown
      ? [icon("eye"), h("small", null, t("show-and-tile.cardboard.peek"))]
      : [
          starredWord(/** @type {import("../server").CardWord} */ (table.view.state)),
          h("small", null, t("show-and-tile.cardboard.cover")),
        ],
  );
  drawCard(covered);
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
