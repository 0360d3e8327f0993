// Finds text that a reader cannot read whole: cut, spilled, broken inside a word, or covered.

const SLACK = 1.5;
/** A player's name may end in "…" as long as this many ems of it show. */
const LEAST_NAME = 3;

const style = (element) => getComputedStyle(element);
const box = (element) => element.getBoundingClientRect();
const hasColour = (colour) => !/^rgba.*, 0\)$/.test(colour);

function* upFrom(element) {
  for (let at = element; at && at !== document.body; at = at.parentElement) {
    yield at;
    if (style(at).position === "fixed") return;
  }
}

function rectsOf(node, start = 0, end = node.length) {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, end);
  return [...range.getClientRects()].filter(({ width }) => width > SLACK);
}

/** The letters' own part of each line, which is lower than the font's box. */
function linesOf(node) {
  return rectsOf(node).map(
    ({ x, y, width, height }) => new DOMRect(x, y + height * 0.22, width, height * 0.56),
  );
}

function isShown(element) {
  if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
  return ![...upFrom(element)].some((at) => style(at).clipPath === "inset(50%)");
}

function isPainted(element) {
  if (element instanceof SVGGeometryElement) return style(element).fill !== "none";
  return hasColour(style(element).backgroundColor) || style(element).backgroundImage !== "none";
}

const beside = (line, outer) => line.left < outer.left - SLACK || line.right > outer.right + SLACK;
const beyond = (line, outer) => line.top < outer.top - SLACK || line.bottom > outer.bottom + SLACK;

/** The first box around the text that it does not fit in, up to one that scrolls. */
function outOfItsBox(node, lines, names) {
  for (const at of upFrom(node.parentElement)) {
    const { overflowX, overflowY, textOverflow, fontSize, display, borderLeftWidth } = style(at);
    if (display === "contents" || display === "inline") continue;
    const wide = lines.some((line) => beside(line, box(at)));
    const tall = lines.some((line) => beyond(line, box(at)));
    if (/auto|scroll/.test(overflowY)) return wide && !at.matches("[tabindex]") ? "spilled" : null;
    if ((wide && overflowX !== "visible") || (tall && overflowY !== "visible")) {
      const isName = textOverflow === "ellipsis" && names.some((name) => node.data.includes(name));
      return isName && at.clientWidth >= LEAST_NAME * parseFloat(fontSize) ? null : "cut";
    }
    if ((wide || tall) && (isPainted(at) || parseFloat(borderLeftWidth))) return "spilled";
    // A label that is placed on its parent's edge has a box of its own.
    if (style(at).position === "absolute" && isPainted(at)) break;
  }
  const page = new DOMRect(0, -scrollY, innerWidth, document.documentElement.scrollHeight);
  return lines.some((line) => beside(line, page) || beyond(line, page)) ? "off the page" : null;
}

function isBrokenInAWord(node) {
  if (node.parentElement.closest("code")) return false;
  return [...node.data.matchAll(/\p{L}{3,}/gu)].some((word) => {
    // After a soft hyphen, the first letter's rectangles include the hyphen on the line before.
    const rects = rectsOf(node, word.index + 1, word.index + word[0].length);
    return rects.some(({ top }) => top > rects[0].top + SLACK);
  });
}

/** Text can be scrolled out from under a bar that stays in place. */
function hides(element) {
  const scrolls = document.documentElement.scrollHeight > innerHeight;
  const staying = scrolls ? ["sticky", "fixed"] : ["sticky"];
  const sticky = [...upFrom(element)].some((at) => staying.includes(style(at).position));
  return isPainted(element) && isShown(element) && !sticky;
}

function coverOf(element, lines) {
  for (const { x, y, width, height } of lines.filter(({ y }) => y < innerHeight)) {
    for (const share of [0.05, 0.5, 0.95]) {
      const stack = document.elementsFromPoint(x + width * share, y + height / 2);
      const above = stack.slice(0, Math.max(0, stack.indexOf(element)));
      const cover = above.find((other) => !element.contains(other) && hides(other));
      if (cover) return cover;
    }
  }
}

function describe(element) {
  const named = element.closest("[class], [id]") ?? element;
  return named.id ? `#${named.id}` : `${named.localName}.${[...named.classList].join(".")}`;
}

/** In the open dialog, or else the page. Text under one of `sheets` is meant to be hidden. */
export function textFaults(names, sheets) {
  const everythingCounts = new CSSStyleSheet();
  everythingCounts.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets = [everythingCounts];
  const scope = document.querySelector("dialog:modal") ?? document.body;
  const faults = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement;
    if (!node.data.trim() || element.closest("svg, textarea") || !isShown(element)) continue;
    const lines = linesOf(node);
    const cover = coverOf(element, lines);
    if (cover?.closest(sheets) && !cover.closest(sheets).contains(element)) continue;
    const fault =
      outOfItsBox(node, lines, names) ??
      (lines.length > 1 && isBrokenInAWord(node) ? "broken inside a word" : null) ??
      (cover && `covered by ${describe(cover)}`);
    if (fault)
      faults.push(`"${node.data.trim().slice(0, 40)}" in ${describe(element)} is ${fault}`);
  }
  for (const field of scope.querySelectorAll("input, select, textarea")) {
    const typed = !field.matches("[type=checkbox], [type=radio], [type=file], [type=range]");
    if (typed && isShown(field) && parseFloat(style(field).fontSize) < 16) {
      faults.push(`${describe(field)} has a field under 16 px, on which iOS zooms in`);
    }
  }
  document.adoptedStyleSheets = [];
  return faults;
}
