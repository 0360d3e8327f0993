// The coach in the player's language.

import { hasMessage, language, t } from "../base/i18n.js";
import {
  cardName,
  describeEnd,
  describePart,
  pawnName,
  placeName,
  seatName,
} from "../board/words.js";

/** @typedef {import("../base/types.js").Edition} Edition */

/** @type {Record<string, string | undefined>} */
export const ERROR_SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/**
 * Not by Intl, since Chrome leaves out Icelandic's data on some systems.
 * @param {number} chance from 0 to 1
 */
export function percent(chance, decimals = 1) {
  const number = (Math.abs(chance) * 100).toFixed(decimals);
  return t("coach.percent", { number: language === "en" ? number : number.replace(".", ",") });
}

/** @param {number} change */
export function signedPercent(change, decimals = 1) {
  const text = percent(change, decimals);
  return text === percent(0, decimals) ? text : `${change < 0 ? "−" : "+"}${text}`;
}

/**
 * @param {Edition} edition
 * @param {import("./types.js").Remark} remark
 */
export function describeRemark(edition, { topic, colour, place, seat, cards = [], steps }) {
  // As printed on the card, since "1 or 14" would read as two cards of the list.
  const short = (/** @type {string} */ face) =>
    Number(face) ? face.replace("-", "−") : cardName(face);
  const names = cards
    .map((card) => card.split("/").map(short).join("/"))
    .map((card) => (/\p{L}/u.test(card) ? t("coach.named_card", { card }) : card));
  const last = names.pop();
  const text = t(`coach.remark.${topic}`, {
    pawn: colour && pawnName(colour),
    place: place && placeName(edition, place),
    seat: seat && seatName(seat),
    cards: names.length ? t("coach.or", { first: names.join(", "), last }) : last,
    count: steps,
  });
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {Edition} edition
 * @param {import("./types.js").Suggestion} suggestion
 */
export function describeMove(edition, { card, parts }) {
  if (card === null) return t("coach.put_down");
  if (!parts.length) return t("coach.give", { card: cardName(card) });
  return parts.map((part) => describePart(edition, part)).join(" ");
}

/**
 * The level of a bot, from the name that records give it.
 * @param {string | null} name
 */
export function levelOf(name) {
  const level = name?.match(/^([a-z]+) bot$/)?.[1];
  return level && hasMessage(`site.level.${level}`) ? level : null;
}

/**
 * For board/words.js. Bots go by their colours, since several may share a level.
 * @param {{seat: string, name: string | null}[]} players
 * @returns {import("../board/words.js").Names}
 */
export function namesOf(players) {
  const seats = players.map(({ seat, name }) => ({ seat, name: levelOf(name) ? null : name }));
  return { table: { seats } };
}

/**
 * @param {import("../board/words.js").Names} names
 * @param {{winners: string[], ending: string | null}} game
 */
export function describeResult(names, { winners, ending }) {
  return ending ? describeEnd(names, winners) : t("coach.unfinished");
}
