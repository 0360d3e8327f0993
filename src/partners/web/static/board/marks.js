// What is drawn on the board to explain: the last move, what can move where, and what is in the way.

import { svg } from "../base/dom.js";
import { disc, label, line, moveTo } from "./face.js";
import { between, distance } from "./geometry.js";
import { endsOf, keyOf } from "./spots.js";

/**
 * @typedef {import("./geometry.js").Geometry} Geometry
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {import("./spots.js").Part} Part
 * @typedef {import("./spots.js").Spot} Spot
 *
 * @typedef {object} Marks
 * @property {Part[]} [trail] a move that has been made
 * @property {Part[]} [arrows] a move that is suggested or illustrated
 * @property {(Part & {harm?: string | null})[]} [options] where pawns can go
 * @property {Spot[]} [movable]
 * @property {Spot | null} [selected]
 * @property {Spot | null} [cause] what stands in the way of a move
 */

/**
 * @param {Geometry} geometry
 * @param {Marks} marks
 * @param {Set<string>} taken the spots that hold pawns
 * @returns {{under: SVGElement[], over: SVGElement[]}} for under the pawns, and over them
 */
export function drawMarks(geometry, marks, taken) {
  const { trail = [], arrows = [], options = [], movable = [], selected, cause } = marks;
  /** @type {(name: string, spot: Spot, extra: number) => SVGElement} */
  const halo = (name, spot, extra) => {
    const radius = geometry.radiusOf(spot) + geometry.pitch * extra * (spot.place ? 1 : 0.45);
    const ring = disc(name, geometry.pointOf(spot), radius);
    ring.setAttribute("data-spot", keyOf(spot));
    return ring;
  };
  const walks = options.filter((part) => part.kind === "walk");
  return {
    under: [
      ...trail.map((part) => drawTrail(geometry, part)),
      ...walks.map((part) => line("way", geometry.wayOf(part), geometry.pitch * 1.02)),
      ...movable.map((spot) => halo("movable", spot, 0.25)),
      ...(selected ? [halo("selected", selected, 0.34)] : []),
    ],
    over: [
      ...drawTargets(geometry, options, selected, taken),
      ...arrows.map((part) => drawArrow(geometry, part)),
      ...(cause ? [halo("cause-edge", cause, 0.32), halo("cause", cause, 0.32)] : []),
    ],
  };
}

/**
 * @param {Geometry} geometry
 * @param {Part} part
 */
function drawTrail(geometry, part) {
  const { pitch } = geometry;
  const way = part.kind === "swap" ? arc(geometry.wayOf(part)) : geometry.wayOf(part);
  const [first, last] = [way[0], way[way.length - 1]];
  return svg(
    "g",
    { class: "trail", "data-colour": part.colour },
    line("trail-way", way, pitch * (part.kind === "walk" ? 0.93 : 0.22)),
    part.kind === "walk" && disc("trail-origin", first, pitch * 0.44),
    part.kind === "swap" && disc("trail-end", first, pitch * 0.72),
    disc("trail-end", last, pitch * 0.72),
  );
}

/**
 * One target for each spot that the options end on, with the steps that lead there.
 * @param {Geometry} geometry
 * @param {NonNullable<Marks["options"]>} options
 * @param {Spot | null | undefined} selected
 * @param {Set<string>} taken
 */
function drawTargets(geometry, options, selected, taken) {
  const { pitch } = geometry;
  /** @type {Map<string, {spot: Spot, parts: typeof options}>} */
  const targets = new Map();
  for (const part of options) {
    const [from, to] = endsOf(part);
    const spot = part.kind === "swap" && selected && keyOf(to) === keyOf(selected) ? from : to;
    targets.set(keyOf(spot), { spot, parts: [...(targets.get(keyOf(spot))?.parts ?? []), part] });
  }
  return [...targets].map(([key, { spot, parts }]) => {
    const point = geometry.pointOf(spot);
    const harms = parts.some((part) => part.harm);
    const sign = harms ? "!" : signOf(parts);
    const group = svg("g", { class: harms ? "target harm" : "target", "data-spot": key });
    if (taken.has(key)) {
      const corner = { x: point.x - pitch * 0.5, y: point.y - pitch * 0.54 };
      group.append(
        disc("target-edge", point, pitch * 0.68),
        disc("target-ring", point, pitch * 0.68),
      );
      if (sign) {
        group.append(disc("target-disc", corner, pitch * 0.36));
        group.append(label("target-text", corner, pitch * (harms ? 0.56 : 0.4), sign));
      }
    } else {
      group.append(disc("target-disc", point, pitch * 0.52));
      const size = pitch * (sign.length > 2 ? 0.46 : 0.56);
      group.append(
        sign ? label("target-text", point, size, sign) : disc("target-text", point, pitch / 6),
      );
    }
    return group;
  });
}

/** @param {Part[]} parts that end on one spot */
function signOf(parts) {
  const [steps, ...others] = new Set(parts.map((part) => part.steps));
  if (others.length) return "?";
  return steps ? signed(steps) : "";
}

/** @param {number} steps */
export const signed = (steps) => (steps < 0 ? `−${-steps}` : `+${steps}`);

/**
 * A gentle curve between two points, bowed toward the middle of the board.
 * @param {Point[]} ends
 */
export function arc([from, to]) {
  const bow = between(between(from, to, 0.5), { x: 0, y: 0 }, 0.35);
  return Array.from({ length: 17 }, (_, step) =>
    between(between(from, bow, step / 16), between(bow, to, step / 16), step / 16),
  );
}

/**
 * @param {Geometry} geometry
 * @param {Part} part
 */
function drawArrow(geometry, part) {
  const { pitch } = geometry;
  let way = geometry.wayOf(part);
  if (part.kind === "swap") way = arc(way);
  // The way back from a bounce runs beside the way in, not over it.
  if (part.bounced) way = way.map((point, index) => beside(way, index, pitch * 0.22) ?? point);
  way = trimmed(way, pitch * 0.55);
  way = trimmed(way.reverse(), pitch * (part.captured || part.other ? 0.8 : 0.15)).reverse();
  /** @type {(tip: Point, tail: Point) => SVGElement} */
  const head = (tip, tail) => {
    const degrees = (Math.atan2(tip.y - tail.y, tip.x - tail.x) * 180) / Math.PI;
    const transform = `${moveTo(tip)} rotate(${degrees}) scale(${pitch / 60})`;
    return svg("path", { class: "arrow-head", d: "M20 0-12 18V-18Z", transform });
  };
  return svg(
    "g",
    { class: "arrow" },
    line("arrow-edge", way, pitch * 0.26),
    head(way[way.length - 1], way[way.length - 2]),
    part.kind === "swap" && head(way[0], way[1]),
    line("arrow-shaft", way, pitch * 0.15),
  );
}

/**
 * @param {Point[]} way
 * @param {number} index
 * @param {number} offset to the right of the way
 */
function beside(way, index, offset) {
  const [before, after] = [way[index - 1] ?? way[index], way[index + 1] ?? way[index]];
  const length = distance(before, after);
  if (length < 1) return null;
  const { x, y } = way[index];
  return {
    x: x - ((after.y - before.y) / length) * offset,
    y: y + ((after.x - before.x) / length) * offset,
  };
}

/**
 * A way without its first stretch.
 * @param {Point[]} way
 * @param {number} length
 * @returns {Point[]}
 */
function trimmed([first, ...rest], length) {
  const step = distance(first, rest[0]);
  if (step < length && rest.length > 1) return trimmed(rest, length - step);
  return [between(first, rest[0], Math.min(0.9, length / step)), ...rest];
}
