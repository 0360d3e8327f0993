// This page's stay at a table: a link for each seat on this device, or one as host, guest or
// watcher. The page shows what the `current` link sees.

import { request } from "../base/api.js";
import { myTable, rememberTable } from "../base/my-games.js";
import { get } from "../base/preferences.js";
import { randomKey } from "../base/seating.js";
import { load, save } from "../base/stored.js";
import { toastError } from "../base/toast.js";
import { Link } from "./link.js";

/**
 * @typedef {import("../base/types.js").State} State
 * @typedef {import("../base/types.js").News} News
 *
 * @typedef {object} Events
 * @property {State} state each piece of news comes once, whichever link brought it
 * @property {State} change of the state, or of any link
 * @property {string} refused by the server, for good
 * @property {string | null} unseated one of this device's tokens no longer works
 */

export class Visit {
  /** @type {State | null} */
  state = null;
  /** @type {Link | null} */
  current = null;
  /** When the state came, by `performance.now()`: its clocks were read then. */
  heardAt = 0;
  /** @type {Map<Link, {news: News[], complete: boolean}>} what each has not yet passed on */
  #links = new Map();
  #events = new EventTarget();
  #watcherKey = "";

  /**
   * @param {"t" | "w" | "tv"} kind the first part of the page's path
   * @param {string} name the table's code, or the key of a link for watching
   */
  constructor(kind, name) {
    this.watching = kind !== "t";
    this.tv = kind === "tv";
    this.code = this.watching ? "" : name;
    this.path = this.watching ? `/api/watch/${name}` : `/api/tables/${name}`;
    this.seen = this.watching ? undefined : myTable(name).seen;
  }

  begin() {
    if (this.watching) {
      this.#watcherKey = load("watcher", randomKey());
      save("watcher", this.#watcherKey);
      this.current = this.#connect({ key: this.#watcherKey, name: get("name") || undefined });
      return;
    }
    this.reconnect();
    // Another tab may take or leave a seat.
    addEventListener("storage", () => this.reconnect());
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {(detail: Events[Name]) => unknown} listener
   * @returns {() => void} stops listening
   */
  on(name, listener) {
    const hear = (/** @type {Event} */ event) =>
      listener(/** @type {CustomEvent} */ (event).detail);
    this.#events.addEventListener(name, hear);
    return () => this.#events.removeEventListener(name, hear);
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {(detail: Events[Name]) => unknown} listener
   */
  once(name, listener) {
    const stop = this.on(name, (detail) => {
      stop();
      listener(detail);
    });
  }

  get token() {
    return this.current?.token ?? (this.#watcherKey || null);
  }

  /** The links that hold seats. */
  get seated() {
    return [...this.#links.keys()].filter((link) => link.seat);
  }

  /** The link with the host's rights, if this device has them. */
  get host() {
    return [...this.#links.keys()].find((link) => link.state?.you.host) ?? null;
  }

  /** Counting those that have not answered yet. */
  get linkCount() {
    return this.#links.size;
  }

  /** Whether this device holds more than one seat. */
  get shared() {
    return this.linkCount > 1;
  }

  /**
   * The links whose players the game is waiting for.
   * @param {State} state
   */
  awaited({ view, table }) {
    const due = table.seats.filter(
      ({ seat, stand_in }) => !stand_in && view?.waiting.includes(seat),
    );
    return this.seated.filter((link) => due.some(({ seat }) => seat === link.seat));
  }

  get online() {
    return this.current?.online ?? false;
  }

  /** Makes the links match the tokens that this browser holds. */
  reconnect() {
    const { tokens, hostToken } = myTable(this.code);
    const wanted = tokens.length > 0 ? tokens : [hostToken ?? null];
    for (const link of this.#links.keys()) {
      if (wanted.includes(link.token)) continue;
      link.close();
      this.#links.delete(link);
    }
    const held = [...this.#links.keys()].map((link) => link.token);
    for (const token of wanted.filter((token) => !held.includes(token))) {
      this.#connect({ token: token ?? undefined, after: this.state?.version ?? this.seen });
    }
    if (!this.current || !this.#links.has(this.current)) this.use([...this.#links.keys()][0]);
  }

  /** @param {Link} link */
  use(link) {
    this.current = link;
    this.#passOn();
  }

  /**
   * Sends an action. If it fails, the player is told why and the answer is null.
   * @param {string} action
   * @param {Record<string, unknown>} [fields]
   * @param {Link | null} [as]
   */
  async act(action, fields = {}, as = this.current) {
    try {
      const body = { action, ...fields };
      return await request("POST", `${this.path}/actions`, { body, token: as?.token });
    } catch (error) {
      toastError(error);
      return null;
    }
  }

  /** @param {string | null} token */
  dropToken(token) {
    const { tokens, hostToken } = myTable(this.code);
    rememberTable(this.code, {
      tokens: tokens.filter((other) => other !== token),
      hostToken: hostToken === token ? null : hostToken,
    });
    this.reconnect();
  }

  /** @param {ConstructorParameters<typeof Link>[1]} hello */
  #connect(hello) {
    const unsent = { news: /** @type {News[]} */ ([]), complete: true };
    const link = new Link(`${this.path}/socket`, hello, {
      state: (state) => {
        const shown = this.state?.version ?? -1;
        unsent.news = [...unsent.news, ...state.news].filter(({ version }) => version > shown);
        unsent.complete &&= state.complete;
        if (link === this.current) this.#passOn();
        else this.#changed();
      },
      dropped: () => this.#changed(),
      refused: (reason) => {
        if (reason !== "bad_token" || !link.token) return this.#emit("refused", reason);
        if (!link.leaving) this.#emit("unseated", link.seat);
        this.dropToken(link.token);
      },
    });
    this.#links.set(link, unsent);
    return link;
  }

  #passOn() {
    const latest = this.current?.state;
    const unsent = this.current && this.#links.get(this.current);
    const shown = this.state?.version ?? -1;
    if (!latest || !unsent) return;
    // Among several links one may lag. A lone one goes back only if the database was restored.
    if (latest.version < shown) return this.shared ? undefined : location.reload();
    const news = unsent.news.filter(({ version }) => version > shown);
    if (!this.state || latest.version > shown || !this.shared) this.heardAt = performance.now();
    this.state = { ...latest, news, complete: unsent.complete };
    Object.assign(unsent, { news: [], complete: true });
    this.#emit("state", this.state);
    this.#changed();
  }

  #changed() {
    if (this.state) this.#emit("change", this.state);
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {Events[Name]} detail
   */
  #emit(name, detail) {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
