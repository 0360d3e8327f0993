// Asking the table for a seat: one's own, from another browser, or a bot's.

import { el } from "../base/dom.js";
import { button } from "../base/fields.js";
import { t } from "../base/i18n.js";
import { rememberTable } from "../base/my-games.js";
import { askForToken } from "../base/seating.js";
import { toastError } from "../base/toast.js";
import { playerName } from "../board/words.js";
import { openLiveDialog } from "./live-dialog.js";
import { NameField } from "./name-field.js";
import { seatRow } from "./people.js";
import { hearAnswer } from "./returning.js";

/** @typedef {import("./visit.js").Visit} Visit */

/**
 * @param {Visit} visit
 * @param {string} seat
 * @param {string} [name] for a bot's seat
 */
export async function askForSeat(visit, seat, name) {
  try {
    const answer = await askForToken(visit.code, "actions", { action: "ask_for_seat", seat, name });
    rememberTable(visit.code, { askedToken: answer.token, askedAt: answer.version });
    hearAnswer(visit);
    return true;
  } catch (error) {
    toastError(error);
    return false;
  }
}

/** @param {Visit} visit */
export function openSeatRequest(visit) {
  const nameField = new NameField();
  /** @type {(seat: string, name?: string) => Promise<unknown>} */
  const ask = async (seat, name) => (await askForSeat(visit, seat, name)) && dialog.close();

  /** @type {(seat: import("../base/types.js").Seat, locked: boolean) => HTMLElement | false} */
  const offer = ({ seat, name, bot, connected }, locked) => {
    if (!bot)
      return name !== null && !connected && button(seat, t("table.ask.mine"), () => ask(seat));
    const replace = () => {
      const typed = nameField.read();
      if (typed) ask(seat, typed);
    };
    return !locked && button(seat, t("table.ask.bot"), replace);
  };

  const dialog = openLiveDialog(
    visit,
    t("table.ask"),
    ({ table }) => [table.seats, table.locked],
    (state) => {
      const { seats, locked } = state.table;
      const rows = seats
        .filter(({ name, bot }) => name !== null || bot)
        .map((seat) =>
          seatRow(
            seat.seat,
            playerName(state, seat.seat),
            seat.bot ? [] : [t(seat.connected ? "table.is.connected" : "table.is.away")],
            offer(seat, locked),
          ),
        );
      return [
        el("p", {}, t("table.ask.text")),
        !locked && seats.some(({ bot }) => bot) && nameField.element,
        el("ul", { class: "stack" }, rows),
        el("p", { class: "muted" }, t("table.ask.connected")),
        button("watch", t("table.ask.watch"), () => dialog.close()),
      ];
    },
  );
}
