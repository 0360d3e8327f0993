// The games that this browser has a seat in.

import { ApiError, request } from "../base/api.js";
import { confirmed } from "../base/dialog.js";
import { byId, el, fill } from "../base/dom.js";
import { button } from "../base/fields.js";
import { language, listOf, t } from "../base/i18n.js";
import { icon } from "../base/icons.js";
import { forgetTable, myTables, rememberTable } from "../base/my-games.js";
import { editionName } from "../base/names.js";

/** @typedef {import("../base/my-games.js").MyTable} MyTable */

const MOST_CHECKED = 10;
const FRESH_MS = 12 * 60 * 60 * 1000;

function unfinished() {
  return myTables().filter(({ tokens, stage }) => tokens.length > 0 && stage && stage !== "over");
}

/** Shows what is remembered at once, and then leaves out what has ended in the meantime. */
export async function showUnfinished() {
  draw();
  await Promise.all(unfinished().slice(0, MOST_CHECKED).map(check));
  draw();
}

/** @param {MyTable} table */
async function check({ code, visited }) {
  try {
    // Without the token, which would count as being at the table and start its clocks.
    const { view } = await request("GET", `/api/tables/${code}`);
    if (view?.phase === "over") rememberTable(code, { stage: "over", visited });
  } catch (error) {
    if (error instanceof ApiError && error.reason === "no_such_table") forgetTable(code);
  }
}

function draw() {
  const tables = unfinished();
  byId("unfinished").hidden = tables.length === 0;
  fill(byId("unfinished-list"), tables.map(row));
  // Whoever has just lost their page should not have to look for the way back.
  const fresh = tables.find(
    ({ visited, stage }) => stage === "playing" && Date.now() - visited < FRESH_MS,
  );
  const resume = byId("resume");
  resume.hidden = !fresh;
  if (!fresh) return;
  resume.setAttribute("href", `/t/${fresh.code}`);
  fill(resume, t("home.resume"), el("small", {}, titleOf(fresh)));
}

/** @param {MyTable} table */
function titleOf({ names = [], stage }) {
  return names.length > 1 || stage === "lobby" ? listOf(names) : t("home.against_bots");
}

/** @param {MyTable} table */
function row(table) {
  const { code, edition = "classic", stage, visited } = table;
  const title = titleOf(table);
  const when = new Date(visited).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const facts = [editionName(edition), stage === "lobby" && t("home.not_started"), when];
  const remove = button(`forget-${code}`, icon("close"), () => forget(code), "quiet round");
  remove.setAttribute("aria-label", t("home.forget.label", { game: `${title}, ${when}` }));
  return el(
    "li",
    { class: "panel row unfinished" },
    el(
      "a",
      { href: `/t/${code}`, class: "grow", "data-key": code },
      el("strong", {}, title),
      el("span", { class: "muted" }, facts.filter(Boolean).join(" · ")),
    ),
    remove,
  );
}

/** @param {string} code */
async function forget(code) {
  if (!(await confirmed(t("home.forget"), t("home.forget.text"), t("home.forget.yes")))) return;
  forgetTable(code);
  draw();
}
