// A plain 90-second timer, for a table that has everything else in cardboard.

import { loadStyle } from "../../web/shell/assets.js";
import { button, fill, h, setText, svg } from "../../web/shell/dom.js";
import { setTitle } from "../../web/shell/page.js";
import { play } from "../../web/shell/sound.js";
import { stayAwake } from "../../web/shell/table/awake.js";
import { loadText, t } from "../../web/shell/text.js";
import { createTimer } from "../../web/shell/timer.js";

const SECONDS = 90;

/** @param {HTMLElement} root */
export async function open(root) {
  const styles = ["show_and_tile/web/timer-page.css", "web/shell/table/table.css"].map(loadStyle);
  await Promise.all([loadText("show-and-tile/timer"), ...styles]);
  let stoppedAt = SECONDS;
  /** @type {number | null} by the wall clock, which goes on while a phone sleeps */
  let endsAt = null;

  const secondsLeft = () =>
    endsAt === null ? stoppedAt : Math.max(0, (endsAt - Date.now()) / 1000);

  /** @param {number} seconds */
  function stop(seconds) {
    [stoppedAt, endsAt] = [seconds, null];
    draw();
  }

  function startOrPause() {
    if (endsAt !== null) return stop(secondsLeft());
    endsAt = Date.now() + 1000 * (stoppedAt || SECONDS);
    play("start");
    draw();
  }

  function draw() {
    const left = secondsLeft();
    if (endsAt !== null && left === 0) return stop(0);
    const idle =
      left === SECONDS || left === 0
        ? t("show-and-tile/timer.start")
        : t("show-and-tile/timer.resume");
    setText(main, endsAt === null ? idle : t("show-and-tile/timer.pause"));
    setText(status, left === 0 ? t("show-and-tile/timer.time_up") : "");
    ring.style.strokeDashoffset = String(left - SECONDS);
    timer.update();
  }

  const timer = createTimer({ secondsLeft });
  const circle = { cx: 50, cy: 50, r: 45, pathLength: SECONDS };
  const ring = svg("circle", { ...circle, class: "left", "stroke-dasharray": SECONDS });
  const dial = svg(
    "svg",
    { viewBox: "0 0 100 100", "aria-hidden": true },
    svg("circle", circle),
    ring,
  );
  const main = h("button", { class: "button primary big", onclick: startOrPause });
  const reset = button(t("show-and-tile/timer.reset"), () => stop(SECONDS), "big");
  const status = h("p", { role: "status" });
  const title = t("show-and-tile/timer.title");
  setTitle(title);
  const controls = h("div", { class: "stack" }, h("h1", null, title), status, main, reset);
  const clock = h("div", { class: "dial" }, dial, timer.node);
  fill(root, h("div", { class: "plain-timer felt stack" }, clock, controls));
  draw();
  setInterval(draw, 100);
  stayAwake(() => endsAt !== null);
}
