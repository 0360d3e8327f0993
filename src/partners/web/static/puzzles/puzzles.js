// The puzzles' page. The address names the theme and the puzzle, so that it can be shared.

import { ApiError, about, describeError } from "../base/api.js";
import { openDialog } from "../base/dialog.js";
import { byId, el, fill } from "../base/dom.js";
import { button } from "../base/fields.js";
import { loadMessages, t } from "../base/i18n.js";
import { icon } from "../base/icons.js";
import { playedCards } from "../coach/seen-cards.js";
import { Attempt } from "./attempt.js";
import { addResult, notes, sendResults, setTheme } from "./results.js";
import { fetchAhead, ignoreRefusal, MISTAKES, nextPuzzle, puzzleById } from "./supply.js";
import { CHOICES, openThemes, themeName, themeQuery } from "./themes.js";

/** @typedef {import("./types.js").Puzzle} Puzzle */

/** On a weak signal, the page opens with the puzzles that it has after this long. */
const PATIENCE_MS = 1500;
const RESEND_MS = 30_000;

const theme = new URLSearchParams(location.search).get("theme") || null;
/** @type {Set<string>} */
const done = new Set();
/** @type {{puzzle: Puzzle, edition: import("../base/types.js").Edition} | null} */
let shown = null;
let opening = false;

/** @param {() => Promise<Puzzle | undefined>} find */
async function open(find) {
  if (opening) return;
  opening = true;
  try {
    const [puzzle, { editions }] = await Promise.all([find(), about()]);
    if (puzzle) showPuzzle(puzzle, editions);
    else showNoneLeft();
  } catch (error) {
    const offline = error instanceof ApiError && error.reason === "offline";
    showNotice(offline ? t("puzzles.needs_server") : describeError(error), () => open(find));
  } finally {
    opening = false;
  }
}

async function openNext() {
  await open(() => nextPuzzle(theme, done));
  byId(shown ? "task" : "notice-text").focus();
}

/**
 * @param {Puzzle} puzzle
 * @param {import("../base/types.js").Edition[]} editions
 */
function showPuzzle(puzzle, editions) {
  const edition = editions.find(({ name }) => name === puzzle.view.edition) ?? editions[0];
  shown = { puzzle, edition };
  const path = puzzle.own ? "/puzzles" : `/puzzles/${puzzle.id}`;
  history.replaceState(history.state, "", path + themeQuery(theme));
  byId("notice").hidden = true;
  byId("share").hidden = puzzle.own;
  byId("cards-played").hidden = !puzzle.turns.some(({ card }) => card);
  showStanding();
  /** @param {boolean} solved */
  const count = (solved) => {
    done.add(puzzle.id);
    addResult(puzzle.id, solved);
    catchUp();
  };
  new Attempt(edition, puzzle, { count, next: openNext });
}

function showNoneLeft() {
  const count = notes().plan?.mistakes_later;
  if (theme !== MISTAKES) showNotice(t("puzzles.none_left"));
  else showNotice(count ? t("puzzles.mistakes.later", { count }) : t("puzzles.mistakes.none"));
}

/**
 * @param {string} text
 * @param {() => void} [retry]
 */
function showNotice(text, retry) {
  shown = null;
  byId("solver").dataset.state = "notice";
  byId("verdict").hidden = byId("share").hidden = byId("cards-played").hidden = true;
  byId("notice").hidden = false;
  byId("task").textContent = "";
  byId("notice-text").textContent = text;
  fill(byId("position"));
  fill(
    byId("notice-actions"),
    retry && button("retry", t("coach.retry"), retry),
    el("a", { class: "button primary", href: "/puzzles" }, t("puzzles.others")),
  );
}

/** @param {number} [change] in the rating */
function showStanding(change) {
  const { plan, unsent } = notes();
  const signed = change ? ` (${change > 0 ? "+" : "−"}${Math.abs(change)})` : "";
  byId("standing").textContent = plan && t("puzzles.rating", { rating: plan.rating }) + signed;
  if (!unsent.length) byId("unsent").textContent = "";
}

/** Sends the results, and then fetches what comes next. */
async function catchUp() {
  const { plan, unsent } = notes();
  try {
    await sendResults();
  } catch (error) {
    ignoreRefusal(error);
    const count = notes().unsent.length;
    byId("unsent").textContent = count ? t("puzzles.unsent", { count }) : "";
    return;
  }
  const rating = notes().plan?.rating;
  showStanding(plan && rating && unsent.length ? rating - plan.rating : 0);
  // The puzzle that is waited for goes first.
  firstShown.then(fetchAhead);
}

async function share() {
  if (!shown) return;
  const path = `/puzzles/${shown.puzzle.id}`;
  const [{ linkBox }, server] = await Promise.all([
    import("../table/menu/share-links.js"),
    about(),
    loadMessages("table"),
  ]);
  openDialog(t("puzzles.share"), el("p", {}, t("puzzles.share.text")), linkBox(server, path));
}

async function showCardsPlayed() {
  if (!shown) return;
  const cards_played = shown.puzzle.turns.flatMap(({ card }) => card ?? []);
  openDialog(t("game.cards_played"), await playedCards(shown.edition, { cards_played }));
}

async function begin() {
  if (!CHOICES.includes(theme)) return showNotice(t("puzzles.no_such_theme"));
  byId("theme-name").textContent = themeName(theme);
  setTheme(theme === MISTAKES ? null : theme);
  const caughtUp = catchUp();
  const id = location.pathname.split("/")[2];
  if (id) return open(() => puzzleById(id));
  // The player may have changed, or played elsewhere, since the puzzles were kept.
  await Promise.race([caughtUp, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  await open(() => nextPuzzle(theme, done));
}

const resend = () => notes().unsent.length && catchUp();

byId("theme").addEventListener("click", () => openThemes(theme));
byId("cards-played").addEventListener("click", showCardsPlayed);
byId("share").addEventListener("click", share);
byId("share").append(icon("share"));
byId("leave").append(icon("close"));
// A browser can be online all along while the server is not.
setInterval(resend, RESEND_MS);
addEventListener("online", resend);
const firstShown = begin();
