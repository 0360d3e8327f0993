// The one thing that holds the table up, and the way out of it.

import { announce } from "../../base/announce.js";
import { byId, el, redraw } from "../../base/dom.js";
import { button } from "../../base/fields.js";
import { listOf, t } from "../../base/i18n.js";
import { toast } from "../../base/toast.js";
import { playerName } from "../../board/words.js";
import { countdown } from "./countdown.js";

/**
 * @typedef {import("../../base/types.js").State} State
 * @typedef {import("../client/client.js").TableClient} TableClient
 * @typedef {{kind: string, text: string, detail?: string, buttons?: [string, () => unknown][]}} Banner
 */

// A page that reloads is gone for a moment, which is not worth a word.
const GRACE_MS = { offline: 800, away: 2500 };

/** @param {TableClient} client */
export function showBanners(client) {
  let said = "";
  let since = { kind: "", at: 0 };
  let timer = 0;

  function update() {
    const state = client.state;
    if (!state) return;
    let banner = /** @type {Banner | null} */ (null);
    for (const find of [offline, vote, paused, standIn, away]) banner ??= find(client, state);
    const kind = banner?.kind ?? "";
    if (kind !== since.kind) since = { kind, at: performance.now() };
    const grace = kind === "offline" || kind === "away" ? GRACE_MS[kind] : 0;
    const wait = since.at + grace - performance.now();
    clearTimeout(timer);
    if (wait > 0) timer = setTimeout(update, wait);
    const shown = wait > 0 ? null : banner;
    redraw(byId("banners"), [shown, state.table.vote?.id], () => shown && draw(client, shown));
    // An open dialog hides the banner.
    const tell = document.querySelector("dialog[open]") ? toast : announce;
    if (shown && shown.text !== said) tell(shown.text);
    said = shown?.text ?? "";
  }
  client.on("change", update);
}

/**
 * @param {TableClient} client
 * @param {Banner} banner
 */
function draw(client, { kind, text, detail, buttons = [] }) {
  return el(
    "div",
    { class: "banner", "data-kind": kind },
    el("p", {}, text, detail && el("small", {}, detail)),
    kind === "vote" && countdown(client, "vote_left"),
    buttons.length > 0 &&
      el(
        "div",
        { class: "actions" },
        buttons.map(([key, press], index) =>
          button(key, t(key), press, index > 0 || key === "site.cancel" ? "" : "primary"),
        ),
      ),
  );
}

/** @typedef {(client: TableClient, state: State) => Banner | null} Finder */

/** @type {Finder} */
const offline = (client) => (client.online ? null : { kind: "offline", text: t("table.offline") });

/** @type {Finder} */
const vote = (client, state) => {
  const open = state.table.vote;
  if (!open) return null;
  const name = (/** @type {string | null} */ seat) =>
    seat && seat !== "host" ? playerName(state, seat) : t("table.host");
  const forBot = state.table.seats.some(({ seat, bot }) => seat === open.seat && bot);
  const variant = open.change_partners ? ".new_partners" : forBot ? ".bot" : "";
  const values = { name: open.by ? name(open.by) : open.name, other: name(open.seat) };
  const text = t(`table.vote.${open.kind}${variant}`, values);
  const connections = client.seated.length > 0 ? client.seated : client.host ? [client.host] : [];
  const voters = connections.filter(({ seat }) => open.waiting.includes(seat ?? "host"));
  const proposer = connections.find(({ seat }) => seat && seat === open.by);
  /** @type {(agree: boolean, connections: typeof voters) => () => Promise<void>} */
  const cast = (agree, from) => async () => {
    for (const connection of from) await client.act("vote", { id: open.id, agree }, connection);
  };
  if (voters.length > 0) {
    const [yes, no] = [cast(true, voters), cast(false, voters.slice(0, 1))];
    return {
      kind: "vote",
      text,
      buttons: [
        ["table.vote.yes", yes],
        ["table.vote.no", no],
      ],
    };
  }
  const detail = t("table.vote.waiting", { names: listOf(open.waiting.map(name)) });
  return {
    kind: "vote",
    text,
    detail,
    buttons: proposer && [["site.cancel", cast(false, [proposer])]],
  };
};

/** @type {Finder} */
const paused = (client, { table, you }) => {
  if (!table.paused) return null;
  const resume = () => client.act("resume");
  return {
    kind: "paused",
    text: t("table.paused"),
    buttons: you.seat ? [["table.resume", resume]] : [],
  };
};

/** @type {Finder} */
const standIn = (client, state) => {
  const replaced = client.seated.filter((connection) =>
    state.table.seats.some(({ seat, stand_in }) => seat === connection.seat && stand_in),
  );
  if (replaced.length === 0 || state.view?.phase === "over") return null;
  const back = () =>
    Promise.all(replaced.map((connection) => client.act("come_back", {}, connection)));
  return { kind: "stand-in", text: t("table.standing_in"), buttons: [["table.come_back", back]] };
};

/** @type {Finder} */
const away = (client, state) => {
  const missed = state.table.seats.find(
    ({ seat, name, connected, stand_in }) =>
      name !== null && !connected && !stand_in && state.view?.waiting.includes(seat),
  );
  if (!missed) return null;
  const replace = () => client.act("stand_in", { seat: missed.seat });
  const text = t("table.away", { name: missed.name });
  return { kind: "away", text, buttons: state.you.seat ? [["table.stand_in", replace]] : [] };
};
