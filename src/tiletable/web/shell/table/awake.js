// Keeps the display on. Plain http has no wake lock, but browsers do not sleep during a video.

import { h } from "../dom.js";

const RENEW_MS = 5000;

/**
 * @param {object} options
 * @param {boolean} options.insist always, and by a video where there is no wake lock
 * @param {() => boolean} [options.during] otherwise only while this holds
 * @returns {() => void} lets the display sleep again
 */
export function stayAwake({ insist, during }) {
  const keeper = "wakeLock" in navigator ? wakeLock() : insist ? blankVideo() : null;
  if (!keeper) return () => {};
  const review = () => (insist || during?.() ? keeper.renew() : keeper.release());
  const renewing = setInterval(review, RENEW_MS);
  review();
  return () => {
    clearInterval(renewing);
    keeper.release();
  };
}

function wakeLock() {
  /** @type {WakeLockSentinel | null} */
  let lock = null;
  return {
    async renew() {
      if (lock && !lock.released) return;
      lock = await navigator.wakeLock.request("screen").catch(() => null);
    },
    release: () => lock?.release(),
  };
}

/** It fills the window, because Chrome ignores a small video without sound. */
function blankVideo() {
  const canvas = h("canvas", { width: 16, height: 16 });
  const pen = canvas.getContext("2d");
  if (!pen || !canvas.captureStream) return null;
  const video = h("video", { class: "awake", playsinline: true, "aria-hidden": true });
  video.muted = true;
  video.srcObject = canvas.captureStream();
  document.body.append(video);
  return {
    renew() {
      pen.fillRect(0, 0, canvas.width, canvas.height);
      if (video.paused) video.play().catch(() => {});
    },
    release: () => video.remove(),
  };
}
