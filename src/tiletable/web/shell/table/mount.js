// Everything on the page while we are at a table: the lobby or the game, and what lies over them.

import { bar } from "../bar.js";
import { reportMissed } from "../connection/saved-actions.js";
import { fill, h } from "../dom.js";
import { GAMES, loadModule } from "../games.js";
import { showFailure } from "../recovery.js";
import { saveGalleryKey } from "../seats.js";
import { stayAwake } from "./awake.js";
import { mountLobby } from "./lobby.js";
import { tableMenu } from "./menu.js";
import { mountNotices } from "./notices.js";
import { mountPause } from "./pause.js";
import { createPicturesLink } from "./pictures.js";
import { mountStatus } from "./status.js";

/** @import { Mounted, Screens, Table } from "../types.js" */

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {() => void} takes it all down again
 */
export function mountTable(root, table) {
  const pictures = createPicturesLink(table);
  const parts = [
    pictures,
    mountStatus(bar.middle, table),
    mountNotices(table),
    mountPause(root, table),
  ];
  const letSleep = stayAwake(() => table.screen || table.view.status !== "over");
  /** @type {Screens | null} */
  let game = null;
  /** @type {Mounted | null} */
  let mounted = null;
  let scene = "";
  /** @type {string | null | undefined} */
  let gallery;

  /** @param {string} wanted */
  async function change(wanted) {
    scene = wanted;
    const name = table.view.game;
    try {
      const module = await loadModule(name, GAMES[name].screens);
      // Such a game acts for the seat in use alone, and the host's buttons need the host's.
      if (!GAMES[name].sharesDevice && table.isHost) await table.useSeat(Number(table.view.host));
      if (scene !== wanted) return;
      game = module;
      mounted?.destroy();
      const stage = h("div", { class: "stage" });
      fill(root, stage);
      const inLobby = table.view.status === "lobby";
      mounted = inLobby ? mountLobby(stage, table, game, pictures.node) : game.mount(stage, table);
      document.title = `${GAMES[name].title} · Tiletable`;
      mounted.update(table.view);
      reportMissed(table.view, game);
    } catch (error) {
      if (scene === wanted) showFailure(root, error);
    }
  }

  function update() {
    const { view } = table;
    const wanted = `${view.game} ${view.status === "lobby" ? "lobby" : view.number}`;
    if (view.you !== null && view.gallery !== gallery) saveGalleryKey(view.code, view.gallery);
    gallery = view.gallery;
    for (const part of parts) part.update(view);
    if (wanted !== scene) {
      // The old scene must not hear of a view that is not its own.
      mounted?.destroy();
      mounted = game = null;
      change(wanted);
    } else {
      mounted?.update(view);
    }
  }

  bar.entries = () => tableMenu(table, game, pictures.node);
  const off = table.on("view", update);
  update();
  return () => {
    off();
    letSleep();
    scene = "";
    bar.entries = () => [];
    for (const part of [...parts, mounted]) part?.destroy();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  };
}
