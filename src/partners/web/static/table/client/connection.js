// One socket to the table, kept alive. It finds out within nine seconds that it has gone dead.

const QUIET_MS = 5000;
/** Even while news keeps coming, since the server drops a page that it does not hear. */
const PING_MS = 10000;
const ANSWER_MS = 4000;
const OPENING_MS = 8000;
const RETRY_MS = [200, 500, 1000, 2000, 3000];

/** @typedef {import("../../base/types.js").State} State */

export class Connection {
  /** @type {State | null} the latest */
  state = null;
  online = false;
  /** Its player is giving up the seat, so the end of its token is no news. */
  leaving = false;
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;
  #spokeAt = 0;
  #unanswered = false;
  #life = new AbortController();
  #path;
  #hello;
  #listener;

  /**
   * @param {string} path
   * @param {{token?: string, key?: string, name?: string, after?: number}} hello
   * @param {{state(state: State): void, dropped(): void, refused(reason: string): void}} listener
   */
  constructor(path, hello, listener) {
    this.#path = path;
    this.#hello = hello;
    this.#listener = listener;
    this.token = hello.token ?? null;
    const options = { signal: this.#life.signal };
    const check = () => document.hidden || this.#check();
    document.addEventListener("visibilitychange", check, options);
    addEventListener("online", check, options);
    addEventListener("pageshow", check, options);
    // Otherwise a page kept for the back button would go on holding its seat.
    addEventListener("pagehide", () => this.#hangUp(), options);
    this.#open();
  }

  get seat() {
    return this.state?.you.seat ?? null;
  }

  close() {
    this.#life.abort();
    this.#hangUp();
  }

  #open() {
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + this.#path);
    this.#socket = socket;
    socket.onopen = () => {
      const after = this.state?.version ?? this.#hello.after;
      this.#say({ type: "hello", brief: true, ...this.#hello, after });
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#retry();
    this.#after(OPENING_MS, () => this.#retry());
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "error") {
      this.close();
      this.#listener.refused(message.reason);
      return;
    }
    if (message.type === "pong" || !this.online) this.#unanswered = false;
    // Timed from a message rather than from a timer: hidden tabs slow chains of timers right down.
    const wait = Math.min(QUIET_MS, this.#spokeAt + PING_MS - performance.now());
    if (!this.#unanswered) this.#after(wait, () => this.#ping());
    if (message.type !== "state") return;
    this.online = true;
    this.#failures = 0;
    this.state = message;
    this.#listener.state(message);
  }

  /** @param {object} message */
  #say(message) {
    this.#socket?.send(JSON.stringify(message));
    this.#spokeAt = performance.now();
    this.#unanswered = true;
  }

  #ping() {
    this.#say({ type: "ping" });
    this.#after(ANSWER_MS, () => this.#retry());
  }

  /** After a sleep or a change of network, there is no reason to wait. */
  #check() {
    if (this.online) this.#ping();
    else if (!this.#socket) this.#open();
  }

  #retry() {
    this.#hangUp();
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    // Spread out, so that a restarted server is not met by everyone in the same instant.
    this.#after(wait * (0.5 + Math.random()), () => this.#open());
    this.#listener.dropped();
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.online = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {number} ms
   * @param {() => void} step
   */
  #after(ms, step) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(step, ms);
  }
}
