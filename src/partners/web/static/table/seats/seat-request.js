// Asking the table for a seat: one's own, from another browser, or a bot's.

import { ApiError, request } from "../../base/api.js";
import { el } from "../../base/dom.js";
import { button } from "../../base/fields.js";
import { t } from "../../base/i18n.js";
import { myTable, rememberTable } from "../../base/my-games.js";
import { askForToken, keepToken } from "../../base/seating.js";
import { toast, toastError } from "../../base/toast.js";
import { openLiveDialog } from "../menu/live-dialog.js";
import { NameField } from "./name-field.js";
import { seatRow } from "./people.js";
import { ticketInLink } from "./seat-link.js";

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
    const answer = await askForToken(client.code, "actions", {
      action: "ask_for_seat",
      seat,
      name,
    });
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
  const nameField = new NameField();
  /** @type {(seat: string, name?: string) => Promise<unknown>} */
  const ask = async (seat, name) => (await askForSeat(client, seat, name)) && dialog.close();

  const personRow = (/** @type {Seat} */ { seat, name, connected }) =>
    seatRow(
      seat,
      name ?? "",
      [t(connected ? "table.is.connected" : "table.is.away")],
      !connected && button(seat, t("table.ask.mine"), () => ask(seat)),
    );

  const botRow = (/** @type {Seat} */ { seat, bot }) => {
    const replace = () => {
      const typed = nameField.read();
      if (typed) ask(seat, typed);
    };
    const title = t("table.bot", { level: t(`site.level.${bot}`) });
    return seatRow(seat, title, [], button(seat, t("table.ask.bot"), replace));
  };

  const dialog = openLiveDialog(
    client,
    t("table.ask"),
    ({ table }) => [table.seats, table.locked],
    ({ table: { seats, locked } }) => {
      const bots = locked ? [] : seats.filter(({ bot }) => bot);
      return [
        el("p", {}, t("table.ask.text")),
        el("ul", { class: "stack" }, seats.filter(({ name }) => name !== null).map(personRow)),
        el("p", { class: "muted" }, t("table.ask.connected")),
        button("watch", t("table.ask.watch"), () => dialog.close()),
        bots.length > 0
          ? [
              el("h3", {}, t("table.ask.new")),
              nameField.element,
              el("ul", { class: "stack" }, bots.map(botRow)),
            ]
          : [],
      ];
    },
  );
}

/**
 * Asks someone who comes late whether one of the seats is theirs, and follows the table's answer.
 * @param {TableClient} client
 */
export function offerSeats(client) {
  client.once("state", ({ view, you, table }) => {
    const full = table.seats.every(({ name, bot }) => name !== null || bot);
    const stranger = !you.seat && !you.host && !myTable(client.code).askedToken;
    if (stranger && (view || full) && !ticketInLink()) {
      openSeatRequest(client);
    }
  });
  client.on("state", ({ you }) => you.seat || hearAnswer(client));
}

/** @param {TableClient} client */
async function hearAnswer(client) {
  const { askedToken: token, askedAt = 0 } = myTable(client.code);
  const { state } = client;
  if (!token || !state || state.version < askedAt) return;
  if (state.table.vote?.kind === "ask_for_seat" && state.table.vote.id <= askedAt) return;
  try {
    await request("GET", `${client.path}?peek=true`, { token });
    keepToken(client.code, token);
  } catch (error) {
    if (!(error instanceof ApiError) || error.reason !== "bad_token") return;
    if (myTable(client.code).askedToken) toast(t("table.ask.refused"));
  }
  rememberTable(client.code, { askedToken: null });
  client.reconnect();
}
