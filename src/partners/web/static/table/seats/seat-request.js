// Asking the table for a seat: one's own, from another browser, or a bot's.

import { ApiError, request } from "../../base/api.js";
import { el } from "../../base/dom.js";
import { button } from "../../base/fields.js";
import { t } from "../../base/i18n.js";
import { myTable, rememberTable } from "../../base/my-games.js";
import { redraw } from "../../base/redraw.js";
import { askForToken, keepToken } from "../../base/seating.js";
import { toast, toastError } from "../../base/toast.js";
import { openLiveDialog } from "../menu/live-dialog.js";
import { NameField } from "./name-field.js";
import { ticketInLink } from "./seat-link.js";
import { seatRow } from "./seat-row.js";

/**
 * @typedef {import("../client/client.js").TableClient} TableClient
 * @typedef {import("../../base/types.js").Seat} Seat
 */

/**
 * @param {TableClient} client
 * @param {string} seat
 * @param {string} [name] for a bot's seat
 */
export async function askForSeat(client, seat, name) {
  try {
    const body = { action: "ask_for_seat", seat, name };
    const answer = await askForToken(client.code, "actions", body, client.seated[0]?.token);
    rememberTable(client.code, { askedToken: answer.token, askedAt: answer.version });
    hearAnswer(client);
    return true;
  } catch (error) {
    toastError(error);
    return false;
  }
}

/** @param {TableClient} client */
export function openSeatRequest(client) {
  const seated = client.seated.length > 0;
  const nameField = new NameField();
  if (seated) nameField.input.value = "";
  /** @type {(seat: string, name?: string) => Promise<unknown>} */
  const ask = async (seat, name) => (await askForSeat(client, seat, name)) && dialog.close();

  const personRow = (/** @type {Seat} */ place) =>
    seatRow(
      place,
      [t(place.connected ? "table.is.connected" : "table.is.away")],
      !place.connected && button(place.seat, t("table.ask.mine"), () => ask(place.seat)),
    );

  const botRow = (/** @type {Seat} */ place) => {
    const replace = () => {
      const typed = nameField.read(!seated);
      if (typed) ask(place.seat, typed);
    };
    return seatRow(place, [], button(place.seat, t("table.ask.bot"), replace));
  };

  const bots = el("ul", { class: "stack" });
  const newcomer = el(
    "div",
    { class: "stack" },
    el("h3", {}, t("table.ask.new")),
    nameField.element,
    bots,
  );
  const dialog = openLiveDialog(
    client,
    t(seated ? "table.add_player" : "table.ask"),
    ({ table: { seats, locked }, you }) => {
      const offered = locked ? [] : seats.filter(({ bot }) => bot);
      newcomer.hidden = offered.length === 0;
      redraw(bots, offered.map(botRow));
      const people = seats.filter(({ seat, name }) => name !== null && !client.connectionOf(seat));
      return [
        el("p", {}, t(seated ? "table.ask.text.here" : "table.ask.text")),
        people.length > 0 && el("ul", { class: "stack" }, people.map(personRow)),
        people.some(({ connected }) => connected) &&
          el("p", { class: "muted" }, t("table.ask.connected")),
        !seated && !you.shut_out && button("watch", t("table.ask.watch"), () => dialog.close()),
      ];
    },
    newcomer,
  );
}

/**
 * Asks someone who comes late whether one of the seats is theirs, and follows the table's answer.
 * @param {TableClient} client
 */
export function offerSeats(client) {
  client.once("state", ({ view, you, table }) => {
    const full = table.seats.every(({ name, bot }) => name !== null || bot);
    const stranger = !you.seat && !you.host && !you.shut_out && !myTable(client.code).askedToken;
    if (stranger && (view || full) && !ticketInLink()) {
      openSeatRequest(client);
    }
  });
  client.on("state", () => hearAnswer(client));
}

/** @param {TableClient} client */
async function hearAnswer(client) {
  const { askedToken: token, askedAt = 0 } = myTable(client.code);
  const { state } = client;
  if (!token || !state || state.version < askedAt) return;
  if (state.table.vote?.kind === "ask_for_seat" && state.table.vote.id <= askedAt) return;
  const refusal = await request("GET", `${client.path}?peek=true`, { token }).then(
    () => null,
    (error) => (error instanceof ApiError ? error.reason : "offline"),
  );
  // Meanwhile another state may have brought the answer, and a new request may have been made.
  if (myTable(client.code).askedToken !== token || (refusal && refusal !== "bad_token")) return;
  if (refusal) toast(t("table.ask.refused"));
  else keepToken(client.code, token);
  rememberTable(client.code, { askedToken: null });
  client.reconnect();
}
