// The chance lost a move, game by game.

import { el, svg } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { percent } from "./words.js";

const [WIDTH, HEIGHT, MARGIN] = [320, 110, 8];
const LEFT = 46;
const RECENT = 5;

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @param {number[]} losses the oldest first */
export function trend(losses) {
  if (!losses.length) return el("p", { class: "muted" }, t("coach.trend.none"));
  const count = Math.min(RECENT, Math.ceil(losses.length / 2));
  const [recent, earlier] = [losses.slice(-count), losses.slice(0, -count)];
  const text = earlier.length
    ? t("coach.trend.text", {
        count,
        recent: percent(mean(recent), 2),
        earlier: percent(mean(earlier), 2),
      })
    : t("coach.trend.first", { recent: percent(losses[0], 2) });
  return [earlier.length > 0 && chart(losses), el("p", { class: "muted" }, text)];
}

/** @param {number[]} losses */
function chart(losses) {
  const top = Math.ceil(Math.max(...losses, 0.001) / 0.002) * 0.002;
  const x = (/** @type {number} */ game) =>
    LEFT + MARGIN + (game / (losses.length - 1)) * (WIDTH - LEFT - 2 * MARGIN);
  const y = (/** @type {number} */ lost) => HEIGHT - MARGIN - (lost / top) * (HEIGHT - 2 * MARGIN);
  const running = losses.map((_, game) =>
    mean(losses.slice(Math.max(0, game + 1 - RECENT), game + 1)),
  );
  const label = `${t("coach.progress.trend")}: ${losses.map((lost) => percent(lost, 2)).join("; ")}`;
  return svg(
    "svg",
    { class: "trend", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    [0, top / 2, top].flatMap((level) => [
      svg("line", { x1: LEFT, x2: WIDTH, y1: y(level), y2: y(level) }),
      svg("text", { x: LEFT - 6, y: y(level) + 4 }, percent(level)),
    ]),
    svg("polyline", { points: running.map((lost, game) => `${x(game)},${y(lost)}`).join(" ") }),
    losses.map((lost, game) => svg("circle", { cx: x(game), cy: y(lost), r: 3.5 })),
  );
}
