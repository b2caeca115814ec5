// Done takes the editor off a shared device, so the way back is on the screen that follows.

import { names } from "../../../tangram/web/stage/people.js";
import { button, h, renderOnChange } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { watchScreen } from "../steps/watch.js";
import { inTurn } from "./turns.js";

/** @type {import("../types.js").Screen} */
export function sharedWatchScreen(table, frame, signal) {
  const update = watchScreen(table, frame, signal);
  const { at } = table.view;
  const node = h("div", { class: "row centre hide-empty" });
  const draw = renderOnChange(node, (/** @type {number[]} */ finished) =>
    finished.map((seat) => {
      const label = t("show-and-tile.pass.not_done", { name: names(table.view.seats, [seat]) });
      return button(label, () => table.act({ type: "undone", at }, { seat, quiet: true }));
    }),
  );
  // Anyone on the sofa could tap these, so the host finds them in the menu.
  frame.pace.remove();
  frame.foot.append(node);
  return (view) => {
    const { step, speakers } = view.state;
    const mayReturn = (/** @type {number} */ seat) =>
      table.localSeats.includes(seat) && !speakers.includes(seat);
    draw(step === "build" || step === "guess" ? inTurn(view.state).filter(mayReturn) : []);
    update(view);
  };
}
