import { el } from "./dom.js";

/**
 * Adds a style sheet that the page did not come with, and waits for it.
 * @param {URL} file
 */
export function loadStyle({ href }) {
  return new Promise((resolve) => {
    if (document.querySelector(`link[href="${href}"]`)) return resolve(null);
    document.head.append(
      el("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }),
    );
  });
}
