// Asks for reviews, and keeps what the home page's trend needs of them.

import { ApiError } from "../base/api.js";
import { finishedGames } from "../base/my-games.js";
import { load, save } from "../base/stored.js";

/**
 * @typedef {import("./types.js").Review} Review
 * @typedef {(done: number | null) => void} OnProgress null while the review waits its turn
 * @typedef {{lost: number, choices: number}} Score the chance lost a move, and of how many moves
 */

/**
 * @param {string} key of a finished game
 * @param {OnProgress} onProgress
 */
export async function reviewOfGame(key, onProgress) {
  const review = await readStream(await send(`/api/coach/review/${key}`), onProgress);
  const mine = finishedGames().find((game) => game.key === key);
  const player = review.players.find(({ seat }) => seat === mine?.seat);
  // The first moves of a game that was played on from another were somebody else's.
  if (player) keepScore(key, player.lost_per_move, review.carried_on ? 0 : player.choices);
  return review;
}

/**
 * @param {string} text one game's record
 * @param {OnProgress} onProgress
 */
export async function reviewOfText(text, onProgress) {
  return readStream(await send("/api/coach/review", text), onProgress);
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
 * @param {Response} response lines of JSON: progress, and then the review or an error
 * @param {OnProgress} onProgress
 * @returns {Promise<Review>}
 */
async function readStream(response, onProgress) {
  const [reader, decoder] = [response.body?.getReader() ?? offline(), new TextDecoder()];
  for (let rest = ""; ; ) {
    const { value, done } = await reader.read().catch(offline);
    if (done) offline();
    const lines = (rest + decoder.decode(value, { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    for (const message of lines.map((line) => JSON.parse(line))) {
      if (message.review) return message.review;
      if (message.error) throw new ApiError(422, message);
      onProgress(message.progress);
    }
  }
}
