// A review being read: which step is open, and whose game is followed.

import { playerName } from "../../board/words.js";
import { ERROR_SIGNS, levelOf, namesOf } from "../words.js";

/**
 * @typedef {import("../types.js").Step} Step
 * @typedef {import("../types.js").MoveStep} MoveStep
 */

/**
 * @param {Step} step
 * @returns {step is MoveStep}
 */
export const isMove = (step) => "played" in step;

export class ReviewState {
  /** @type {((from: number) => void)[]} */
  #followers = [];
  index = 0;
  /** Whether the board shows the better move rather than the one that was played. */
  showsBetter = true;

  /**
   * @param {import("../../base/types.js").Edition} edition
   * @param {import("../types.js").Review} review
   * @param {string} [seat] the reader's own
   */
  constructor(edition, review, seat) {
    this.edition = edition;
    this.review = review;
    this.names = namesOf(review.players);
    const person = review.players.find(({ name }) => !levelOf(name)) ?? review.players[0];
    this.seat = seat ?? person.seat;
    const { turn, deal, chances, board, hands } = review.steps.at(-1) ?? {
      turn: 0,
      deal: 0,
      chances: edition.teams.map(() => 1 / edition.teams.length),
      board: review.start,
      hands: edition.seats.map(() => []),
    };
    /** @type {Step[]} */
    this.steps = [...review.steps, { kind: "end", turn, deal, chances, board, hands }];
  }

  get step() {
    return this.steps[this.index];
  }

  /** The table as it is shown: before a move, so that it can be weighed, and after all else. */
  get table() {
    return this.steps[isMove(this.step) ? this.index - 1 : this.index];
  }

  /** The steps that led to the table as it is shown, from the last shuffle on. */
  get sinceShuffle() {
    const steps = this.steps.slice(0, this.steps.indexOf(this.table) + 1);
    const shuffles = steps.map((step) => step.kind === "deal" && step.deal === 1);
    return steps.slice(shuffles.lastIndexOf(true));
  }

  get timeUp() {
    return this.steps.slice(0, this.index + 1).some(({ kind }) => kind === "time_up");
  }

  /** The indexes of the followed seat's inaccuracies, mistakes and blunders. */
  get errors() {
    return this.steps.flatMap((step, index) =>
      isMove(step) && step.seat === this.seat && step.counts && ERROR_SIGNS[step.grade]
        ? index
        : [],
    );
  }

  /** @param {string} seat */
  nameOf(seat) {
    return playerName(this.names, seat);
  }

  /** @param {number} index */
  go(index) {
    const from = this.index;
    this.index = Math.max(0, Math.min(this.steps.length - 1, index));
    this.showsBetter = true;
    this.#tell(from);
  }

  /** @param {string} seat */
  follow(seat) {
    this.seat = seat;
    this.#tell(this.index);
  }

  /** @param {boolean} better */
  show(better) {
    this.showsBetter = better;
    this.#tell(this.index);
  }

  /** @param {(from: number) => void} follower called now and after each change, with the old index */
  watch(follower) {
    this.#followers.push(follower);
    follower(this.index);
  }

  /** @param {number} from */
  #tell(from) {
    for (const follower of this.#followers) follower(from);
  }
}
