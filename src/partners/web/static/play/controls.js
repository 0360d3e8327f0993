// Shows a turn in the hand, the prompt and the board's marks, and passes taps and keys to it.

import { announce } from "../base/announce.js";
import { listOf, t } from "../base/i18n.js";
import { keyOf } from "../board/spots.js";
import { cardHelp, cardName, describePart, describeRefusal } from "../board/words.js";
import { Hand } from "./hand.js";
import { openCardHelp } from "./help.js";
import { Prompt } from "./prompt.js";
import { answersOf, questionOf, statusOf, warningOf } from "./questions.js";

/**
 * @typedef {import("./turn.js").Turn} Turn
 * @typedef {import("./prompt.js").Answer} Answer
 * @typedef {import("../board/spots.js").Option} Option
 */

const ARROWS = /** @type {Record<string, number>} */ ({
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
});

export class Controls {
  /** @type {import("../board/spots.js").Part[]} the last move, which stays marked */
  trail = [];
  covered = false;
  /** @type {Turn | null} */
  #turn = null;
  #byKeyboard = false;
  #asked = "";
  #root;
  #board;

  /**
   * @param {HTMLElement} root
   * @param {import("../board/board.js").PartnersBoard} board
   */
  constructor(root, board) {
    this.#root = root;
    this.#board = board;
    this.hand = new Hand((index) => this.#turn?.pick(index));
    this.prompt = new Prompt({
      back: () => this.#turn?.back(),
      help: () => this.#openHelp(),
      hint: () => root.dispatchEvent(new CustomEvent("hint")),
    });
    board.addEventListener("tap", (event) =>
      this.#turn?.tap(/** @type {CustomEvent} */ (event).detail),
    );
    root.addEventListener("keydown", (event) => this.#press(event));
    // A click that no pointer made comes from a keyboard or a screen reader.
    root.addEventListener("click", ({ detail }) => (this.#byKeyboard = detail === 0), true);
  }

  /** @param {Turn} turn */
  show(turn) {
    const isNew = turn !== this.#turn;
    this.#turn = turn;
    const { situation, draft, remark, sent, picked } = turn;
    const { task, state, edition } = situation;
    const focused = document.activeElement;
    const asking = Boolean(task) && !sent;
    const text = remark?.text ?? this.#textOf(turn);
    const options = asking && draft && !draft.doubt ? draft.options : [];

    this.hand.show(situation, { picked, gone: sent, covered: this.covered });
    this.prompt.show({
      text,
      tone: remark?.warning || draft?.doubt ? "warning" : asking ? "asking" : "calm",
      answers: asking ? this.#answersOf(turn) : [],
      moves: options.map((option) => ({
        label: `${describePart(edition, option)} ${warningOf(option)}`.trim(),
        act: () => turn.choose(option),
        preview: () => this.#board.mark({ arrows: [option] }),
      })),
      back: asking && Boolean(draft?.begun),
      hint: asking && task !== "put-down" && state.table.hints_on,
    });
    this.#mark(turn);
    this.#root.dataset.task = (asking && task) || "";

    const question = asking ? this.#textOf(turn) : "";
    if (question && !remark && (isNew || question !== this.#asked)) {
      const cards = listOf(situation.view.hand.map(cardName));
      announce(isNew ? `${question} ${t("game.holding", { cards })}` : question);
    }
    const moved = isNew || question !== this.#asked || !focused?.isConnected;
    this.#asked = question;
    if (this.#byKeyboard && moved) this.#guideFocus(turn, focused);
  }

  /** @param {Turn} turn */
  #textOf({ situation, draft, sent, card }) {
    const { task, edition, choices } = situation;
    if (sent) return "";
    if (draft) return questionOf(draft);
    if (card && task === "give") return cardHelp(card);
    const reasons = new Set(
      choices.map(({ refusal }) => refusal && describeRefusal(edition, refusal)),
    );
    if (task !== "put-down") return statusOf(situation);
    return `${statusOf(situation)} ${reasons.size === 1 ? [...reasons][0] : t("game.ask.why")}`;
  }

  /**
   * @param {Turn} turn
   * @returns {Answer[]}
   */
  #answersOf(turn) {
    const { situation, draft, card } = turn;
    if (situation.task === "put-down") {
      return [{ label: t("game.put_down"), look: "primary", act: () => turn.putDown() }];
    }
    if (situation.task === "give" && card) {
      return [{ label: t("game.give"), look: "primary", act: () => turn.give() }];
    }
    const doubt = draft?.doubt;
    if (doubt)
      return [{ label: t("game.play_anyway"), look: "harm", act: () => turn.choose(doubt) }];
    return (draft ? answersOf(draft) : []).map(({ option, label }) => ({
      label,
      description: describePart(situation.edition, option),
      look: option.harm ? "harm" : "",
      act: () => turn.choose(option),
    }));
  }

  /** @param {Turn} turn */
  #mark({ draft, remark, suggested, sent }) {
    const cause = remark?.cause?.colour ? remark.cause : null;
    if (!draft) return this.#board.mark({ trail: this.trail, cause });
    if (sent) return this.#board.mark({ trail: draft.parts });
    const selected = draft.selection?.spot;
    const isSelected = (/** @type {import("../board/spots.js").Spot} */ spot) =>
      selected && keyOf(spot) === keyOf(selected);
    this.#board.mark({
      trail: draft.parts,
      movable: draft.movable.filter((spot) => !isSelected(spot)),
      options: suggested.length && !selected ? [] : draft.shown,
      arrows: suggested,
      selected,
      cause,
    });
  }

  /**
   * Keeps a keyboard on what comes next, unless it has gone elsewhere on the page.
   * @param {Turn} turn
   * @param {Element | null} focused
   */
  #guideFocus({ situation, sent }, focused) {
    if (
      focused &&
      focused !== document.body &&
      focused.isConnected &&
      !this.#root.contains(focused)
    )
      return;
    const cards = this.hand.buttons;
    const card = cards.find((button) => button.matches("[aria-pressed=true]"));
    const playable = cards.find((button) => !button.matches(".refused"));
    if (situation.task && !sent) (this.prompt.firstAnswer ?? card ?? playable)?.focus();
    else if (sent || !focused?.isConnected) this.prompt.text.focus();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    this.#byKeyboard = true;
    if (event.key === "Escape") return this.#turn?.back();
    const target = /** @type {HTMLButtonElement} */ (event.target);
    const group = target.closest(".hand, .tray, .legal-moves");
    if (!group || !(event.key in ARROWS)) return;
    event.preventDefault();
    const buttons = [...group.querySelectorAll("button")];
    buttons.at((buttons.indexOf(target) + ARROWS[event.key]) % buttons.length)?.focus();
  }

  #openHelp() {
    if (!this.#turn) return;
    const { situation, card } = this.#turn;
    const held = this.covered ? [] : [...(card ? [card] : []), ...situation.view.hand];
    openCardHelp(situation, held);
  }
}
