// A clock's face, which counts down between the server's messages.

/** The last seconds are shown in another colour. */
const HURRY_SECONDS = 10;
const TICK_MS = 250;

export class Countdown {
  #ticker = 0;
  #faces;

  /** @param {() => HTMLElement[]} faces */
  constructor(faces) {
    this.#faces = faces;
  }

  /**
   * @param {number | null} seconds null if there is no such clock
   * @param {boolean} running
   * @param {number} readAt when the clock was read, as `performance.now()`
   */
  set(seconds, running, readAt) {
    clearInterval(this.#ticker);
    const tick = () => {
      const passed = running ? (performance.now() - readAt) / 1000 : 0;
      const left = Math.max(0, Math.ceil((seconds ?? 0) - passed));
      const text =
        seconds === null ? "" : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
      for (const face of this.#faces()) {
        if (face.textContent !== text) face.textContent = text;
        face.classList.toggle("hurry", left <= HURRY_SECONDS);
      }
      if (!left) clearInterval(this.#ticker);
    };
    if (running) this.#ticker = setInterval(tick, TICK_MS);
    tick();
  }
}
