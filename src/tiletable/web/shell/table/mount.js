// Everything on the page while we are at a table: the lobby or the game, and what lies over them.

import { bar } from "../bar.js";
import { reportMissed } from "../connection/saved-actions.js";
import { button, fill, h } from "../dom.js";
import { GAMES, loadModule } from "../games.js";
import { childController, listen, onAbort } from "../lifetime.js";
import { setTitle } from "../page.js";
import { showFailure } from "../recovery.js";
import { saveGalleryKey } from "../seats.js";
import { t } from "../text.js";
import { toastError } from "../toast.js";
import { stayAwake } from "./awake.js";
import { declareDevice } from "./device.js";
import { loadLobby, mountLobby } from "./lobby.js";
import { tableMenu } from "./menu.js";
import { mountNotices } from "./notices.js";
import { mountPause } from "./pause.js";
import { createPicturesLink } from "./pictures.js";
import { seatPlayedOf } from "./shared-devices.js";
import { mountStatus } from "./status.js";

/** @import { Screens, Table, View } from "../types.js" */

/** The number of the finished game that the address names, or 0. */
const finishedInAddress = () => Number(location.hash.match(/^#game=(\d{1,9})$/)?.[1] ?? 0);

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export function mountTable(root, table, signal) {
  const pictures = createPicturesLink(table);
  const finished = button(t("shell/table.finished"), () =>
    import("./finished.js").then((module) => module.openGameList(table)).catch(toastError),
  );
  const partUpdates = [
    pictures.update,
    mountStatus(bar.middle, table, signal),
    mountNotices(table, signal),
    mountPause(root, table, signal),
  ];
  stayAwake(() => table.screen || (table.view.status !== "over" && !table.view.slow), signal);
  /** @type {Screens | null} */
  let game = null;
  /** @type {((view: View) => void) | null} */
  let updateScene = null;
  let scene = childController(signal);
  let shown = "";
  /** @type {string | null | undefined} */
  let gallery;

  /** @param {AbortSignal} signal the scene's */
  async function openScene(signal) {
    const name = table.view.game;
    const number = finishedInAddress();
    try {
      if (number) {
        return await (await import("./finished.js")).mountFinished(root, table, number, signal);
      }
      const [module] = await Promise.all([loadModule(name, GAMES[name].screens), loadLobby(name)]);
      const { sharesDevice, declaresDevice } = GAMES[name];
      const played = seatPlayedOf(table.view, table.localSeats);
      if (!sharesDevice && played !== undefined) await table.useSeat(played);
      if (signal.aborted) return;
      // Where a device cannot be shared, the host must learn who shares one.
      const declares = declaresDevice || !sharesDevice;
      if (declares && table.localSeats.length > 0) declareDevice(table, signal);
      game = module;
      const stage = h("div", { class: "stage" });
      fill(root, stage);
      root.scrollTo(0, 0); // The host has scrolled down a long lobby.
      if (table.view.status === "lobby") {
        updateScene = mountLobby(stage, table, game, [pictures.node, finished], signal);
      } else {
        updateScene = game.mount(stage, table, signal);
        onAbort(signal, () => fill(stage)); // The next scene may be slow to load.
      }
      setTitle(GAMES[name].title);
      updateScene(table.view);
      reportMissed(table.view, game);
    } catch (error) {
      if (!signal.aborted) showFailure(root, error);
    }
  }

  /** @param {View} view */
  function update(view) {
    const current = `${view.game} ${view.status === "lobby" ? "lobby" : view.number}`;
    const wanted = String(finishedInAddress() || current);
    finished.hidden = !view.last_game;
    if (view.you !== null && view.gallery !== gallery) saveGalleryKey(view.code, view.gallery);
    gallery = view.gallery;
    for (const updatePart of partUpdates) updatePart(view);
    if (wanted === shown) return updateScene?.(view);

    // The old scene must not hear of a view that is not its own.
    scene.abort();
    updateScene = game = null;
    shown = wanted;
    scene = childController(signal);
    openScene(scene.signal);
  }

  bar.entries = () => tableMenu(table, game, pictures.node, finished);
  listen(window, "popstate", () => update(table.view), signal);
  table.on("view", update, signal);
  update(table.view);
  onAbort(signal, () => {
    bar.entries = () => [];
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  });
}
