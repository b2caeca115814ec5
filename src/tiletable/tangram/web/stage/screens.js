// Switches between a game's screens. A screen lives as long as its step, and is updated in place.

import { fill, h } from "../../../web/shell/dom.js";
import { childController } from "../../../web/shell/lifetime.js";
import { play } from "../../../web/shell/sound.js";
import { createFrame } from "./frame.js";
import { createNotices } from "./notices.js";
import { floatReactions } from "./reactions.js";
import { mountScenery } from "./scenery.js";

/** @import { Scene, Table, View } from "./types.js" */

/**
 * @template {View} V
 * @param {HTMLElement} holder
 * @param {Table<V>} table
 * @param {Scene<V>} scene
 * @param {AbortSignal} signal
 * @returns {(view: V, scene: Scene<V>) => void}
 */
function open(holder, table, scene, signal) {
  if (scene.bare) return scene.bare(holder, table, signal);
  const frame = createFrame(table, scene, signal);
  holder.append(frame.node);
  const update = scene.screen?.(table, frame, signal);
  return (view, now) => {
    frame.update(view, now);
    update?.(view);
  };
}

/**
 * Returns what a game's `mount` does.
 * @template {View} V
 * @param {HTMLElement} root
 * @param {Table<V>} table
 * @param {AbortSignal} signal
 * @param {(view: V) => Scene<V>} sceneFor
 * @param {import("./late.js").Lateness<V>} late
 */
export function mountStage(root, table, signal, sceneFor, late) {
  const reactions = floatReactions(table, signal);
  const notices = createNotices(table, late, signal);
  let holder = h("div");
  fill(root, h("div", { class: "stage-column" }, notices.node, holder), reactions.node);
  const updateScenery = mountScenery(root, table, signal);
  let screen = childController(signal);
  /** @type {(view: V, scene: Scene<V>) => void} */
  let updateScreen;
  let shown = "";
  let ready = table.view.state.done.length;

  return () => {
    const scene = sceneFor(table.view);
    const seen = scene.table ?? table;
    const { view } = seen;
    const { round, step, part, done } = view.state;
    const moment = scene.moment ?? view.at;
    const wanted = JSON.stringify([scene.name, moment, scene.key, view.you, part]);
    updateScenery(moment, scene);
    reactions.update(view);
    notices.update(scene);
    if (table.screen && done.length > ready) play("join");
    ready = done.length;
    if (wanted === shown) return updateScreen(view, scene);

    if (shown && scene.sound) play(scene.sound);
    screen.abort();
    notices.expire();
    const next = h("div", { class: "stage-holder", "data-step": step, "data-round": round });
    holder.replaceWith(next);
    holder = next;
    shown = wanted;
    screen = childController(signal);
    updateScreen = open(holder, seen, scene, screen.signal);
    updateScreen(view, scene);
    // Focus that went with the old screen restarts at the new heading, which is then read out.
    if (document.activeElement === document.body && !scene.bare) {
      holder.querySelector("h1")?.focus({ preventScroll: true });
    }
  };
}
