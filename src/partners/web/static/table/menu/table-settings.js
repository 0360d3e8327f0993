// The settings that may change at any time: in the lobby, and during a game.

import { checkbox, field, select } from "../../base/fields.js";
import { t } from "../../base/i18n.js";
import { paces } from "../../base/names.js";
import { get, set } from "../../base/preferences.js";

/** @typedef {import("../../base/types.js").Table} Table */

const TURN_SECONDS = [15, 30, 60, 120, 300];
const KEPT_FOR_NEXT_TIME = ["edition", "rules", "minutes", "pace", "turn_seconds", "hints", "chat"];

let queue = Promise.resolve();

/**
 * Changes are sent in the order they were made. A host's are remembered for their next table.
 * @param {import("../client/client.js").TableClient} client
 * @param {Partial<Table>} changes
 * @param {() => void} undo puts the control back if the table refuses
 */
export function configure(client, changes, undo) {
  queue = queue.then(async () => {
    if (!(await client.act("configure", changes, client.host ?? client.current))) return undo();
    if (changes.pace) set("pace", changes.pace);
    const kept = Object.entries(changes).filter(([name]) => KEPT_FOR_NEXT_TIME.includes(name));
    if (client.host) set("hosted", { ...get("hosted"), ...Object.fromEntries(kept) });
  });
}

/**
 * A list for one setting, which only the host may change.
 * @template {keyof Table} Name
 * @param {import("../client/client.js").TableClient} client
 * @param {Table} table
 * @param {Name} name
 * @param {[Table[Name], string][]} options
 */
export function settingList(client, table, name, options) {
  const list = select(name, options, table[name], (value) =>
    configure(client, { [name]: value }, () => {
      list.value = String(table[name] ?? "");
    }),
  );
  list.disabled = !client.host;
  return list;
}

/**
 * The usual amounts, and the table's own if a program chose another.
 * @param {number[]} usual
 * @param {number | null} chosen
 * @param {(amount: number) => string} label
 * @returns {[number | null, string][]}
 */
export function amounts(usual, chosen, label) {
  const all = [...new Set([...usual, chosen ?? usual[0]])].sort((a, b) => a - b);
  return [
    [null, t("table.off")],
    ...all.map((n) => /** @type {[number, string]} */ ([n, label(n)])),
  ];
}

/** @param {Table} table */
export function runningFacts({ pace, turn_seconds, hints, chat, locked }) {
  return [pace, turn_seconds, hints, chat, locked];
}

/**
 * @param {import("../client/client.js").TableClient} client
 * @param {Table} table
 */
export function runningSettings(client, table) {
  const pace = settingList(client, table, "pace", paces());
  pace.disabled &&= client.seated.length === 0;
  const seconds = amounts(TURN_SECONDS, table.turn_seconds, (count) =>
    count % 60 ? t("table.seconds", { count }) : t("table.minutes", { count: count / 60 }),
  );
  const hints = settingList(client, table, "hints", [
    [null, t("table.hints.alone")],
    [true, t("table.on")],
    [false, t("table.off")],
  ]);
  /** @param {"chat" | "locked"} name */
  const toggle = (name) => {
    const box = checkbox(name, table[name], (on) =>
      configure(client, { [name]: on }, () => {
        box.checked = table[name];
      }),
    );
    box.disabled = !client.host;
    return field(t(`table.setting.${name}`), box, t(`table.setting.${name}.help`));
  };
  return [
    field(t("site.pace"), pace),
    field(
      t("table.turn_clock"),
      settingList(client, table, "turn_seconds", seconds),
      t("table.turn_clock.help"),
    ),
    field(t("table.hints"), hints),
    toggle("chat"),
    toggle("locked"),
  ];
}
