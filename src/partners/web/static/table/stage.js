// Puts <partners-game> on the page and joins it to the table.

import "../play/game.js";
import { ApiError, request } from "../base/api.js";
import { byId } from "../base/dom.js";
import { rememberTable } from "../base/my-games.js";
import { hangCurtain } from "./curtain.js";
import { showEnding } from "./ending.js";

/** @typedef {import("../play/game.js").PartnersGame} Game */

const MOVE_TRIES = 3;

/**
 * @param {import("./visit.js").Visit} visit
 * @param {import("./move-list.js").MoveList} moves
 */
export function showStage(visit, moves) {
  const game = /** @type {Game} */ (document.createElement("partners-game"));
  game.toggleAttribute("tv", visit.tv);
  if (visit.seen !== undefined) game.seen = visit.seen;
  game.send = (move, version) => sendMove(visit, move, version);
  byId("stage").prepend(game);
  hangCurtain(visit, game);
  showEnding(visit, game);
  visit.on("state", (state) => state.view && game.receive(state));

  let shown = 0;
  for (const name of ["news", "settled"]) {
    game.addEventListener(name, (event) => {
      shown = /** @type {CustomEvent} */ (event).detail.version;
      moves.reach(shown);
    });
  }
  // A phone may throw a hidden page away. It then plays back what came after this.
  const noteShown = () => shown && !visit.watching && rememberTable(visit.code, { seen: shown });
  document.addEventListener("visibilitychange", noteShown);
  addEventListener("pagehide", noteShown);
}

/**
 * The server plays a repeated move only once, so one whose answer was lost is sent again.
 * @param {import("./visit.js").Visit} visit
 * @param {string} move
 * @param {number} version
 */
async function sendMove(visit, move, version) {
  const options = { body: { move, version }, token: visit.token, patience: 4000 };
  for (let tries = 1; ; tries++) {
    try {
      return await request("POST", `${visit.path}/moves`, options);
    } catch (error) {
      const lost = error instanceof ApiError && error.reason === "offline";
      if (!lost || tries === MOVE_TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, 500 * tries));
    }
  }
}
