import { openDialog } from "../base/dialog.js";
import { el, redraw } from "../base/dom.js";

/** @typedef {import("../base/types.js").State} State */

/**
 * A dialog that follows the table while it is open.
 * @param {import("./visit.js").Visit} visit
 * @param {string} title
 * @param {(state: State) => unknown} facts all that `draw` depends on
 * @param {(state: State) => ReturnType<Parameters<typeof redraw>[2]>} draw
 */
export function openLiveDialog(visit, title, facts, draw) {
  const body = el("div", { class: "stack" });
  const update = (/** @type {State} */ state) => redraw(body, facts(state), () => draw(state));
  if (visit.state) update(visit.state);
  const dialog = openDialog(title, body);
  dialog.addEventListener("close", visit.on("change", update));
  return dialog;
}
