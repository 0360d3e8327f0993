import { describeError } from "./api.js";
import { el } from "./dom.js";

const SHOWN_MS = 5000;
const MOST_SHOWN = 2;

const toasts = el("div", { class: "toasts", role: "status", "aria-atomic": false });
document.body.append(toasts);

/**
 * Shows a line for a few seconds, and reads it out.
 * @param {string} text
 */
export function toast(text) {
  // Nothing outside a modal dialog can be seen above it, or heard.
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (toasts.parentElement !== top) {
    top.append(toasts);
    top.addEventListener("close", () => document.body.append(toasts), { once: true });
  }
  const line = el("p", {}, text);
  toasts.append(line);
  if (toasts.childElementCount > MOST_SHOWN) toasts.firstElementChild?.remove();
  setTimeout(() => line.remove(), SHOWN_MS);
}

/** @param {unknown} error from a request */
export function toastError(error) {
  toast(describeError(error));
}
