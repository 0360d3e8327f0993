// Asking the table for a seat: one's own, from another browser, or a bot's.

import { el } from "../base/dom.js";
import { button } from "../base/fields.js";
import { t } from "../base/i18n.js";
import { rememberTable } from "../base/my-games.js";
import { askForToken } from "../base/seating.js";
import { toastError } from "../base/toast.js";
import { openLiveDialog } from "./live-dialog.js";
import { NameField } from "./name-field.js";
import { seatRow } from "./people.js";
import { hearAnswer } from "./returning.js";

/**
 * @typedef {import("./visit.js").Visit} Visit
 * @typedef {import("../base/types.js").Seat} Seat
 */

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
    visit,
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
