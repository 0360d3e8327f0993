// The words and styles of this folder, which no page comes with.

import { el } from "../base/dom.js";
import { loadMessages } from "../base/i18n.js";

/** @type {Promise<unknown> | null} */
let loading = null;

/** @returns {Promise<boolean>} false if the server cannot be reached */
export function loadAssets() {
  loading ??= Promise.all([loadMessages("notifications"), loadStyles()]);
  return loading.then(
    () => true,
    () => {
      loading = null;
      return false;
    },
  );
}

function loadStyles() {
  const href = new URL("notifications.css", import.meta.url).href;
  return new Promise((onload, onerror) => {
    document.head.append(el("link", { rel: "stylesheet", href, onload, onerror }));
  });
}
