// The choice of the bots' level, which is remembered for each game.

import { fill, h } from "../dom.js";
import { BOT_LEVELS } from "../games.js";
import { readStorage, writeStorage } from "../storage.js";
import { t } from "../text.js";

/** @type {Record<string, import("../server").Avatar>} */
const FACES = {
  easy: { figure: "rover", colours: ["yellow", "green"] },
  medium: { figure: "robot", colours: ["blue", "yellow"] },
  hard: { figure: "droid", colours: ["blue", "red"] },
};

/**
 * @param {string} game
 * @param {string} firstLevel
 */
export function createLevels(game, firstLevel) {
  const chosen = () => readStorage(`level.${game}`, firstLevel);
  const choices = BOT_LEVELS.map((level) => {
    const onchange = () => writeStorage(`level.${game}`, level);
    const face = h("span", { class: "level-face" });
    // The home page loads no figures, and the choice works if they fail to come.
    import("../avatar.js").then(
      ({ figure }) => fill(face, figure({ avatar: FACES[level], bot: true })),
      () => face.remove(),
    );
    return h(
      "label",
      null,
      h("input", { type: "radio", name: "level", checked: level === chosen(), onchange }),
      h("span", { class: "button" }, face, t(`shell.level.${level}`)),
    );
  });
  const props = { class: "levels", role: "radiogroup", "aria-label": t("shell/home.level") };
  return { node: h("div", props, choices), chosen };
}
