// Taking a seat with the private link that its owner made on another device.

import { ApiError } from "../../base/api.js";
import { confirmed } from "../../base/dialog.js";
import { t } from "../../base/i18n.js";
import { askForToken, keepToken } from "../../base/seating.js";
import { toastError } from "../../base/toast.js";
import { playerName } from "../../board/words.js";

/** @typedef {import("../client/client.js").TableClient} TableClient */

export const ticketInLink = () => new URLSearchParams(location.hash.slice(1)).get("ticket");

/**
 * Offers a private link's seat. Nothing is sent until the player confirms.
 * @param {TableClient} client
 */
export function offerTicket(client) {
  async function offer() {
    const ticket = ticketInLink();
    const { state } = client;
    if (!ticket || !state) return;
    const holder = state.table.seats.find(
      ({ seat, name }) => name && ticket.startsWith(`${seat}.`),
    );
    const name = holder && playerName(state, holder.seat);
    const text = t("table.claim.text", { name });
    try {
      if (!holder) throw new ApiError(403, { reason: "bad_ticket" });
      if (await confirmed(t("table.claim"), text, t("table.claim.yes"))) {
        const { token } = await askForToken(client.code, "actions", { action: "claim", ticket });
        keepToken(client.code, token);
        client.reconnect();
      }
    } catch (error) {
      toastError(error);
      // With the ticket still in the address, a reload tries again.
      if (error instanceof ApiError && error.reason === "offline") return;
    }
    history.replaceState(history.state, "", location.pathname);
  }
  client.once("state", offer);
  addEventListener("hashchange", offer);
}
