import { el } from "../../base/dom.js";

/**
 * One of the table's clocks, which ticks for as long as it is on the page.
 * @param {import("../client/client.js").TableClient} client
 * @param {"game_left" | "vote_left"} name
 */
export function countdown(client, name) {
  const face = el("span", { class: "countdown", role: "timer" });
  const draw = () => {
    const clock = client.state?.clock;
    const ticking = client.online && (name === "vote_left" || clock?.running);
    const passed = ticking ? (performance.now() - client.heardAt) / 1000 : 0;
    const seconds = Math.max(0, Math.ceil((clock?.[name] ?? 0) - passed));
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (face.textContent !== text) face.textContent = text;
  };
  const timer = setInterval(() => (face.isConnected ? draw() : clearInterval(timer)), 250);
  draw();
  return face;
}
