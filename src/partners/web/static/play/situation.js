/**
 * @typedef {import("../base/types.js").State} State
 *
 * @typedef {object} Situation a state of a game in progress, and what it asks of this player
 * @property {import("../base/types.js").Edition} edition
 * @property {State} state
 * @property {import("../base/types.js").View} view
 * @property {import("../board/spots.js").Choices[]} choices
 * @property {"give" | "play" | "put-down" | null} task
 */

/**
 * @param {Situation["edition"]} edition
 * @param {State} state
 * @param {Situation["view"]} view
 * @param {boolean} mayAct
 * @returns {Situation}
 */
export function situationOf(edition, state, view, mayAct) {
  /** @type {Situation["choices"]} */
  const choices = state.choices ?? [];
  /** @type {Situation["task"]} */
  let task = null;
  if (mayAct && !state.table.paused && view.seat && view.waiting.includes(view.seat)) {
    if (view.phase === "give") task = "give";
    else if (choices.length)
      task = choices.some(({ options }) => options.length) ? "play" : "put-down";
  }

  return { edition, state, view, choices, task };
}
