// A move being put together by taps, from the choices that the server offers.

import { endsOf, keyOf } from "../board/spots.js";

/**
 * @typedef {import("../board/spots.js").Choices} Choices
 * @typedef {import("../board/spots.js").Option} Option
 * @typedef {import("../board/spots.js").Spot} Spot
 * @typedef {{spot: Spot, options: Option[]}} Target
 */

/**
 * @param {[Spot, Option][]} pairs
 * @returns {Target[]}
 */
function bySpot(pairs) {
  /** @type {Map<string, Target>} */
  const targets = new Map();
  for (const [spot, option] of pairs) {
    const target = targets.get(keyOf(spot)) ?? { spot, options: [] };
    if (!target.options.includes(option)) target.options.push(option);
    targets.set(keyOf(spot), target);
  }
  return [...targets.values()];
}

/**
 * Whether the option moves the pawn on this spot, and does not merely end there.
 * @param {Option} option
 * @param {Spot} spot
 */
export function lifts(option, spot) {
  return option.kind === "swap" || keyOf(endsOf(option)[0]) === keyOf(spot);
}

export class Draft {
  /** @type {Option[]} the parts played so far */
  parts = [];
  /** @type {Target | null} a tapped spot that leaves several options open */
  selection = null;
  /** @type {Option | null} a harmful option that waits for a yes */
  doubt = null;
  /** @type {Choices[]} before each part; the last is missing while it is being fetched */
  #stages = [];
  #before;

  /**
   * @param {string} before the position
   * @param {Choices} choices
   */
  constructor(before, choices) {
    this.#before = before;
    this.card = choices.card;
    this.offer(choices);
  }

  /** @returns {Choices | undefined} */
  get choices() {
    return this.#stages[this.parts.length];
  }

  get position() {
    return this.parts.at(-1)?.board ?? this.#before;
  }

  /** Null unless the card is a split. */
  get stepsLeft() {
    const steps = this.#stages[0].steps_left;
    return steps && this.parts.reduce((left, part) => left - part.steps, steps);
  }

  /** The options that are still open. */
  get options() {
    return this.doubt ? [this.doubt] : (this.selection?.options ?? this.choices?.options ?? []);
  }

  /** The selected pawn. Null if the selected spot is only where several pawns could end. */
  get lifted() {
    const spot = this.selection?.spot;
    return spot && this.selection?.options.some((option) => lifts(option, spot)) ? spot : null;
  }

  /** The options whose ends are shown. All of a split's at once would cover the track. */
  get shown() {
    if (this.selection || this.doubt) return this.options;
    const alone = (/** @type {Option} */ option) =>
      !this.options.some((other) => other !== option && lifts(other, endsOf(option)[0]));
    return this.options.filter(
      (option) => option.kind !== "swap" && (this.stepsLeft === null || alone(option)),
    );
  }

  /** The pawns that can be picked up. */
  get movable() {
    const pairs = this.options.flatMap((option) =>
      endsOf(option)
        .slice(0, option.kind === "swap" ? 2 : 1)
        .map((spot) => /** @type {[Spot, Option]} */ ([spot, option])),
    );
    return bySpot(pairs).map(({ spot }) => spot);
  }

  /** What a tap can mean now. */
  get targets() {
    if (this.doubt) return [];
    if (!this.selection) return this.#firstTargets();
    const here = keyOf(this.selection.spot);
    return bySpot(
      this.options.map((option) => {
        const [from, to] = endsOf(option);
        return [keyOf(from) === here ? to : from, option];
      }),
    );
  }

  /**
   * @param {Target} target
   * @returns {Option | null} the option, if the tap leaves only one
   */
  tap({ spot, options }) {
    const alike = options.every((option) => option.done && option.board === options[0].board);
    const halfSwap = !this.selection && options[0].kind === "swap";
    if (!halfSwap && (options.length === 1 || alike)) return options[0];
    this.selection = { spot: this.selection?.spot ?? spot, options };
    return null;
  }

  /**
   * Turns from the selected pawn to another, without moving it yet.
   * @param {Spot} spot
   */
  reselect(spot) {
    const target = this.#firstTargets().find((other) => keyOf(other.spot) === keyOf(spot));
    const options = target?.options.filter((option) => lifts(option, spot)) ?? [];
    if (!options.length) return false;
    [this.selection, this.doubt] = [{ spot, options }, null];
    return true;
  }

  /** @param {Option} option */
  add(option) {
    this.parts.push(option);
    this.selection = this.doubt = null;
  }

  /** @param {Choices} choices for the part that comes next */
  offer(choices) {
    this.#stages[this.parts.length] = choices;
    this.selection = this.#onlyPawn();
  }

  /** Whether there is a step to take back, short of putting the card away. */
  get begun() {
    return Boolean(this.doubt || this.parts.length || (this.selection && !this.#onlyPawn()));
  }

  back() {
    if (this.doubt) {
      this.doubt = null;
      return;
    }
    if (!this.selection || this.#onlyPawn()) this.parts.pop();
    this.#stages.length = this.parts.length + 1;
    this.selection = this.#onlyPawn();
  }

  #firstTargets() {
    const all = this.choices?.options ?? [];
    const ends = (/** @type {Option} */ option) =>
      endsOf(option).slice(0, option.kind === "swap" || this.shown.includes(option) ? 2 : 1);
    return bySpot(
      all.flatMap((option) =>
        ends(option).map((spot) => /** @type {[Spot, Option]} */ ([spot, option])),
      ),
    );
  }

  /** A split with one pawn to pick picks it by itself. */
  #onlyPawn() {
    const options = this.choices?.options ?? [];
    if (this.stepsLeft === null || options.length < 2) return null;
    const [spot] = endsOf(options[0]);
    return options.every((option) => lifts(option, spot)) ? { spot, options } : null;
  }
}
