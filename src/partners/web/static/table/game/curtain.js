// Pass-and-play: a hand is shown only after its owner has said that they hold the device.

import { byId, el, fill } from "../../base/dom.js";
import { button } from "../../base/fields.js";
import { t } from "../../base/i18n.js";
import { emblem } from "../../board/emblems.js";
import { playerName } from "../../board/words.js";

/** @typedef {import("../../base/types.js").State} State */

/**
 * @param {import("../client/client.js").TableClient} client
 * @param {import("./game-area.js").Game} game
 */
export function showCurtain(client, game) {
  const curtain = byId("curtain");
  /** @type {import("../client/connection.js").Connection | null} whose hand may be seen */
  let holder = null;
  /** @type {State | null} */
  let settled = null;
  /** @type {string | null} */
  let calledSeat = null;

  function hideHand() {
    const hidden = client.shared && holder !== client.current;
    if (game.curtained !== hidden) game.curtained = hidden;
  }

  function update() {
    const state = client.state;
    if (!state || settled?.version !== state.version) return;
    const next = client.shared ? nextToAct(client, state) : null;
    // Once a turn is over, the device may lie on the table for all to see.
    if (next !== holder) holder = null;
    hideHand();
    if (next && next !== client.current) client.use(next);
    else call(next && !holder && settled.you.seat === next.seat ? next.seat : null, state);
  }

  /**
   * @param {string | null} seat
   * @param {State} state
   */
  function call(seat, state) {
    if (seat === calledSeat) return;
    calledSeat = seat;
    curtain.hidden = !seat;
    if (!seat) return;
    const name = playerName(state, seat);
    const reveal = () => {
      holder = client.current;
      update();
      game.focus();
    };
    const show = button("reveal", t("table.curtain.show"), reveal, "primary");
    show.setAttribute("aria-describedby", "curtain-title");
    fill(
      curtain,
      el("h2", { id: "curtain-title" }, emblem(seat), t("table.curtain.title", { name })),
      el("p", { class: "muted" }, t("table.curtain.text")),
      show,
    );
    show.focus({ preventScroll: true });
  }

  client.on("state", hideHand);
  client.on("change", update);
  game.addEventListener("settled", (event) => {
    settled = /** @type {CustomEvent} */ (event).detail;
    update();
  });
}

/**
 * @param {import("../client/client.js").TableClient} client
 * @param {State} state
 */
function nextToAct(client, state) {
  const due = client.awaited(state);
  return due.find((connection) => connection === client.current) ?? due[0] ?? null;
}
