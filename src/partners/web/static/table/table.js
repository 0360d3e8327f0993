// The page of a table, from the lobby to the end: for players, guests, watchers and a TV.

import { ApiError, about, describeError } from "../base/api.js";
import { byId, el, fill } from "../base/dom.js";
import { button } from "../base/fields.js";
import { t } from "../base/i18n.js";
import { forgetTable } from "../base/my-games.js";
import { toast } from "../base/toast.js";
import { alertOnTurn } from "./alerts.js";
import { stayAwake } from "./awake.js";
import { showBanners } from "./banners.js";
import { showBar } from "./bar.js";
import { Chat } from "./chat.js";
import { Journal } from "./journal.js";
import { remember, rememberCommitments } from "./memory.js";
import { MoveList } from "./move-list.js";
import { tellNotices } from "./notices.js";
import { offerSeats, offerTicket } from "./returning.js";
import { showStage } from "./stage.js";
import { Visit } from "./visit.js";

const RELOAD_GAP_MS = 10_000;

const [, kind, name] = location.pathname.split("/");
const visit = new Visit(/** @type {"t" | "w" | "tv"} */ (kind), kind === "t" ? plain(name) : name);
document.body.classList.toggle("tv", visit.tv);

/**
 * A code as the server spells it, so that a typed link finds the seats that this browser holds.
 * @param {string} typed
 */
function plain(typed) {
  return typed.replace(/%20|[^a-z0-9]/gi, "").toUpperCase() || "-";
}

/** @param {"waiting" | "lobby" | "playing"} shown */
function showOnly(shown) {
  for (const id of ["waiting", "lobby", "playing"]) byId(id).hidden = id !== shown;
  document.body.dataset.showing = shown;
}

/** @param {string} text */
function turnAway(text) {
  showOnly("waiting");
  byId("banners").hidden = true;
  fill(byId("bar"));
  fill(
    byId("waiting"),
    el(
      "section",
      { class: "panel message" },
      el("h1", {}, t("table.closed")),
      el("p", { role: "alert" }, text),
      el(
        "div",
        { class: "actions" },
        el("a", { class: "button primary", href: "/" }, t("site.home")),
        button("retry", t("table.retry"), () => location.reload()),
      ),
    ),
  );
}

/**
 * After an upgrade. While old and new servers share an address, it does not reload in a loop.
 * @param {import("../base/types.js").State} state
 */
function reloadIfStale({ build }) {
  if (build === document.documentElement.dataset.build) return;
  if (Date.now() - (history.state?.reloadedAt ?? 0) < RELOAD_GAP_MS) return;
  history.replaceState({ reloadedAt: Date.now() }, "");
  location.reload();
}

/** @returns {Promise<import("../base/types.js").About>} */
async function aboutWhenReachable() {
  for (;;) {
    try {
      return await about();
    } catch (error) {
      fill(byId("waiting"), el("p", { class: "message", role: "status" }, describeError(error)));
      await new Promise((resolve) => setTimeout(resolve, 2000));
    }
  }
}

async function start() {
  const server = await aboutWhenReachable();
  const journal = new Journal(visit);
  const chat = new Chat(visit, journal);
  const moves = new MoveList(visit, journal);
  visit.on("state", reloadIfStale);
  visit.on("state", ({ view }) => showOnly(view ? "playing" : "lobby"));
  visit.once(
    "state",
    async ({ view }) => view || (await import("./lobby.js")).showLobby(visit, server),
  );
  visit.on("refused", (reason) => {
    if (reason === "no_such_table") forgetTable(visit.code);
    turnAway(describeError(new ApiError(0, { reason })));
  });
  visit.on("unseated", () => toast(t(visit.state?.view ? "table.seat_moved" : "table.seat_freed")));
  showBar(visit, showStage(visit, moves), chat, moves);
  showBanners(visit);
  tellNotices(visit);
  stayAwake(visit);
  rememberCommitments(visit);
  if (!visit.watching) {
    remember(visit);
    alertOnTurn(visit);
    offerSeats(visit);
    offerTicket(visit);
  }
  visit.begin();
}

start();
