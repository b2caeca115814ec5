// Keeps the display on. Plain http has no wake lock, but browsers do not sleep during a video.

import { h } from "../dom.js";

const RENEW_MS = 2000;

/**
 * @param {object} options
 * @param {boolean} options.insist always
 * @param {() => boolean} [options.during] otherwise only while this holds
 * @returns {() => void} lets the display sleep again
 */
export function stayAwake({ insist, during }) {
  const keeper = "wakeLock" in navigator ? wakeLock() : blankVideo();
  const isWanted = () => !document.hidden && (insist || during?.());
  const review = () => (isWanted() ? keeper.renew() : keeper.release());
  const renewing = setInterval(review, RENEW_MS);
  const ended = new AbortController();
  // A phone that saves power starts a video only at a tap.
  for (const type of ["visibilitychange", "click"]) {
    document.addEventListener(type, review, { signal: ended.signal });
  }
  review();
  return () => {
    clearInterval(renewing);
    ended.abort();
    keeper.release();
  };
}

function wakeLock() {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let asked = null;
  return {
    async renew() {
      const request = (asked ??= navigator.wakeLock.request("screen").catch(() => null));
      const lock = await request;
      if (asked === request && (!lock || lock.released)) asked = null;
    },
    release() {
      asked?.then((lock) => lock?.release());
      asked = null;
    },
  };
}

/**
 * It has no sound track, so the phone's music plays on. It is a stream and fills the window,
 * because browsers ignore other silent videos.
 */
function blankVideo() {
  const canvas = h("canvas", { width: 16, height: 16 });
  const pen = canvas.getContext("2d");
  const video = h("video", { class: "awake", playsinline: true, "aria-hidden": true });
  video.muted = true;
  /** @type {MediaStream | null} */
  let stream = null;
  return {
    renew() {
      if (!pen || !canvas.captureStream) return;
      if (!stream) {
        video.srcObject = stream = canvas.captureStream();
        document.body.append(video);
      }
      pen.fillRect(0, 0, canvas.width, canvas.height);
      if (video.paused) video.play().catch(() => {});
    },
    release() {
      for (const track of stream?.getTracks() ?? []) track.stop();
      video.srcObject = stream = null;
      video.remove();
    },
  };
}
