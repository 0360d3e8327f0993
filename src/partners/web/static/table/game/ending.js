// The end of a game: who won, the evening's score, and what to do next.

import { byId, el, redraw } from "../../base/dom.js";
import { button } from "../../base/fields.js";
import { listOf, t } from "../../base/i18n.js";
import { emblem } from "../../board/emblems.js";
import { playerName } from "../../board/words.js";

/** @typedef {import("../../base/types.js").State} State */

/**
 * @param {import("../client/client.js").TableClient} client
 * @param {import("./game-area.js").Game} game
 */
export function showEnding(client, game) {
  const panel = byId("ending");
  game.addEventListener("settled", (event) => {
    /** @type {State} */
    const state = /** @type {CustomEvent} */ (event).detail;
    const appears = panel.hidden;
    panel.hidden = state.view?.phase !== "over";
    if (panel.hidden) return;
    const { game: played, seats } = state.table;
    const facts = [played, seats.map(({ name, wins }) => [name, wins]), state.you.seat];
    redraw(panel, facts, () => [
      el("h2", { id: "ending-title", tabindex: -1 }, headline(state, client.shared)),
      played?.ending === "time" && el("p", { class: "muted" }, t("table.end.time")),
      score(state),
      state.you.seat && rematches(client, state),
      !client.tv && links(played?.key ?? ""),
    ]);
    if (appears) byId("ending-title").focus({ preventScroll: true });
  });
  client.on("state", ({ view }) => {
    if (view?.phase !== "over") panel.hidden = true;
  });
}

/**
 * @param {State} state
 * @param {boolean} shared whether "you" would be several people
 */
function headline(state, shared) {
  const winners = state.view?.winners ?? [];
  if (winners.length === 0) return t("table.end.given_up");
  const count = winners.length;
  if (!shared && winners.includes(state.you.seat ?? "")) return t("table.end.you_win", { count });
  const names = listOf(winners.map((seat) => playerName(state, seat)));
  return t("table.end.winners", { names, count });
}

/** @param {State} state */
function score(state) {
  return el(
    "ul",
    { class: "score", "aria-label": t("table.score") },
    state.table.seats.map(({ seat, wins }) =>
      el(
        "li",
        { class: state.view?.winners.includes(seat) && "winner" },
        emblem(seat),
        el("bdi", { class: "grow" }, playerName(state, seat)),
        el("strong", {}, t("table.wins", { count: wins })),
      ),
    ),
  );
}

/**
 * @param {import("../client/client.js").TableClient} client
 * @param {State} state
 */
function rematches(client, { table }) {
  const rematch = (/** @type {boolean} */ change_partners) => () =>
    client.act("rematch", { change_partners });
  const hasPartners = table.seats.length > 2;
  return el(
    "div",
    { class: "actions" },
    button("rematch", t("table.rematch"), rematch(false), "primary"),
    hasPartners && button("new-partners", t("table.rematch.new_partners"), rematch(true)),
  );
}

/** @param {string} key */
function links(key) {
  const record = { href: `/api/games/${key}/record`, download: true };
  return el(
    "div",
    { class: "links" },
    el("a", { href: `/review/${key}` }, t("table.end.review")),
    el("a", { href: `/shuffle/${key}` }, t("table.end.shuffle")),
    el("a", record, t("table.end.record")),
  );
}
