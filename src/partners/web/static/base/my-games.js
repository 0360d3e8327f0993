// This browser's tables and finished games. There are no accounts, so this is all the memory.

import { load, save } from "./stored.js";

const TABLES_KEPT = 50;
const GAMES_KEPT = 500;

/**
 * @typedef {object} MyTable
 * @property {string} code
 * @property {number} visited milliseconds since 1970
 * @property {string[]} tokens one for each seat that is played on this device
 * @property {string | null} [hostToken]
 * @property {string | null} [askedToken] works once the table has agreed to hand a seat over
 * @property {number} [askedAt] the version at which that was asked
 * @property {string | null} [joinKey] lets a request for a seat be repeated if its answer is lost
 * @property {boolean} [oneDevice]
 * @property {number} [seen] the last version that was shown
 * @property {string} [edition]
 * @property {string[]} [names] of the people at it
 * @property {"lobby" | "playing" | "over"} [stage]
 *
 * @typedef {object} FinishedGame
 * @property {string} key
 * @property {string} date in ISO 8601
 * @property {string} seat
 * @property {string} edition
 * @property {Record<string, string>} bots levels, by seat
 * @property {boolean} won
 * @property {string} ending
 */

/**
 * The latest first.
 * @returns {MyTable[]}
 */
export function myTables() {
  return load("tables", []);
}

/**
 * @param {string} code
 * @returns {MyTable}
 */
export function myTable(code) {
  return myTables().find((table) => table.code === code) ?? { code, visited: 0, tokens: [] };
}

/**
 * @param {string} code
 * @param {Partial<MyTable>} changes
 */
export function rememberTable(code, changes) {
  const table = { ...myTable(code), visited: Date.now(), ...changes };
  save("tables", [table, ...othersThan(code)].slice(0, TABLES_KEPT));
}

/** @param {string} code */
export function forgetTable(code) {
  save("tables", othersThan(code));
}

/** @param {string} code */
function othersThan(code) {
  return myTables().filter((table) => table.code !== code);
}

/**
 * The latest first.
 * @returns {FinishedGame[]}
 */
export function finishedGames() {
  return load("games", []);
}

/** @param {FinishedGame} game */
export function rememberGame(game) {
  const games = finishedGames();
  if (games.some(({ key }) => key === game.key)) return;
  save("games", [game, ...games].slice(0, GAMES_KEPT));
}

/** @returns {[string, string][]} */
function commitments() {
  return load("commitments", []);
}

/**
 * The commitment that this browser first saw while the game was being played.
 * @param {string} key
 */
export function commitmentSeen(key) {
  return new Map(commitments()).get(key) ?? null;
}

/**
 * @param {string} key
 * @param {string} commitment
 */
export function rememberCommitment(key, commitment) {
  if (commitmentSeen(key)) return;
  save("commitments", [[key, commitment], ...commitments()].slice(0, GAMES_KEPT));
}
