// What the coach has to say about the open step.

import { byId, el, fill } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { emblem } from "../../board/emblems.js";
import { cardName, describeNews } from "../../board/words.js";
import { suggestionButton } from "../suggestion.js";
import { describeMove, describeResult, ERROR_SIGNS, signedPercent } from "../words.js";
import { isMove } from "./review-state.js";

/**
 * @typedef {import("./review-state.js").ReviewState} ReviewState
 * @typedef {import("../types.js").Step} Step
 * @typedef {import("../types.js").MoveStep} MoveStep
 */

/** @param {ReviewState} state */
export function showVerdict(state) {
  state.watch(() => {
    const { step } = state;
    if (isMove(step)) return fill(byId("verdict"), ofMove(state, step));
    fill(
      byId("verdict"),
      el("h2", {}, summaryOf(state, step)),
      step.kind === "deal" && ofDeal(state, step.luck),
      state.index === 0 && el("p", { class: "muted" }, t("coach.how_to_step")),
    );
  });
}

/**
 * A step in one line.
 * @param {ReviewState} state
 * @param {Step} step
 */
export function summaryOf(state, step) {
  const { edition, names, review } = state;
  if (isMove(step)) {
    const { card, parts } = step.played;
    const how = card && parts.length ? `${cardName(card)}. ` : "";
    const what = `${how}${describeMove(edition, step.played)} ${t(`coach.grade.${step.grade}`)}.`;
    return `${whenOf(step)}, ${state.nameOf(step.seat)}: ${what}`;
  }
  if (step.kind === "end" || step.kind === "given_up") return describeResult(names, review);
  return describeNews(edition, { ...step, version: 0, shuffled: step.deal === 1 }, names) ?? "";
}

/** @param {MoveStep} step */
export function whenOf({ kind, turn }) {
  return kind === "give" ? t("coach.gift") : t("coach.turn", { turn });
}

/** @param {MoveStep} step */
export function tagsOf(step) {
  const marks = /** @type {const} */ (["hinted", "stand_in", "taken_back"]);
  return marks
    .filter((mark) => step[mark])
    .map((mark) => el("span", { class: "tag" }, t(`game.tag.${mark}`)));
}

/** @param {MoveStep} step */
export function gradeBadge({ grade, lost }) {
  return el(
    "span",
    { class: "grade", "data-grade": grade },
    t(`coach.grade.${grade}`),
    (ERROR_SIGNS[grade] || grade === "good") && ` ${signedPercent(-lost)}`,
  );
}

/**
 * @param {ReviewState} state
 * @param {MoveStep} step
 */
function ofMove(state, step) {
  const { edition, showsBetter } = state;
  const { played, better, seat } = step;
  return [
    el(
      "h2",
      { class: "verdict-head" },
      emblem(seat),
      el("span", { class: "who" }, state.nameOf(seat)),
      el("span", { class: "muted" }, whenOf(step)),
      tagsOf(step),
      gradeBadge(step),
    ),
    suggestionButton(edition, played, {
      label: better !== null && t("coach.played"),
      shown: !(better && showsBetter),
      show: () => state.show(false),
    }),
    better &&
      suggestionButton(edition, better, {
        label: t("coach.better"),
        shown: showsBetter,
        show: () => state.show(true),
      }),
  ];
}

/**
 * @param {ReviewState} state
 * @param {number[]} luck
 */
function ofDeal(state, luck) {
  const lines = state.edition.seats.map((seat, number) =>
    el(
      "li",
      { class: "row" },
      emblem(seat),
      el("span", { class: "who grow" }, state.nameOf(seat)),
      el("b", {}, signedPercent(luck[number])),
    ),
  );
  return [el("p", { class: "muted" }, t("coach.luck_of_deal")), el("ul", { class: "luck" }, lines)];
}
