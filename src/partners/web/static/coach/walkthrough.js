// Puts a review's parts on the page, and steps through it by buttons and keys.

import { announce } from "../base/announce.js";
import { byId, el, fill, svg } from "../base/dom.js";
import { button } from "../base/fields.js";
import { t } from "../base/i18n.js";
import { editionName, ruleName } from "../base/names.js";
import { showGraph } from "./graph.js";
import { showOnward } from "./onward.js";
import { showOpenTable } from "./open-table.js";
import { showPlayers } from "./players.js";
import { showStepList } from "./step-list.js";
import { showVerdict, summaryOf } from "./verdict.js";
import { describeResult } from "./words.js";

/** @typedef {import("./study.js").Study} Study */

const ARROWS = {
  first: "M6 5v14M18 5l-7 7 7 7",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l7 7-7 7",
};

/** @param {Study} study */
export function showWalkthrough(study) {
  const { review } = study;
  byId("result").textContent = describeResult(study.names, review);
  byId("facts").textContent = [
    editionName(review.edition),
    ...review.rules.map(ruleName),
    t("coach.turns", { count: study.steps[study.steps.length - 1].turn }),
    ...(review.ending === "time" ? [t("coach.on_time")] : []),
  ].join(" · ");
  study.index = Math.min(study.steps.length - 1, Number(location.hash.match(/^#(\d+)$/)?.[1] ?? 0));
  for (const show of [
    showOpenTable,
    showVerdict,
    showGraph,
    showPlayers,
    showStepList,
    showOnward,
  ]) {
    show(study);
  }
  showControls(study);

  let resting = 0;
  study.watch((from) => {
    if (from === study.index) return;
    // Browsers limit how often an address may change, and a held key would pass that.
    clearTimeout(resting);
    resting = setTimeout(() => {
      history.replaceState(history.state, "", `#${study.index}`);
      announce(summaryOf(study, study.step));
    }, 300);
  });
}

/** @param {Study} study */
function showControls(study) {
  const targets = {
    first: () => 0,
    back: () => study.index - 1,
    error: () =>
      study.errors.find((index) => index > study.index) ?? study.errors[0] ?? study.index,
    forward: () => study.index + 1,
    last: () => study.steps.length - 1,
  };
  const arrow = (/** @type {keyof typeof ARROWS} */ name) =>
    el(
      "button",
      {
        type: "button",
        class: name,
        "aria-label": t(`coach.go.${name}`),
        onclick: () => study.go(targets[name]()),
      },
      svg(
        "svg",
        { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
        svg("path", { d: ARROWS[name] }),
      ),
    );
  const error = button("error", t("coach.go.error"), () => study.go(targets.error()), "primary");
  fill(byId("controls"), arrow("first"), arrow("back"), error, arrow("forward"), arrow("last"));
  // On a phone the buttons stay in sight while the board may not.
  byId("controls").addEventListener("click", () => {
    if (getComputedStyle(byId("controls")).position === "fixed") byId("board").scrollIntoView();
  });
  study.watch(() => error.toggleAttribute("disabled", !study.errors.length));

  /** @type {Record<string, (() => number) | undefined>} */
  const keys = {
    ArrowLeft: targets.back,
    ArrowRight: targets.forward,
    Home: targets.first,
    End: targets.last,
  };
  addEventListener("keydown", (event) => {
    const target = keys[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    const elsewhere = event.target instanceof Element && event.target.closest("dialog, select");
    if (!target || modified || elsewhere) return;
    event.preventDefault();
    study.go(target());
  });
}
