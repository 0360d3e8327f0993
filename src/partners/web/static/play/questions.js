// What the game asks of its player, and tells them while they wait.

import { listOf, t } from "../base/i18n.js";
import { signed } from "../board/marks.js";
import { cardHelp, describeEnd, playerName } from "../board/words.js";
import { lifts } from "./draft.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("../board/spots.js").Option} Option
 * @typedef {import("./situation.js").Situation} Situation
 */

/** @param {Option} option */
export function warningOf({ harm, captured, colour }) {
  if (!harm) return "";
  return t(captured === colour ? "game.warn.stack" : `game.warn.${harm}`);
}

/** @param {Draft} draft */
export function questionOf(draft) {
  const { doubt, selection, options, parts, stepsLeft: count } = draft;
  if (doubt) return warningOf(doubt);
  if (selection && options.every((option) => option.kind === "swap")) return t("game.ask.swap");
  if (selection && count) return t("game.ask.steps", { count });
  if (selection) return t(draft.lifted ? "game.ask.which" : "game.ask.which_pawn");
  if (parts.length) return count ? t("game.ask.next_pawn", { count }) : t("game.ask.next_start");
  return `${cardHelp(draft.card)} ${t("game.ask.pawn")}`;
}

/**
 * Buttons for the options that a selected pawn leaves open, where a word or a number can tell them
 * apart. The rest are picked on the board.
 * @param {Draft} draft
 */
export function answersOf({ selection, doubt, options, lifted }) {
  if (!selection || doubt) return [];

  const answers = options.map((option) => {
    if (option.kind !== "walk") return { option, label: t(`game.face.${option.kind}`) };
    const arrives = lifted && !lifts(option, selection.spot);
    return { option, label: arrives ? t("game.move_here") : signed(option.steps) };
  });
  const alone = (/** @type {string} */ label) =>
    answers.filter((answer) => answer.label === label).length === 1;
  return answers
    .filter(({ label }) => alone(label))
    .sort((a, b) => Math.abs(a.option.steps) - Math.abs(b.option.steps));
}

/**
 * The line to show while no card is picked.
 * @param {Situation} situation
 */
export function statusOf({ state, view, task, edition }) {
  const name = (/** @type {string} */ seat) => playerName(state, seat);
  if (view.phase === "over") return describeEnd(state, view.winners);
  if (state.table.paused) return t("game.status.paused");
  if (task === "give") {
    const { seats, gift_offset } = edition;
    const receiver = seats[(seats.indexOf(view.seat ?? "") + gift_offset) % seats.length];
    return t("game.ask.gift", { name: name(receiver) });
  }
  if (task === "put-down") return t("game.ask.put_down");
  if (task === "play") return t("game.ask.card");
  if (view.turn && view.turn === view.seat) return "";
  if (view.turn) {
    const key = view.seat && !view.hand.length ? "game.status.sitting_out" : "game.status.turn";
    return t(key, { name: name(view.turn) });
  }
  return t("game.status.giving", { names: listOf(view.waiting.map(name)) });
}
