// Before the game: seats, the invitation and the rules to play by.

import { byId, el, fill, redraw } from "../base/dom.js";
import { button } from "../base/fields.js";
import { t } from "../base/i18n.js";
import { myTable } from "../base/my-games.js";
import { gameSettings } from "./lobby-rules.js";
import { LobbySeats } from "./lobby-seats.js";
import { spaced, watcherList } from "./people.js";
import { linkBox, openWatchLinks, reachNote } from "./sharing.js";
import { runningFacts, runningSettings } from "./table-settings.js";

/**
 * @param {import("./visit.js").Visit} visit
 * @param {import("../base/types.js").About} server
 */
export function showLobby(visit, server) {
  const seats = new LobbySeats(visit, server);
  const [rules, settings, watchers] = [1, 2, 3].map(() => el("div", { class: "stack" }));
  /** @type {(name: string, ...content: import("../base/dom.js").Child[]) => HTMLElement} */
  const section = (name, ...content) =>
    el(
      "section",
      { class: `panel stack lobby-${name}` },
      el("h2", {}, t(`table.${name}`)),
      content,
    );

  const invitation =
    !visit.watching &&
    section(
      "invite",
      linkBox(server, `/t/${visit.code}`),
      el(
        "p",
        { class: "code" },
        el("span", { class: "muted" }, t("table.code")),
        el("strong", {}, spaced(visit.code)),
      ),
      reachNote(server),
      watchers,
    );
  const company = [section("seats", seats.element), invitation];
  const game = [section("game", rules), section("settings", settings)];
  const oneDevice = myTable(visit.code).oneDevice;
  fill(
    byId("lobby"),
    el("h1", {}, t(oneDevice ? "table.lobby.one_device" : "table.lobby")),
    el("div", { class: "lobby" }, company, game),
  );

  function update() {
    if (!visit.state || visit.state.view) return;
    const { table } = visit.state;
    const host = visit.host !== null;
    seats.update(table);
    redraw(rules, [table.edition, table.rules, table.minutes, host], () =>
      gameSettings(visit, table, server),
    );
    redraw(settings, [runningFacts(table), host, visit.seated.length], () =>
      runningSettings(visit, table),
    );
    redraw(watchers, [table.watchers, table.watch_key, host], () => [
      table.watch_key && button("watch", t("table.watch"), () => openWatchLinks(visit)),
      watcherList(visit, table),
    ]);
  }
  visit.on("change", update);
  update();
}
