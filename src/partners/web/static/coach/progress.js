// The home page's section of this browser's finished games: results, trend and reviews.

import { ApiError, about } from "../base/api.js";
import { el, fill } from "../base/dom.js";
import { button } from "../base/fields.js";
import { language, listOf, t } from "../base/i18n.js";
import { finishedGames } from "../base/my-games.js";
import { editionName } from "../base/names.js";
import { toastError } from "../base/toast.js";
import { emblem } from "../board/emblems.js";
import { loadAssets } from "./load-assets.js";
import { keepScore, reviewOfGame, scores } from "./requests.js";
import { trend } from "./trend.js";
import { percent } from "./words.js";

/**
 * @typedef {import("../base/my-games.js").FinishedGame} FinishedGame
 * @typedef {import("../base/types.js").About} About
 */

const FIRST_SHOWN = 5;
const IN_TREND = 30;
const PEOPLE = "people";

/** @param {HTMLElement} section */
export async function showProgress(section) {
  const [server] = await Promise.all([about(), loadAssets("progress.css")]);
  let shown = FIRST_SHOWN;
  let reviewing = false;

  const unreviewed = () =>
    finishedGames()
      .slice(0, IN_TREND)
      .filter(({ key }) => !scores()[key]);

  async function reviewAll() {
    if (reviewing) return;
    reviewing = true;
    try {
      for (const { key } of unreviewed()) {
        draw();
        await reviewOfGame(key, () => {}).catch((error) => {
          // A game that the server no longer keeps must not hold up the rest.
          if (!(error instanceof ApiError && error.status === 404)) throw error;
          keepScore(key, 0, 0);
        });
      }
    } catch (error) {
      toastError(error);
    }
    reviewing = false;
    draw();
  }

  function showMore() {
    shown *= 4;
    draw();
  }

  function draw() {
    const [games, known, count] = [finishedGames(), scores(), unreviewed().length];
    const losses = games
      .slice(0, IN_TREND)
      .flatMap(({ key }) => (known[key]?.choices ? known[key].lost : []));
    const label = t(reviewing ? "coach.progress.reviewing" : "coach.progress.review_all", {
      count,
    });
    fill(
      section,
      el("h2", {}, t("coach.progress")),
      el(
        "div",
        { class: "progress" },
        el(
          "div",
          { class: "panel stack" },
          el("h3", {}, t("coach.progress.results")),
          results(server, games),
        ),
        el(
          "div",
          { class: "panel stack" },
          el("h3", {}, t("coach.progress.trend")),
          trend(losses.reverse()),
          count > 0 && button("review-all", label, reviewAll),
        ),
        el(
          "div",
          { class: "stack finished" },
          el(
            "ul",
            { class: "stack" },
            games.slice(0, shown).map((game) => entry(server, game, known[game.key])),
          ),
          games.length > shown && button("more", t("coach.show_more"), showMore),
        ),
      ),
    );
  }

  draw();
  section.hidden = false;
  // Coming back from a review, the page may be the one that the browser kept.
  addEventListener("pageshow", draw);
}

/**
 * The levels of the bots that the seat played against, and `people` if any opponent was one.
 * @param {About} server
 * @param {FinishedGame} game
 */
function opponentsOf({ editions, levels }, { edition, seat, bots }) {
  const teams = editions.find(({ name }) => name === edition)?.teams ?? [];
  const others = teams.filter((team) => !team.includes(seat)).flat();
  return [...levels, PEOPLE].filter((level) =>
    others.some((other) => (bots[other] ?? PEOPLE) === level),
  );
}

/** @param {string[]} levels */
function opponentsName(levels) {
  return listOf(
    levels.map((level) => t(level === PEOPLE ? "coach.progress.people" : `site.level.${level}`)),
  );
}

/**
 * @param {About} server
 * @param {FinishedGame[]} games
 */
function results(server, games) {
  /** @type {Map<string, {rank: number, won: number, played: number}>} */
  const tally = new Map();
  for (const game of games.filter(({ ending }) => ending !== "given_up")) {
    const levels = opponentsOf(server, game);
    const name = opponentsName(levels);
    const { won, played } = tally.get(name) ?? { won: 0, played: 0 };
    const rank = [...server.levels, PEOPLE].indexOf(levels[0]) + levels.length / 10;
    tally.set(name, { rank, won: won + Number(game.won), played: played + 1 });
  }
  if (!tally.size) return el("p", { class: "muted" }, t("coach.progress.no_results"));
  const heads = ["against", "won", "share"].map((name) =>
    el("th", { scope: "col" }, t(`coach.progress.${name}`)),
  );
  const rows = [...tally]
    .sort(([, a], [, b]) => a.rank - b.rank)
    .map(([name, { won, played }]) =>
      el(
        "tr",
        {},
        el("th", { scope: "row" }, name),
        el("td", {}, t("coach.progress.of", { won, played })),
        el("td", {}, percent(won / played, 0)),
      ),
    );
  return el(
    "table",
    { class: "results" },
    el("thead", {}, el("tr", {}, heads)),
    el("tbody", {}, rows),
  );
}

/**
 * @param {About} server
 * @param {FinishedGame} game
 * @param {import("./requests.js").Score} [score]
 */
function entry(server, game, score) {
  const result = game.ending === "given_up" ? "given_up" : game.won ? "won" : "lost";
  // German writes dates as Icelandic does, where Chrome lacks that.
  const date = new Date(game.date).toLocaleDateString([
    language === "en" ? "en-GB" : language,
    "de",
  ]);
  const facts = [date, editionName(game.edition), opponentsName(opponentsOf(server, game))];
  return el(
    "li",
    {},
    el(
      "a",
      { class: "panel row", href: `/review/${game.key}` },
      emblem(game.seat),
      el(
        "span",
        { class: "grow" },
        el("strong", {}, t(`coach.progress.game.${result}`)),
        el("span", { class: "muted" }, facts.join(" · ")),
      ),
      el(
        "span",
        { class: "loss" },
        score?.choices
          ? t("coach.progress.score", { lost: percent(score.lost, 2) })
          : t("coach.progress.review"),
      ),
    ),
  );
}
