// All the news of the current game. What came before this page did is fetched when it is wanted.

import { request } from "../base/api.js";

/** @typedef {import("../base/types.js").News} News */

export class Journal {
  /** @type {News[]} */
  news = [];
  /** @type {(() => void)[]} called when older news has been put in */
  rewritten = [];
  #whole = false;
  #fetching = false;
  #visit;

  /** @param {import("./visit.js").Visit} visit */
  constructor(visit) {
    this.#visit = visit;
    let insider = false;
    visit.on("state", ({ news, complete, you }) => {
      // Someone who sits down gets to read the chat.
      if (!complete || insider !== (you.host || you.seat !== null)) this.#whole = false;
      insider = you.host || you.seat !== null;
      for (const piece of news) {
        if (piece.kind === "game") {
          this.news = this.news.filter(({ kind }) => kind === "chat");
          this.#whole = true;
        }
        this.news.push(piece);
      }
    });
  }

  async complete() {
    if (this.#whole || this.#fetching) return;
    this.#fetching = true;
    const visit = this.#visit;
    const answer = await request("GET", `${visit.path}/history`, { token: visit.token }).catch(
      () => null,
    );
    this.#fetching = false;
    // If it failed, the next state asks again.
    if (!answer || this.#whole) return;
    /** @type {News[]} */
    const older = answer.news.filter(
      (/** @type {News} */ { version }) => version <= (visit.state?.version ?? 0),
    );
    const last = older.at(-1)?.version ?? 0;
    this.news = [...older, ...this.news.filter(({ version }) => version > last)];
    this.#whole = true;
    for (const listener of this.rewritten) listener();
  }
}
