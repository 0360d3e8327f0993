// <partners-moves>: the game so far, in words.

import { about } from "../base/api.js";
import { el } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { cardElement } from "../board/card.js";
import { emblem } from "../board/emblems.js";
import { cardName, describeNews, describePart, playerName } from "../board/words.js";

/**
 * @typedef {import("../base/types.js").News} News
 * @typedef {import("../base/types.js").State} State
 */

/** A reader this near the end is following along, and is kept there. */
const NEAR_THE_END = 80;

export class PartnersMoves extends HTMLElement {
  #list = el("ol");
  #following = true;

  connectedCallback() {
    if (this.firstChild) return;
    this.append(this.#list);
    this.tabIndex = 0;
    this.setAttribute("role", "group");
    this.setAttribute("aria-label", t("game.moves"));
    this.addEventListener("scroll", () => {
      this.#following = this.scrollHeight - this.scrollTop - this.clientHeight < NEAR_THE_END;
    });
    const observer = new ResizeObserver(() => {
      if (this.#following) this.scrollTop = this.scrollHeight;
    });
    observer.observe(this);
    observer.observe(this.#list);
  }

  /**
   * @param {News[]} news
   * @param {State} state
   */
  reset(news, state) {
    this.#following = true;
    return this.#write(news, state, true);
  }

  /**
   * @param {News[]} news
   * @param {State} state
   */
  add(news, state) {
    return this.#write(news, state, false);
  }

  /** @type {(news: News[], state: State, afresh: boolean) => Promise<void>} */
  async #write(news, state, afresh) {
    const edition = (await about()).editions.find(({ name }) => name === state.table.edition);
    if (afresh) this.#list.replaceChildren();
    for (const item of news) {
      const words = edition && item.kind !== "give" && describeNews(edition, item, state);
      if (!words) continue;
      if (item.kind === "game") this.#list.replaceChildren();
      if (item.kind === "take_back") this.#strike(item.turns);
      this.#list.append(
        item.seat ? turnLine(edition, item, state) : el("li", { class: "event" }, words),
      );
    }
  }

  /** @param {number} turns */
  #strike(turns) {
    for (const line of [...this.#list.querySelectorAll(".turn:not(.taken-back)")].slice(-turns)) {
      line.classList.add("taken-back");
      line.querySelector(".mover")?.append(tag("taken_back"));
    }
  }
}

/** @param {string} name */
const tag = (name) => el("small", {}, ` ${t(`game.tag.${name}`)}`);

/**
 * @param {import("../base/types.js").Edition} edition
 * @param {News} news
 * @param {State} state
 */
function turnLine(edition, news, state) {
  const { seat, card = null, parts = [], count } = news;
  const deeds = parts.map((/** @type {any} */ part) => describePart(edition, part));
  return el(
    "li",
    { class: "turn" },
    cardElement(card),
    el(
      "div",
      {},
      el(
        "span",
        { class: "mover" },
        emblem(seat),
        el("bdi", {}, playerName(state, seat)),
        ["stand_in", "hinted"].filter((mark) => news[mark]).map(tag),
      ),
      card && el("span", { class: "visually-hidden" }, ` ${cardName(card)}. `),
      el("p", {}, card ? deeds.join(" ") : t("game.hand_put_down", { count })),
    ),
  );
}

customElements.define("partners-moves", PartnersMoves);
