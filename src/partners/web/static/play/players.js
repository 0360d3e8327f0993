// The players round the board.

import { el, fill } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { cardElement } from "../board/card.js";
import { emblem } from "../board/emblems.js";
import { coloursOf } from "../board/spots.js";
import { cardName, playerName, REACTIONS, seatName } from "../board/words.js";

/**
 * @typedef {import("./situation.js").Situation} Situation
 * @typedef {import("../base/types.js").Seat} Seat
 */

const BUBBLE_MS = 3000;
const HURRY_SECONDS = 10;

export class Players {
  element = el("ul", { class: "players", "aria-label": t("game.players") });
  /** @type {Map<string, {plate: HTMLElement, body: HTMLElement, clock: HTMLElement}>} */
  #plates = new Map();
  #seating = "";
  #ticker = 0;

  /** @param {string} seat */
  plateOf(seat) {
    return this.#plates.get(seat)?.plate ?? this.element;
  }

  /** @param {Situation} situation */
  show(situation) {
    const { edition, state, view } = situation;
    this.#seat(situation);
    for (const player of state.table.seats) {
      const { seat } = player;
      const { plate, body } = this.#plates.get(seat) ?? {};
      if (!plate || !body) continue;
      const count = view.hand_sizes[seat];
      const last = view.played
        .filter((turn) => turn.seat === seat && turn.deal === view.deal)
        .at(-1);
      const sets = coloursOf(edition, seat);
      const acts = view.waiting.includes(seat);
      plate.classList.toggle("acts", acts);
      plate.classList.toggle("won", view.winners.includes(seat));
      const absent = isAway(player) || player.stand_in;
      plate.classList.toggle("absent", absent);
      const spoken = [
        seatName(seat),
        t("game.cards_left", { count }),
        acts && t("game.player.acts"),
        last?.card && t("game.player.last_card", { card: cardName(last.card) }),
      ];
      fill(
        body,
        el("span", { class: "who" }, sets.map(emblem), el("bdi", {}, playerName(state, seat))),
        el(
          "span",
          { class: "standing" },
          el(
            "span",
            { class: "pips" },
            Array.from({ length: count }, () => el("i")),
          ),
          el("span", { class: "role" }, standingOf(situation, player)),
          view.dealer === seat &&
            !absent &&
            el("span", { class: "dealer" }, t("game.player.dealer")),
        ),
        el("span", { class: "visually-hidden" }, spoken.filter(Boolean).join(", ")),
        last && cardElement(last.card),
      );
    }
  }

  /**
   * Counts down on the plates of those who must act.
   * @param {import("../base/types.js").Clock} clock
   * @param {number} sent when the clock was read, as `performance.now()`
   */
  runClock({ running, turn_left }, sent) {
    clearInterval(this.#ticker);
    const tick = () => {
      const passed = running ? (performance.now() - sent) / 1000 : 0;
      const left = Math.max(0, Math.ceil((turn_left ?? 0) - passed));
      for (const { clock } of this.#plates.values()) {
        clock.textContent =
          turn_left === null
            ? ""
            : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
        clock.classList.toggle("hurry", left <= HURRY_SECONDS);
      }
    };
    tick();
    if (running && turn_left !== null) this.#ticker = setInterval(tick, 500);
  }

  /**
   * @param {string} seat
   * @param {string} reaction
   */
  react(seat, reaction) {
    const bubble = el("span", { class: "bubble", "aria-hidden": true }, REACTIONS[reaction]);
    this.#plates.get(seat)?.plate.append(bubble);
    setTimeout(() => bubble.remove(), BUBBLE_MS);
  }

  /**
   * Puts each plate by its start circle. A tall screen has a row of plates above the board and one
   * below; a wide one has a column on either side.
   * @param {Situation} situation
   */
  #seat({ edition: { name, seats }, view }) {
    if (this.#seating === `${name} ${view.seat}`) return;
    this.#seating = `${name} ${view.seat}`;
    this.#plates.clear();
    const bottom = Math.max(0, seats.indexOf(view.seat ?? ""));
    const half = seats.length / 2;
    const share = (/** @type {number} */ index, alone = 0.5) =>
      half > 1 ? index / (half - 1) : alone;
    this.element.style.setProperty("--abreast", String(half));
    this.element.replaceChildren();
    for (const ahead of seats.keys()) {
      const seat = seats[(bottom + ahead) % seats.length];
      const [body, clock] = [
        el("div", { class: "plate-body" }),
        el("span", { class: "clock", role: "timer" }),
      ];
      const plate = el("li", { class: "plate", "data-colour": seat }, body, clock);
      const inRows = (ahead + seats.length - Math.floor(half / 2) - 1) % seats.length;
      const inColumns = (ahead + seats.length - 1) % seats.length;
      const place = {
        "--row": Number(inRows >= half),
        "--along": inRows < half ? share(inRows) : 1 - share(inRows - half),
        "--side": Number(inColumns >= half),
        "--level": inColumns < half ? 1 - share(inColumns, 1) : share(inColumns - half, 1),
      };
      for (const [name, value] of Object.entries(place))
        plate.style.setProperty(name, String(value));
      this.#plates.set(seat, { plate, body, clock });
      this.element.append(plate);
    }
  }
}

/** @param {Seat} player */
const isAway = (player) => !player.bot && !player.connected;

/**
 * The one thing most worth knowing about a player.
 * @param {Situation} situation
 * @param {Seat} player
 */
function standingOf({ edition, view }, player) {
  const { seat } = player;
  if (player.stand_in) return t("game.player.stand_in");
  if (isAway(player)) return t("game.player.away");
  if (seat === view.seat) return t("game.player.you");
  const team = edition.teams.find((seats) => seats.includes(seat)) ?? [];
  if (view.seat && team.includes(view.seat)) return t("game.player.partner");
  if (player.bot) return t("game.player.bot", { level: t(`site.level.${player.bot}`) });
  return view.seat || team.length < 2
    ? ""
    : t("game.player.team", { number: edition.teams.indexOf(team) + 1 });
}
