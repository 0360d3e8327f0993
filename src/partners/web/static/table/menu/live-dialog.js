import { openDialog } from "../../base/dialog.js";
import { el, redraw } from "../../base/dom.js";

/** @typedef {import("../../base/types.js").State} State */

/**
 * A dialog that follows the table while it is open.
 * @param {import("../client/client.js").TableClient} client
 * @param {string} title
 * @param {(state: State) => unknown} facts all that `draw` depends on
 * @param {(state: State) => ReturnType<Parameters<typeof redraw>[2]>} draw
 */
export function openLiveDialog(client, title, facts, draw) {
  const body = el("div", { class: "stack" });
  const update = (/** @type {State} */ state) => redraw(body, facts(state), () => draw(state));
  if (client.state) update(client.state);
  const dialog = openDialog(title, body);
  dialog.addEventListener("close", client.on("change", update));
  return dialog;
}
