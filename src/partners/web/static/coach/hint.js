// A hint at a table: the best few moves, any of which can be shown on the board.

import { about, request } from "../base/api.js";
import { openDialog } from "../base/dialog.js";
import { el } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { toastError } from "../base/toast.js";
import { loadAssets } from "./load-assets.js";
import { suggestionButton } from "./suggestion.js";

/** @typedef {import("../base/types.js").State} State */

let asking = false;

/**
 * @param {import("../play/game.js").PartnersGame} game
 * @param {State} state
 * @param {string | null} token of the seat
 */
export async function showHint(game, { version, table, you, view }, token) {
  if (asking) return;
  asking = true;
  const turn = new AbortController();
  // A hint shows cards, so it must go with the turn: the device may pass to another player.
  const watch = (/** @type {Event} */ event) => {
    const now = /** @type {CustomEvent<State>} */ (event).detail.view;
    const same =
      now?.seat === you.seat && JSON.stringify(now?.legal) === JSON.stringify(view?.legal);
    if (!same) turn.abort();
  };
  game.addEventListener("settled", watch, { signal: turn.signal });
  try {
    const [{ moves }, { editions }] = await Promise.all([
      request("POST", `/api/tables/${table.code}/hint`, { body: { version }, token }),
      about(),
      loadAssets("suggestion.css"),
    ]);
    const edition = editions.find(({ name }) => name === table.edition);
    if (!edition || turn.signal.aborted) return;
    const dialog = openHint(game, edition, moves);
    turn.signal.addEventListener("abort", () => dialog.close());
    dialog.addEventListener("close", () => turn.abort());
  } catch (error) {
    turn.abort();
    toastError(error);
  } finally {
    asking = false;
  }
}

/**
 * @param {import("../play/game.js").PartnersGame} game
 * @param {import("../base/types.js").Edition} edition
 * @param {import("./types.js").Suggestion[]} moves
 */
function openHint(game, edition, moves) {
  const buttons = moves.map((move, rank) =>
    suggestionButton(edition, move, {
      label: rank === 0 && t("coach.grade.best"),
      shown: rank === 0,
      show: () => {
        dialog.close();
        if (rank > 0) game.suggest(move);
      },
    }),
  );
  game.suggest(moves[0]);
  const dialog = openDialog(
    t("game.hint"),
    el("div", { class: "suggestions" }, buttons, el("p", { class: "muted" }, t("coach.hint.help"))),
  );
  dialog.classList.add("hint-dialog");
  buttons[0].focus({ preventScroll: true });
  return dialog;
}
