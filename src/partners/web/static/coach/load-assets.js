// The coach's words and styles, for a page that did not come with them.

import { el } from "../base/dom.js";
import { hasMessage, loadMessages } from "../base/i18n.js";

/** @param {string} style a file in this folder */
export function loadAssets(style) {
  const href = new URL(style, import.meta.url).href;
  const styled = new Promise((resolve) => {
    if (document.querySelector(`link[href="${href}"]`)) return resolve(null);
    document.head.append(
      el("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }),
    );
  });
  return Promise.all([styled, hasMessage("coach.percent") || loadMessages("coach")]);
}
