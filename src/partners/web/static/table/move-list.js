// The game in words. It keeps step with the board, and does no work while it is out of sight.

import "../play/moves.js";
import { el } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { Dock } from "./dock.js";

export class MoveList {
  #list = /** @type {import("../play/moves.js").PartnersMoves} */ (
    document.createElement("partners-moves")
  );
  #commitment = el("p", { class: "muted commitment" });
  /** @type {import("../base/types.js").News[] | null} the journal's list that was last drawn */
  #drawn = null;
  #drawnCount = 0;
  #shownVersion = 0;
  #visit;
  #journal;

  /**
   * @param {import("./visit.js").Visit} visit
   * @param {import("./journal.js").Journal} journal
   */
  constructor(visit, journal) {
    this.#visit = visit;
    this.#journal = journal;
    const content = el("div", { class: "docked" }, this.#list, this.#commitment);
    this.dock = new Dock("moves-home", content, () => {
      this.#drawn = null;
      this.#draw();
    });
    journal.rewritten.push(() => this.#draw());
  }

  /** @param {number} version the latest that the board has begun to show */
  reach(version) {
    this.#shownVersion = version;
    this.#draw();
  }

  #draw() {
    const { state } = this.#visit;
    if (!state?.table.game || !this.dock.visible) return;
    this.#journal.complete();
    const { news } = this.#journal;
    const fresh = news !== this.#drawn;
    const from = fresh ? 0 : this.#drawnCount;
    const due = news.slice(from).filter(({ version }) => version <= this.#shownVersion);
    this.#drawn = news;
    this.#drawnCount = from + due.length;
    if (fresh) {
      this.#list.reset(due, state);
      const start = state.table.game.commitment.slice(0, 12);
      this.#commitment.textContent = t("table.commitment.short", { start });
    } else if (due.length > 0) this.#list.add(due, state);
  }
}
