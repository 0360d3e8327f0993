// What the coach has to say about the open step.

import { byId, el, fill } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { emblem } from "../board/emblems.js";
import { cardName, describeNews } from "../board/words.js";
import { isMove } from "./study.js";
import { suggestionButton } from "./suggestion.js";
import { describeMove, describeResult, ERROR_SIGNS, signedPercent } from "./words.js";

/**
 * @typedef {import("./study.js").Study} Study
 * @typedef {import("./types.js").Step} Step
 * @typedef {import("./types.js").MoveStep} MoveStep
 */

/** @param {Study} study */
export function showVerdict(study) {
  study.watch(() => {
    const { step } = study;
    if (isMove(step)) return fill(byId("verdict"), ofMove(study, step));
    fill(
      byId("verdict"),
      el("h2", {}, summaryOf(study, step)),
      step.kind === "deal" && ofDeal(study, step.luck),
      study.index === 0 && el("p", { class: "muted" }, t("coach.how_to_step")),
    );
  });
}

/**
 * A step in one line.
 * @param {Study} study
 * @param {Step} step
 */
export function summaryOf(study, step) {
  const { edition, names, review } = study;
  if (isMove(step)) {
    const { card, parts } = step.played;
    const how = card && parts.length ? `${cardName(card)}. ` : "";
    const what = `${how}${describeMove(edition, step.played)} ${t(`coach.grade.${step.grade}`)}.`;
    return `${whenOf(step)}, ${study.nameOf(step.seat)}: ${what}`;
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
 * @param {Study} study
 * @param {MoveStep} step
 */
function ofMove(study, step) {
  const { edition, showsBetter } = study;
  const { played, better, seat } = step;
  return [
    el(
      "h2",
      { class: "verdict-head" },
      emblem(seat),
      el("span", { class: "who" }, study.nameOf(seat)),
      el("span", { class: "muted" }, whenOf(step)),
      tagsOf(step),
      gradeBadge(step),
    ),
    suggestionButton(edition, played, {
      label: better !== null && t("coach.played"),
      shown: !(better && showsBetter),
      show: () => study.show(false),
    }),
    better &&
      suggestionButton(edition, better, {
        label: t("coach.better"),
        shown: showsBetter,
        show: () => study.show(true),
      }),
  ];
}

/**
 * @param {Study} study
 * @param {number[]} luck
 */
function ofDeal(study, luck) {
  const lines = study.edition.seats.map((seat, number) =>
    el(
      "li",
      { class: "row" },
      emblem(seat),
      el("span", { class: "who grow" }, study.nameOf(seat)),
      el("b", {}, signedPercent(luck[number])),
    ),
  );
  return [el("p", { class: "muted" }, t("coach.luck_of_deal")), el("ul", { class: "luck" }, lines)];
}
