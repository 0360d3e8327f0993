// The lobby's choice of edition, house rules and timed game, each with a sentence and a picture.

import { el, svg } from "../../base/dom.js";
import { checkbox } from "../../base/fields.js";
import { t } from "../../base/i18n.js";
import { editionHelp, editionName, ruleHelp, ruleName } from "../../base/names.js";
import { boardPicture, rulePicture } from "../../board/pictures.js";
import { amounts, configure, settingList } from "../menu/table-settings.js";

const MINUTES = [10, 20, 30, 40, 60, 90];

/** @type {Map<string, Element>} Drawing a board is the dear part of the lobby. */
const pictures = new Map();

/**
 * The host sees all that is offered; the others see what has been chosen.
 * @param {import("../client/client.js").TableClient} client
 * @param {import("../../base/types.js").Table} table
 * @param {import("../../base/types.js").About} server
 */
export function gameSettings(client, table, server) {
  const host = client.host !== null;

  const editions = server.editions
    .filter(({ name }) => host || name === table.edition)
    .map((edition) => {
      const { name } = edition;
      const undo = () => check(`edition-${table.edition}`, true);
      const radio = el("input", {
        type: "radio",
        name: "edition",
        checked: name === table.edition,
        "data-key": `edition-${name}`,
        onchange: () => configure(client, { edition: name }, undo),
      });
      const help = editionHelp(name);
      return option(editionName(name), help, () => boardPicture(edition), host && radio);
    });

  const rules = (host ? server.rules : table.rules).map((rule) => {
    const change = (/** @type {boolean} */ on) => {
      const ticked = server.rules.filter((name) => control(`rule-${name}`)?.checked);
      configure(client, { rules: ticked }, () => check(`rule-${rule}`, !on));
    };
    const box = checkbox(`rule-${rule}`, table.rules.includes(rule), change);
    const picture = () => rulePicture(server.editions[0], rule);
    return option(ruleName(rule), ruleHelp(rule), picture, host && box);
  });

  const minutes = amounts(MINUTES, table.minutes, (count) => t("table.minutes", { count }));
  const length = settingList(client, table, "minutes", minutes);
  return [
    group(t("site.edition"), "options editions", editions),
    group(t("table.house_rules"), "options", [
      ...rules,
      rules.length === 0 && el("p", { class: "muted" }, t("table.house_rules.none")),
      (host || table.minutes !== null) &&
        option(t("table.timed"), t("table.timed.help"), clockPicture, false, length),
    ]),
  ];
}

/** @param {string} key */
function control(key) {
  return /** @type {HTMLInputElement | null} */ (document.querySelector(`[data-key="${key}"]`));
}

/**
 * @param {string} key
 * @param {boolean} checked
 */
function check(key, checked) {
  const input = control(key);
  if (input) input.checked = checked;
}

/**
 * @param {string} title
 * @param {string} style
 * @param {import("../../base/dom.js").Child[]} options
 */
function group(title, style, options) {
  return el("fieldset", {}, el("legend", {}, title), el("div", { class: style }, options));
}

/**
 * @param {string} name
 * @param {string} help
 * @param {() => Element} draw
 * @param {HTMLElement | false} tick
 * @param {HTMLElement} [list]
 */
function option(name, help, draw, tick, list) {
  if (!pictures.has(name)) pictures.set(name, draw());
  return el(
    tick || list ? "label" : "div",
    { class: "option" },
    el("span", { class: "option-picture", "aria-hidden": true }, pictures.get(name)),
    el("span", { class: "grow" }, el("strong", {}, name), el("small", {}, help), list),
    tick,
  );
}

function clockPicture() {
  return svg(
    "svg",
    { viewBox: "0 0 64 64", class: "clock-picture" },
    svg("circle", { cx: 32, cy: 35, r: 23 }),
    svg("path", { class: "elapsed", d: "M32 35V17a18 18 0 1 1-15.6 27z" }),
    svg("path", { d: "M26 6h12M32 6v6M50 15l3-3M32 35l-13 7.5" }),
  );
}
