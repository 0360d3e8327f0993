// <partners-game>: takes the server's states, plays their news in order, and then hands the turn
// to the player.

import { announce } from "../base/announce.js";
import { ApiError, about } from "../base/api.js";
import { el } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { get } from "../base/preferences.js";
import { fetchParts } from "../board/choices.js";
import { describeNews } from "../board/words.js";
import { Controls } from "./controls.js";
import { actOut } from "./playback.js";
import { situationOf } from "./situation.js";
import { Stage } from "./stage.js";
import { isStill, timesFor } from "./tempo.js";
import { Turn } from "./turn.js";

/**
 * @typedef {import("../base/types.js").State} State
 * @typedef {import("../base/types.js").News} News
 * @typedef {import("./situation.js").Situation} Situation
 */

/** Of the moves that a sleeping phone missed, only so many are played back. */
const MOST_PLAYED_BACK = 24;
/** A forced move waits long enough to be seen coming, and a dead hand for its reasons to be read. */
const FORCED_MS = { play: 900, "put-down": 2000 };
const TURNS = ["play", "put_down", "deal", "take_back", "game"];

export class PartnersGame extends HTMLElement {
  /** @type {number | null} The last version that the player has seen. */
  seen = null;
  /** @type {(move: string, version: number) => Promise<unknown>} */
  send = async () => {};

  #stage = new Stage();
  #controls = new Controls(this, this.#stage.board);
  /** @type {{state: State, news: News[], arrived: number, past: boolean}[]} */
  #queue = [];
  /** @type {Turn | null} */
  #turn = null;
  /** @type {Promise<unknown>} the player's own part, which does not wait for the server */
  #ownPart = Promise.resolve();
  #running = false;
  /** Whether every turn that has arrived has been shown. */
  #caughtUp = false;
  #skipping = false;
  #tookBack = false;
  #forcing = 0;

  #skipIfHidden = () => document.hidden && this.skip();

