import { el } from "./dom.js";

const LINES_KEPT = 8;

// Made at once: a screen reader ignores a live region that appears together with its text.
const region = el("div", { class: "visually-hidden", id: "announcements", "aria-live": "polite" });
document.body.append(region);

/**
 * Has a screen reader say this, after what it is saying now.
 * @param {string} text
 */
export function announce(text) {
  region.append(el("p", {}, text));
  if (region.childElementCount > LINES_KEPT) region.firstElementChild?.remove();
}
