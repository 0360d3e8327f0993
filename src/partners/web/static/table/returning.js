// The two ways back into a seat from a browser that has no token for it.

import { ApiError, request } from "../base/api.js";
import { confirmed } from "../base/dialog.js";
import { t } from "../base/i18n.js";
import { myTable, rememberTable } from "../base/my-games.js";
import { askForToken, keepToken } from "../base/seating.js";
import { toast, toastError } from "../base/toast.js";
import { playerName } from "../board/words.js";

/** @typedef {import("./visit.js").Visit} Visit */

const ticketInLink = () => new URLSearchParams(location.hash.slice(1)).get("ticket");

/**
 * Offers a private link's seat. Nothing is sent until the player confirms.
 * @param {Visit} visit
 */
export function offerTicket(visit) {
  async function offer() {
    const ticket = ticketInLink();
    const { state } = visit;
    if (!ticket || !state) return;
    const holder = state.table.seats.find(
      ({ seat, name }) => name && ticket.startsWith(`${seat}.`),
    );
    const name = holder && playerName(state, holder.seat);
    const text = t("table.claim.text", { name });
    try {
      if (!holder) throw new ApiError(403, { reason: "bad_ticket" });
      if (await confirmed(t("table.claim"), text, t("table.claim.yes"))) {
        const { token } = await askForToken(visit.code, "actions", { action: "claim", ticket });
        keepToken(visit.code, token);
        visit.reconnect();
      }
    } catch (error) {
      toastError(error);
      // With the ticket still in the address, a reload tries again.
      if (error instanceof ApiError && error.reason === "offline") return;
    }
    history.replaceState(history.state, "", location.pathname);
  }
  visit.once("state", offer);
  addEventListener("hashchange", offer);
}

/**
 * Asks someone who comes late whether one of the seats is theirs, and follows the table's answer.
 * @param {Visit} visit
 */
export function offerSeats(visit) {
  visit.once("state", async ({ view, you, table }) => {
    const full = table.seats.every(({ name, bot }) => name !== null || bot);
    const stranger = !you.seat && !you.host && !myTable(visit.code).askedToken;
    if (stranger && (view || full) && !ticketInLink()) {
      (await import("./seat-request.js")).openSeatRequest(visit);
    }
  });
  visit.on("state", ({ you }) => you.seat || hearAnswer(visit));
}

/** @param {Visit} visit */
export async function hearAnswer(visit) {
  const { askedToken: token, askedAt = 0 } = myTable(visit.code);
  const { state } = visit;
  if (!token || !state || state.version < askedAt) return;
  if (state.table.vote?.kind === "ask_for_seat" && state.table.vote.id <= askedAt) return;
  try {
    await request("GET", `${visit.path}?peek=true`, { token });
    keepToken(visit.code, token);
  } catch (error) {
    if (!(error instanceof ApiError) || error.reason !== "bad_token") return;
    if (myTable(visit.code).askedToken) toast(t("table.ask.refused"));
  }
  rememberTable(visit.code, { askedToken: null });
  visit.reconnect();
}