  connectedCallback() {
    document.addEventListener("visibilitychange", this.#skipIfHidden);
    if (this.firstChild) return;
    const { prompt, hand } = this.#controls;
    this.append(
      el("div", { class: "game" }, this.#stage.element, hand.element, prompt.element, prompt.menu),
    );
  }

  disconnectedCallback() {
    document.removeEventListener("visibilitychange", this.#skipIfHidden);
    clearTimeout(this.#forcing);
  }

  get board() {
    return this.#stage.board;
  }

  focus() {
    this.#controls.focus();
  }

  /**
   * Puts the page's own control where the prompt is, for good.
   * @param {HTMLElement} control
   */
  replacePrompt(control) {
    this.#controls.prompt.element.replaceWith(el("div", { class: "prompt" }, control));
  }

  /** @param {State} state */
  receive(state) {
    const { seen } = this;
    const news = state.news.filter(({ version }) => seen === null || version > seen);
    this.seen = Math.max(seen ?? 0, state.version);
    this.#queue.push({ state, news, arrived: performance.now(), past: seen === null });
    if (!this.#running) this.#run();
  }

  skip() {
    this.#skipping = this.#running;
    this.#stage.skip();
  }

  /** @param {{move: string, card: string | null}} move */
  suggest(move) {
    this.#turn?.suggest(move);
  }

  get curtained() {
    return this.#controls.covered;
  }

  set curtained(covered) {
    if (covered === this.curtained) return;
    this.#controls.covered = covered;
    if (!this.#turn) return;
    const { edition, state, view } = this.#turn.situation;
    this.#offer(situationOf(edition, state, view, !covered && this.#caughtUp));
  }

  async #run() {
    this.#running = true;
    try {
      const { editions } = await about();
      while (this.#queue.length) {
        const [{ state, news, arrived, past }] = this.#queue;
        const edition = editions.find(({ name }) => name === state.table.edition);
        const situation = edition && state.view && situationOf(edition, state, state.view, false);
        for (let item = news.shift(); item; item = news.shift()) {
          this.dispatchEvent(new CustomEvent("news", { detail: item }));
          if (situation && !past) await this.#tell(item, situation);
        }
        this.#queue.shift();
        if (situation) this.#settle(situation, arrived);
        this.dispatchEvent(new CustomEvent("settled", { detail: state }));
      }
    } catch (error) {
      // Without the editions nothing can be drawn, so ask again until the server is back.
      if (!(error instanceof ApiError)) throw error;
      setTimeout(() => this.#running || this.#run(), 1000);
    } finally {
      this.#running = this.#skipping = false;
    }
  }

  #turnsToShow() {
    return this.#queue.flatMap(({ news }) => news).filter(isTurn).length;
  }

  #backlog() {
    const waiting = this.#turnsToShow();
    return this.#skipping || waiting >= MOST_PLAYED_BACK ? Infinity : waiting;
  }

  /**
   * @param {News} news
   * @param {Situation} coming where its message ends
   */
  async #tell(news, coming) {
    const { edition, state } = coming;
    const [stage, turn] = [this.#stage, this.#turn];
    const own = news.seat === coming.view.seat;
    const atOnce = this.#backlog() === Infinity;
    const words = (!atOnce || news.kind === "end") && describeNews(edition, news, state);
    if (words && (news.kind !== "give" || own)) announce(words);
    const foreseen =
      own && turn?.sent && turn.draft?.position === news.board && news.kind === "play";
    if (isTurn(news)) {
      this.#tookBack = news.kind === "take_back";
      if (news.kind === "play") this.#controls.trail = news.parts;
      else if (news.board) this.#controls.trail = [];
      this.#caughtUp = false;
      if (turn) turn.spent = true;
      if (!atOnce && !isStill()) this.#standBy(news, coming);
    }

    const cardsOf = (/** @type {string} */ seat) =>
      seat === coming.view.seat ? this.#controls.hand.element : stage.players.plateOf(seat);
    const backlog = () => this.#backlog();
    const begun = foreseen ? this.#ownPart : null;
    await actOut(news, { stage, edition, pace: state.table.pace, backlog, cardsOf, begun });
  }

  /**
   * Shows the table as it is while a turn is being acted out: nothing can be played.
   * @param {News} news
   * @param {Situation} coming
   */
  #standBy(news, { edition, state, view: next }) {
    const last = this.#turn?.situation.view;
    const view = { ...(last?.seat === next.seat ? last : { ...next, played: [] }) };
    view.board = news.board ?? (last ? this.#stage.board.position : next.board);
    if (news.seat) {
      const { seat, card = null, move, before, count } = news;
      view.played = [...view.played, { seat, card, move, before, count, deal: view.deal }];
      Object.assign(view, { phase: "play", turn: seat, waiting: [seat] });
      const index = view.hand.indexOf(card);
      if (seat === view.seat) view.hand = view.hand.filter((_, i) => card && i !== index);
    }
    const situation = situationOf(edition, state, view, false);
    this.#stage.show(situation);
    this.#offer(situation);
  }

  /**
   * @param {Situation} reached
   * @param {number} arrived
   */
  #settle({ edition, state, view }, arrived) {
    const isFirst = !this.#turn;
    this.#caughtUp = !this.#turnsToShow();
    const situation = situationOf(edition, state, view, !this.curtained && this.#caughtUp);
    this.dataset.phase = view.phase;
    this.classList.toggle("seated", Boolean(view.seat));
    this.#stage.show(situation);
    this.#stage.players.runClock(state.clock, arrived);
    this.#offer(situation);
    if (isFirst || this.#tookBack) this.#recallTrail(view);
  }

  /**
   * Begins a turn, unless the one in hand still stands.
   * @param {Situation} situation
   */
  #offer(situation) {
    if (this.#turn?.goesOnIn(situation)) {
      this.#turn.situation = situation;
      return this.#refresh(this.#turn);
    }
    /** @type {Turn} */
    const turn = new Turn(situation, {
      changed: () => this.#refresh(turn),
      play: (part) => {
        const [time] = timesFor([part], turn.situation.state.table.pace, 0);
        this.#ownPart = this.#stage.play(part, time);
      },
      send: (move) => this.send(move, turn.situation.state.version),
    });
    this.#turn = turn;
    clearTimeout(this.#forcing);
    const { task, view } = situation;
    // After a take-back the player wants to look, even at a move that is forced.
    if (
      task &&
      task !== "give" &&
      view.legal.length === 1 &&
      get("forcedMoves") &&
      !this.#tookBack
    ) {
      this.#forcing = setTimeout(() => turn.playForced(), FORCED_MS[task]);
      if (task === "play") turn.remark = { text: t("game.status.forced") };
    }
    this.#refresh(turn);
  }

  /** @param {Turn} turn */
  #refresh(turn) {
    if (turn !== this.#turn) return;
    this.#stage.board.position = turn.draft?.position ?? turn.situation.view.board;
    this.#controls.show(turn);
  }

  /**
   * Marks a last move that this page did not see.
   * @param {Situation["view"]} view
   */
  async #recallTrail(view) {
    const last = view.played.filter(({ card }) => card).at(-1);
    if (!last || this.#controls.trail.length) return;
    const setting = { ...view, board: last.before, seat: last.seat };
    const parts = await fetchParts(setting, last.move).catch(() => []);
    if (!this.#turn || parts.at(-1)?.board !== this.#turn.situation.view.board) return;
    this.#controls.trail = parts;
    this.#refresh(this.#turn);
  }
}

/** @param {News} news */
const isTurn = (news) => TURNS.includes(news.kind);

customElements.define("partners-game", PartnersGame);
