// The choice of whom the coach judges for: ordinary players, or the best.

import { field, select } from "../base/fields.js";
import { t } from "../base/i18n.js";

/** @typedef {"ordinary" | "best"} Company */

/**
 * @param {unknown} text from a link, or from storage
 * @returns {Company}
 */
export const companyOf = (text) => (text === "best" ? "best" : "ordinary");

/**
 * @param {Company} chosen
 * @param {(company: Company) => unknown} change
 */
export function companyField(chosen, change) {
  /** @type {[Company, string][]} */
  const options = [
    ["ordinary", t("coach.company.ordinary")],
    ["best", t("coach.company.best")],
  ];
  return field(t("coach.company"), select("company", options, chosen, change));
}
