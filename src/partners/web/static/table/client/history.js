// All the news of the current game. What came before this page did is fetched when it is wanted.

import { request } from "../../base/api.js";

/** @typedef {import("../../base/types.js").News} News */

export class NewsHistory {
  /** @type {News[]} */
  news = [];
  /** @type {(() => void)[]} called when older news has been put in */
  rewritten = [];
  #whole = false;
  #fetching = false;
  #client;

  /** @param {import("./client.js").TableClient} client */
  constructor(client) {
    this.#client = client;
    let insider = false;
    client.on("state", ({ news, complete, you }) => {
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
    const client = this.#client;
    const answer = await request("GET", `${client.path}/history`, { token: client.token }).catch(
      () => null,
    );
    this.#fetching = false;
    // If it failed, the next state asks again.
    if (!answer || this.#whole) return;
    /** @type {News[]} */
    const older = answer.news.filter(
      (/** @type {News} */ { version }) => version <= (client.state?.version ?? 0),
    );
    const last = older.at(-1)?.version ?? 0;
    this.news = [...older, ...this.news.filter(({ version }) => version > last)];
    this.#whole = true;
    for (const listener of this.rewritten) listener();
  }
}
