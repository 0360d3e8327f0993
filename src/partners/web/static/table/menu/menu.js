import { confirmed, openDialog } from "../../base/dialog.js";
import { el } from "../../base/dom.js";
import { button } from "../../base/fields.js";
import { t } from "../../base/i18n.js";
import { icon } from "../../base/icons.js";
import { openSettings } from "../../base/settings.js";
import { analysisLink } from "../../coach/link.js";
import { openPeople } from "../seats/people.js";
import { openSeatRequest } from "../seats/seat-request.js";
import { openGameDialog } from "./game-dialog.js";
import { openCarry, openWatchLinks } from "./share-links.js";

/** @typedef {import("../../base/icons.js").IconName} IconName */

/** @param {import("../client/client.js").TableClient} client */
export function openMenu(client) {
  if (!client.state) return;
  const { table, view, you } = client.state;
  const playing = you.seat !== null && view !== null && view.phase !== "over";
  // Where seats share a device, the menu can be opened by a player whose hand this is not.
  const alone = table.seats.every(({ device_of }) => !device_of);
  const played = client.state.cards_played.map((card) => ({ card }));
  const analysis = view && analysisLink({ ...view, played }, table.hints_on && alone);
  const pause = table.paused ? "resume" : "pause";

  /** @type {(key: string, picture: IconName, press: () => unknown) => HTMLElement} */
  const item = (key, picture, press) => {
    const choose = () => {
      dialog.close();
      press();
    };
    return button(key, [icon(picture), t(key)], choose, "quiet");
  };
  /** @type {(key: string, picture: IconName, href: string, target?: string) => HTMLElement} */
  const link = (key, picture, href, target) =>
    el("a", { class: "button quiet", href, target }, icon(picture), t(key));

  const dialog = openDialog(
    t("table.menu"),
    el(
      "div",
      { class: "menu" },
      playing && item(`table.${pause}`, "pause", () => client.act(pause)),
      item("site.settings", "sliders", openSettings),
      view && item("table.this_game", "shield", () => openGameDialog(client)),
      view && item("table.people", "people", () => openPeople(client)),
      table.watch_key && item("table.watch", "share", () => openWatchLinks(client)),
      you.seat && item("table.carry", "phone", () => openCarry(client)),
      !you.seat && !client.watching && item("table.ask", "people", () => openSeatRequest(client)),
      link("site.rules", "book", `/rules?edition=${table.edition}`, "_blank"),
      analysis && link("table.analyse", "list", analysis, "_blank"),
      playing && item("table.give_up", "flag", () => giveUp(client)),
      link("site.home", "home", "/"),
    ),
  );
}

/** @param {import("../client/client.js").TableClient} client */
async function giveUp(client) {
  if (await confirmed(t("table.give_up"), t("table.give_up.text"), t("table.give_up.yes"))) {
    client.act("give_up");
  }
}
