// "Your turn", for a player who is looking elsewhere.

import { t } from "../../base/i18n.js";
import { notify, withdrawNotification } from "../../base/notifications.js";
import { get } from "../../base/preferences.js";
import { playSound } from "../../board/sounds.js";

/** @param {import("../client/client.js").TableClient} client */
export function alertOnTurn(client) {
  const title = document.title;
  let alerted = "";
  client.on("change", (state) => {
    const [call, occasion] = due(client, state);
    if (occasion === alerted) return;
    alerted = occasion;
    document.title = call ? `● ${call} · ${t("site.name")}` : title;
    if (!call) {
      withdrawNotification();
      return;
    }
    playSound("turn");
    // Browsers refuse, and complain, before the page has been touched.
    if (get("vibration") && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
    if (document.hidden || !document.hasFocus()) notify(call, t("table.alert.text"));
  });
  addEventListener("focus", withdrawNotification);
}

/**
 * What this device is being waited for, and a name for that occasion.
 * @param {import("../client/client.js").TableClient} client
 * @param {import("../../base/types.js").State} state
 */
function due(client, state) {
  const { view, table } = state;
  const seats = client.seated.map(({ seat }) => seat);
  if (table.vote?.waiting.some((seat) => seats.includes(seat))) {
    return [t("table.alert.vote"), `vote ${table.vote.id}`];
  }
  if (!view || table.paused || client.awaited(state).length === 0) return ["", ""];
  return [
    t(`table.alert.${view.phase}`),
    `${view.phase} ${view.deal} ${state.cards_played.length}`,
  ];
}
