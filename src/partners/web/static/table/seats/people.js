// Who is at the table: players, bots and watchers.

import { about } from "../../base/api.js";
import { el } from "../../base/dom.js";
import { button, select } from "../../base/fields.js";
import { t } from "../../base/i18n.js";
import { named } from "../../base/names.js";
import { emblem } from "../../board/emblems.js";
import { playerName, seatName } from "../../board/words.js";
import { openLiveDialog } from "../menu/live-dialog.js";

/**
 * @typedef {import("../client/client.js").TableClient} TableClient
 * @typedef {import("../../base/types.js").Table} Table
 * @typedef {import("../../base/types.js").Seat} Seat
 */

/** @param {TableClient} client */
export async function openPeople(client) {
  const { levels } = await about();
  openLiveDialog(
    client,
    t("table.people"),
    ({ table }) => [table.seats, table.watchers, table.host, table.game?.ending],
    (state) => [
      el(
        "ul",
        { class: "stack" },
        state.table.seats.map((seat) =>
          seatRow(
            seat.seat,
            playerName(state, seat.seat),
            [...seatFacts(client, state.table, seat), t("table.wins", { count: seat.wins })],
            seatControl(client, state.table, seat, levels),
          ),
        ),
      ),
      watcherList(client, state.table),
      state.table.code &&
        el(
          "p",
          { class: "muted" },
          t("table.people.lost_seat", { code: spaced(state.table.code) }),
        ),
    ],
  );
}

/**
 * In threes, to be read aloud.
 * @param {string} code
 */
export function spaced(code) {
  return code.replace(/(...)(?=.)/g, "$1\u00a0");
}

/**
 * @param {string} seat
 * @param {string} name
 * @param {string[]} facts
 * @param {import("../../base/dom.js").Child[]} controls
 */
export function seatRow(seat, name, facts, ...controls) {
  return el(
    "li",
    { class: "seat", "data-seat": seat, "data-colour": seat },
    emblem(seat),
    el(
      "div",
      { class: "grow" },
      el("strong", {}, el("bdi", {}, name)),
      el("small", {}, [seatName(seat), ...facts].join(" · ")),
    ),
    controls.some(Boolean) && el("div", { class: "seat-controls" }, controls),
  );
}

/**
 * @param {TableClient} client
 * @param {Table} table
 * @param {Seat} seat
 */
export function seatFacts(client, table, { seat, name, connected, stand_in, device_of }) {
  const here = client.seated.some((connection) => connection.seat === seat);
  const facts = {
    you: here && !client.shared,
    this_device: here && client.shared,
    shared_device: !here && device_of,
    host: table.host === seat,
    away: name !== null && !connected,
    stand_in,
  };
  return Object.entries(facts).flatMap(([fact, holds]) => (holds ? t(`table.is.${fact}`) : []));
}

/**
 * @param {TableClient} client
 * @param {Table} table
 * @param {Seat} seat
 * @param {string[]} levels
 */
function seatControl(client, table, { seat, bot, connected, stand_in }, levels) {
  if (bot && client.host) {
    const list = select(`level-${seat}`, named("level", levels), bot, (level) =>
      client.act("set_bot", { seat, level }, client.host),
    );
    list.setAttribute("aria-label", t("table.bot_level", { seat: seatName(seat) }));
    return list;
  }
  if (bot || connected || stand_in || table.game?.ending || client.seated.length === 0) return null;
  const replace = button(`stand-in-${seat}`, t("table.stand_in"), () => {
    replace.closest("dialog")?.close();
    client.act("stand_in", { seat });
  });
  return replace;
}

/**
 * @param {TableClient} client
 * @param {Table} table
 */
export function watcherList(client, { watchers }) {
  if (watchers.length === 0) return [];
  const rows = watchers.map(({ id, name }) => {
    const remove = () => client.act("remove_watcher", { id }, client.host);
    return el(
      "li",
      { class: "row watcher" },
      el("bdi", { class: "grow" }, name ?? t("table.watcher")),
      client.host && button(`remove-${id}`, t("table.remove"), remove),
    );
  });
  return [
    el("h3", {}, t("table.watchers", { count: watchers.length })),
    el("ul", { class: "stack" }, rows),
  ];
}
