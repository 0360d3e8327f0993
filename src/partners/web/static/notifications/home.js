// Notifications on the home page.

import { byId, el } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { unaskedOffer } from "./offer.js";
import { keepSubscribed } from "./push.js";

/** @param {boolean} installed somebody who has just installed the game most likely did so for this */
export async function startOnHomePage(installed) {
  keepSubscribed();
  if (!installed || byId("unfinished").hidden) return;
  const offer = el("section", { class: "note push-offer" });
  const buttons = await unaskedOffer(() => offer.remove());
  if (!buttons) return;
  offer.append(el("p", {}, t("notifications.offer")), el("div", { class: "actions" }, buttons));
  byId("unfinished").before(offer);
}
