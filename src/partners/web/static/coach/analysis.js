// The analysis board: set up a position, enter a hand, and see what can and should be played.

import { about } from "../base/api.js";
import { openDialog } from "../base/dialog.js";
import { byId, el } from "../base/dom.js";
import { loadMessages, t } from "../base/i18n.js";
import { toastError } from "../base/toast.js";
import { Bench } from "./bench.js";
import { showFindings } from "./findings.js";
import { linkTo } from "./link.js";
import { showBoard } from "./set-up-board.js";
import { showDeal } from "./set-up-deal.js";
import { showHand } from "./set-up-hand.js";
import { showPlaces } from "./set-up-places.js";

/** @param {Bench} bench */
async function share(bench) {
  const [{ linkBox }] = await Promise.all([import("../table/sharing.js"), loadMessages("table")]);
  const note = el("p", {}, t("coach.analysis.share.text"));
  openDialog(t("coach.analysis.share"), note, linkBox(bench.server, linkTo(bench.setup)));
}

about().then((server) => {
  const bench = new Bench(server);
  for (const show of [showBoard, showHand, showFindings, showPlaces, showDeal]) show(bench);
  byId("undo").addEventListener("click", () => bench.undo());
  byId("clear").addEventListener("click", () => bench.clear(bench.edition.name));
  byId("share").addEventListener("click", () => share(bench));
  bench.watch(() => byId("undo").toggleAttribute("disabled", !bench.past.length));
}, toastError);
