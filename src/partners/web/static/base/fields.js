// Labelled controls. Each `key` names its control, for keeping the focus when it is redrawn.

import { el } from "./dom.js";

/**
 * @param {string} key
 * @param {import("./dom.js").Child | import("./dom.js").Child[]} label
 * @param {() => unknown} onclick
 * @param {string} [style] class names
 */
export function button(key, label, onclick, style) {
  return el("button", { type: "button", class: style, "data-key": key, onclick }, label);
}

/**
 * @template Value
 * @param {string} key
 * @param {[Value, string][]} options values and their labels
 * @param {Value} chosen
 * @param {(value: Value) => unknown} change
 */
export function select(key, options, chosen, change) {
  /** @type {HTMLSelectElement} */
  const list = el(
    "select",
    { "data-key": key, onchange: () => change(options[list.selectedIndex][0]) },
    options.map(([value, label]) =>
      el("option", { value: String(value ?? ""), selected: value === chosen }, label),
    ),
  );
  return list;
}

/**
 * @param {string} key
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 */
export function checkbox(key, checked, change) {
  const onchange = () => change(box.checked);
  /** @type {HTMLInputElement} */
  const box = el("input", { type: "checkbox", "data-key": key, checked, onchange });
  return box;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  const words = el("span", {}, label, help && el("small", {}, help));
  return el("label", { class: "field" }, words, control);
}
