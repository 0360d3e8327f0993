import { t } from "../../base/i18n.js";
import { toast } from "../../base/toast.js";

/**
 * Tells what happens at the table besides the game, such as a bot standing in.
 * @param {import("../client/client.js").TableClient} client
 */
export function tellNotices(client) {
  let first = true;
  client.on("state", ({ news }) => {
    for (const { kind, text, name } of first ? [] : news) {
      // A pause has a banner of its own.
      if (kind !== "notice" || text === "paused") continue;
      toast(t(`table.notice.${text}`, { name: name ?? t("table.host") }));
    }
    first = false;
  });
}
