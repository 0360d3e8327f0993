// Who is to move on the analysis board, and with which cards.

import { byId, el, redraw } from "../base/dom.js";
import { select } from "../base/fields.js";
import { t } from "../base/i18n.js";
import { cardElement } from "../board/card.js";
import { cardName, seatName } from "../board/words.js";

/** @typedef {import("./bench.js").Bench} Bench */

/**
 * @param {string} key
 * @param {string} card
 * @param {string} label
 * @param {() => void} onclick
 * @param {string | false} [badge]
 */
export function cardButton(key, card, label, onclick, badge) {
  return el(
    "button",
    { type: "button", class: "card-button", "data-key": key, onclick },
    cardElement(card),
    badge && el("span", { class: "badge", "aria-hidden": true }, badge),
    el("span", { class: "visually-hidden" }, label),
  );
}

/** @param {Bench} bench */
export function showHand(bench) {
  const box = byId("hand");
  bench.watch(() => {
    const { edition, seat, giving, hand } = bench.setup;
    const hadFocus = box.contains(document.activeElement);
    redraw(box, [edition, seat, giving, hand], () => [mover(bench), held(bench), deck(bench)]);
    // The card that had the focus is gone, or the deck is.
    if (hadFocus && !box.contains(document.activeElement)) {
      [...box.querySelectorAll("button")]
        .at(hand.length ? hand.length - 1 : 0)
        ?.focus({ preventScroll: true });
    }
  });
}

/** @param {Bench} bench */
function mover(bench) {
  const { seat, giving } = bench.setup;
  /** @type {[string, string][]} */
  const seats = bench.edition.seats.map((each) => [each, seatName(each)]);
  /** @type {[boolean, string][]} */
  const tasks = [
    [false, t("coach.analysis.to_play")],
    [true, t("coach.analysis.to_give")],
  ];
  const who = select("seat", seats, seat, (seat) => bench.change({ seat, gave: null }));
  const what = select("task", tasks, giving, (giving) => bench.change({ giving }));
  who.setAttribute("aria-label", t("coach.column.player"));
  what.setAttribute("aria-label", t("coach.analysis.task"));
  return el("div", { class: "mover" }, who, what);
}

/** @param {Bench} bench */
function held(bench) {
  const { hand } = bench.setup;
  const slots = Array.from({ length: bench.edition.hand_size }, (_, slot) => {
    const card = hand[slot];
    if (!card) return el("span", { class: "empty-slot" });
    const label = t("coach.analysis.remove", { card: cardName(card) });
    const remove = () => bench.change({ hand: hand.filter((_, other) => other !== slot) });
    return cardButton(`held-${slot}`, card, label, remove, "×");
  });
  return el("div", { class: "held", role: "group", "aria-label": t("coach.analysis.hand") }, slots);
}

/** @param {Bench} bench */
function deck(bench) {
  const { hand } = bench.setup;
  if (hand.length >= bench.edition.hand_size) return null;
  const cards = bench.edition.cards.map(({ name }) =>
    cardButton(name, name, t("coach.analysis.add", { card: cardName(name) }), () =>
      bench.change({ hand: [...hand, name] }),
    ),
  );
  return el("div", { class: "deck", role: "group", "aria-label": t("coach.analysis.deck") }, cards);
}
