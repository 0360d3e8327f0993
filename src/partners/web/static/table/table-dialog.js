// "This game": which rules are on, the table's settings, and the shuffle's commitment.

import { el } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { editionHelp, editionName, ruleHelp, ruleName } from "../base/names.js";
import { openLiveDialog } from "./live-dialog.js";
import { runningFacts, runningSettings } from "./table-settings.js";

/** @param {import("./visit.js").Visit} visit */
export function openTableDialog(visit) {
  /** @type {(name: string, text: string) => HTMLElement} */
  const fact = (name, text) => el("p", {}, el("strong", {}, name), el("br"), text);
  openLiveDialog(
    visit,
    t("table.this_game"),
    ({ table }) => [runningFacts(table), table.game, visit.host !== null],
    ({ table }) => [
      fact(editionName(table.edition), editionHelp(table.edition)),
      table.rules.map((rule) => fact(ruleName(rule), ruleHelp(rule))),
      table.rules.length === 0 && el("p", { class: "muted" }, t("table.house_rules.none")),
      table.minutes !== null &&
        fact(
          `${t("table.timed")}: ${t("table.minutes", { count: table.minutes })}`,
          t("table.timed.help"),
        ),
      el("h3", {}, t("table.settings")),
      runningSettings(visit, table),
      el("h3", {}, t("table.commitment")),
      el("p", { class: "muted" }, t("table.commitment.text")),
      el("code", { class: "note" }, table.game?.commitment),
      table.game?.secret &&
        el("a", { class: "button", href: `/shuffle/${table.game.key}` }, t("table.end.shuffle")),
    ],
  );
}
