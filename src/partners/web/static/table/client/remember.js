// Notes what the home page and the shuffle's check will want to know about this table.

import { myTable, rememberCommitment, rememberGame, rememberTable } from "../../base/my-games.js";

/** @param {import("./client.js").TableClient} client */
export function remember(client) {
  let noted = "";
  client.on("state", ({ table, view, you }) => {
    const { game, edition, seats } = table;
    const names = seats.flatMap(({ name }) => name ?? []);
    const stage = !view ? "lobby" : view.phase === "over" ? "over" : "playing";
    const facts = JSON.stringify([edition, names, stage, game?.key, you.seat]);
    if (facts === noted) return;
    noted = facts;
    if (you.seat || myTable(client.code).visited)
      rememberTable(client.code, { edition, names, stage });
    if (!game || !view || !game.ending || !you.seat) return;
    rememberGame({
      key: game.key,
      date: new Date().toISOString(),
      seat: you.seat,
      edition,
      bots: Object.fromEntries(seats.flatMap(({ seat, bot }) => (bot ? [[seat, bot]] : []))),
      won: view.winners.includes(you.seat),
      ending: game.ending,
    });
  });
}

/** @param {import("./client.js").TableClient} client */
export function rememberCommitments(client) {
  let noted = "";
  client.on("state", ({ table: { game } }) => {
    if (!game || game.secret || game.key === noted) return;
    noted = game.key;
    rememberCommitment(game.key, game.commitment);
  });
}
