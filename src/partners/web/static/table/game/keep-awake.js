// Keeps the screen on while a game is being played.

import { el } from "../../base/dom.js";

/** @param {import("../client/client.js").TableClient} client */
export function stayAwake(client) {
  const hold = "wakeLock" in navigator ? wakeLock() : silentVideo();
  let wanted = false;
  client.on("state", ({ view, table }) => {
    const playing = view !== null && view.phase !== "over" && !table.paused;
    if (playing !== wanted) hold(playing && !document.hidden);
    wanted = playing;
  });
  // Hiding the page ends the hold, and some browsers grant it only after a touch.
  for (const name of ["visibilitychange", "click"]) {
    document.addEventListener(name, () => hold(wanted && !document.hidden));
  }
}

function wakeLock() {
  /** @type {Promise<WakeLockSentinel | null>} */
  let held = Promise.resolve(null);
  return (/** @type {boolean} */ on) => {
    held = held
      .then(async (lock) => {
        if (on) return lock && !lock.released ? lock : navigator.wakeLock.request("screen");
        await lock?.release();
        return null;
      })
      .catch(() => null);
  };
}

/** Plain HTTP has no wake lock, but browsers keep the screen on for a live video in view. */
function silentVideo() {
  const canvas = el("canvas", { width: 2, height: 2 });
  const video = el("video", { class: "awake", playsinline: true, "aria-hidden": true });
  video.muted = true;
  return (/** @type {boolean} */ on) => {
    if (on !== video.paused || !canvas.captureStream) return;
    if (!on) return video.pause();
    video.srcObject ??= canvas.captureStream();
    document.body.append(video);
    canvas.getContext("2d")?.fillRect(0, 0, 2, 2);
    video.play().catch(() => {});
  };
}
