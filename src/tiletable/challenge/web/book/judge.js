// What the server says of a mat: whether it fills the outline, and which tile might come next.
import { isAllLaid } from "../../../tangram/web/editor/outline.js";
import { service } from "../../../web/shell/api.js";
import { sleep } from "../../../web/shell/recovery.js";
import { language } from "../../../web/shell/text.js";
import { toastError } from "../../../web/shell/toast.js";
import { coloursOf } from "./collections.js";

/** @import { Placement } from "../../../tangram/web/tiles.js" */
/** @import { Services } from "../server" */
/** @import { Entry } from "./collections.js" */

const RETRY_MS = 2000;

/** `check` takes an outline as tiles. @param {Entry} entry */
async function solutionOf({ source }) {
  const lesson = { title: "", outlines: [source] };
  /** @type {Services["lesson"]} */
  const { puzzles } = await service("challenge", "lesson", { lesson, language });
  return puzzles[0].solution;
}

/** @param {Entry} entry @param {Placement[]} tiles */
async function solves(entry, tiles) {
  entry.solution ??= await solutionOf(entry);
  const colours = coloursOf(entry);
  const request = { outline: { colours, tiles: entry.solution }, artwork: { colours, tiles } };
  /** @type {Services["check"]} */
  const { solved } = await service("challenge", "check", request);
  return solved;
}

/**
 * A function to call after each change. It asks about one mat at a time, until it has an answer.
 * @param {Entry} entry
 * @param {import("../../../tangram/web/editor/mat.js").Mat} mat
 * @param {{onSolved: (tiles: Placement[]) => void, onWaiting: (offline: boolean) => void}} listeners
 * @param {AbortSignal} signal
 */
export function createJudge(entry, mat, { onSolved, onWaiting }, signal) {
  /** @type {Placement[] | null} */
  let judged = null;
  let asking = false;

  return async () => {
    if (asking) return;
    asking = true;
    while (!signal.aborted && mat.tiles !== judged) {
      const { tiles, outline } = mat;
      try {
        if (outline && isAllLaid(outline, tiles) && (await solves(entry, tiles)))
          return onSolved(tiles);
      } catch (/** @type {any} */ error) {
        if (error.transient) {
          onWaiting(true);
          await sleep(RETRY_MS);
          continue;
        }
        toastError(error);
      }
      judged = tiles;
      onWaiting(false);
    }
    asking = false;
  };
}

/** The hints with one more. @param {Entry} entry @param {import("./progress.js").Attempt} attempt */
export async function askForHint({ source }, { tiles, hints }) {
  /** @type {Services["hint"]} */
  const answer = await service("challenge", "hint", { outline: source, tiles, hints });
  return answer.hints;
}
