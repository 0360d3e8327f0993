// Asks for reviews, and keeps what the home page's trend needs of them.

import { ApiError } from "../base/api.js";
import { finishedGames } from "../base/my-games.js";
import { load, save } from "../base/stored.js";

/**
 * @typedef {import("./types.js").Review} Review
 * @typedef {import("./company.js").Company} Company
 * @typedef {(done: number | null, waitsForSearch: boolean) => void} OnProgress null at first
 * @typedef {{lost: number, choices: number}} Score the chance lost a move, and of how many moves
 */

/**
 * @param {string} key of a finished game
 * @param {OnProgress} onProgress
 * @param {Company} [company]
 */
export async function reviewOfGame(key, onProgress, company = "ordinary") {
  const review = await poll(() => send(`/api/coach/reviews/${key}?company=${company}`), onProgress);
  const mine = finishedGames().find((game) => game.key === key);
  const player = review.players.find(({ seat }) => seat === mine?.seat);
  // The first moves of a game that was played on from another were somebody else's.
  if (player && company === "ordinary")
    keepScore(key, player.lost_per_move, review.carried_on ? 0 : player.choices);
  return review;
}

/**
 * @param {string} text one game's record
 * @param {OnProgress} onProgress
 * @param {Company} company
 */
export function reviewOfText(text, onProgress, company) {
  return poll(() => send(`/api/coach/reviews?company=${company}`, text), onProgress);
}

/** @param {Blob} file sent as it is, since the server knows the encodings */
export async function gamesInFile(file) {
  const response = await send("/api/coach/games", file);
  return response.json().catch(offline);
}

/** @returns {Record<string, Score | undefined>} by game */
export function scores() {
  return load("scores", {});
}

/**
 * @param {string} key
 * @param {number} lost
 * @param {number} choices
 */
export function keepScore(key, lost, choices) {
  const known = scores();
  const kept = finishedGames().map((game) => [game.key, known[game.key]]);
  save("scores", { ...Object.fromEntries(kept), [key]: { lost, choices } });
}

/** @returns {never} */
function offline() {
  throw new ApiError(0, { reason: "offline" });
}

/**
 * @param {string} path
 * @param {Blob | string} [body]
 */
async function send(path, body) {
  const response = await fetch(path, { method: body === undefined ? "GET" : "POST", body }).catch(
    offline,
  );
  if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => ({})));
  return response;
}

/**
 * Not a stream, which some tunnels hold back until its end. The server paces the questions.
 * @param {() => Promise<Response>} ask
 * @param {OnProgress} onProgress
 * @returns {Promise<Review>}
 */
async function poll(ask, onProgress) {
  for (;;) {
    const { review, progress, waits_for_search } = await (await ask()).json().catch(offline);
    if (review) return review;
    onProgress(progress, waits_for_search);
  }
}
