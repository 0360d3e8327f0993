// Ways on from the open step of a review: against bots, or to the analysis board.

import { about, request } from "../../base/api.js";
import { openDialog } from "../../base/dialog.js";
import { byId, el, fill } from "../../base/dom.js";
import { button, field, select } from "../../base/fields.js";
import { language, t } from "../../base/i18n.js";
import { rememberTable } from "../../base/my-games.js";
import { named } from "../../base/names.js";
import { get } from "../../base/preferences.js";
import { takeSeat } from "../../base/seating.js";
import { toastError } from "../../base/toast.js";
import { analysisLink } from "../link.js";
import { isMove } from "./review-state.js";

/** @typedef {import("./review-state.js").ReviewState} ReviewState */

/** @param {ReviewState} state */
export function showPlayOn(state) {
  byId("play-on").addEventListener("click", () => offerToPlayOn(state).catch(toastError));
  state.watch(() => {
    const decided = state.step.kind === "end" && state.review.winners.length > 0;
    byId("play-on").toggleAttribute("disabled", decided);
    byId("analyse").setAttribute("href", analysisLink(sightOf(state), true));
  });
}

/**
 * What the seat that moves at the open step could know.
 * @param {ReviewState} state
 * @returns {import("../link.js").Sight}
 */
function sightOf(state) {
  const { step, table, edition, review } = state;
  const seat = isMove(step) ? step.seat : state.seat;
  /** @type {import("../types.js").MoveStep[]} */
  const moves = [];
  let dealer = edition.seats[0];
  for (const earlier of state.sinceShuffle) {
    if (isMove(earlier)) moves.push(earlier);
    if (earlier.kind === "take_back") moves.splice(-earlier.turns);
    if (earlier.kind === "deal") dealer = earlier.dealer;
  }
  const gift = moves.find(
    (move) => move.kind === "give" && move.seat === seat && move.deal === table.deal,
  );
  return {
    edition: edition.name,
    rules: review.rules,
    board: table.board,
    seat,
    turn: seat,
    phase: step.kind === "give" || step.kind === "deal" ? "give" : "play",
    dealer,
    deal: table.deal,
    hand: table.hands[edition.seats.indexOf(seat)],
    hand_sizes: Object.fromEntries(edition.seats.map((each, n) => [each, table.hands[n].length])),
    gave: gift?.played.card ?? null,
    played: moves.flatMap((move) =>
      move.kind === "give" ? [] : { ...move, card: move.played.card },
    ),
    time_up: state.timeUp,
  };
}

/**
 * @param {ReviewState} state
 * @returns {{board: string, events: object[]}}
 */
function openingOf(state) {
  const steps = state.sinceShuffle;
  const events = steps.flatMap((step) => {
    if (isMove(step)) return { seat: step.seat, move: step.played.move };
    if (step.kind === "deal") return { dealer: step.dealer, hands: step.hands };
    return step.kind === "take_back" ? { turns: step.turns } : /** @type {object[]} */ ([]);
  });
  return { board: steps[0].board, events: state.timeUp ? [...events, { time_up: true }] : events };
}

/** @param {ReviewState} state */
async function offerToPlayOn(state) {
  const { edition, review } = state;
  const { levels } = await about();
  const offered = (/** @type {string} */ level) => (levels.includes(level) ? level : levels[0]);
  const chosen = {
    seat: state.seat,
    partnerLevel: offered(get("partnerLevel")),
    opponentLevel: offered(get("opponentLevel")),
  };
  /** @type {(name: keyof typeof chosen, label: string, options: [string, string][]) => HTMLElement} */
  const choice = (name, label, options) =>
    field(
      label,
      select(name, options, chosen[name], (value) => Object.assign(chosen, { [name]: value })),
    );

  async function start() {
    go.disabled = true;
    const team = edition.teams.find((seats) => seats.includes(chosen.seat)) ?? [];
    const bots = edition.seats
      .filter((seat) => seat !== chosen.seat)
      .map((seat) => [seat, team.includes(seat) ? chosen.partnerLevel : chosen.opponentLevel]);
    const settings = { edition: edition.name, rules: review.rules, pace: get("pace"), language };
    try {
      const body = { settings, bots: Object.fromEntries(bots), ...openingOf(state) };
      const { code, host_token } = await request("POST", "/api/coach/play-on", { body });
      rememberTable(code, { hostToken: host_token });
      await takeSeat(code, chosen.seat, get("name") || state.nameOf(chosen.seat).slice(0, 40));
      dialog.close();
      location.assign(`/t/${code}`);
    } catch (error) {
      go.disabled = false;
      toastError(error);
    }
  }

  const go = button("start", t("coach.play_on.start"), start, "primary");
  const form = el("div", { class: "stack" });
  fill(
    form,
    el("p", {}, t("coach.play_on.text")),
    choice(
      "seat",
      t("coach.play_on.seat"),
      edition.seats.map((seat) => [seat, state.nameOf(seat)]),
    ),
    choice("opponentLevel", t("site.opponentLevel"), named("level", levels)),
    edition.teams[0].length > 1 &&
      choice("partnerLevel", t("site.partnerLevel"), named("level", levels)),
    go,
  );
  const dialog = openDialog(t("coach.play_on"), form);
}
