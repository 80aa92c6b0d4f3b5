// The list of tables that this browser has sat at.

import { insist } from "../api.js";
import { confirmed } from "../dialogs.js";
import { $, avatar, el } from "../draw.js";
import { forgetSeat, knownSeats, lastVisit, noteTable } from "../memory.js";
import { discard, hasServer } from "../transport.js";
import { language, listed, t, winsAndDraws } from "../words.js";

const MONTH = 30 * 24 * 3600 * 1000;

export async function listTables() {
  await Promise.all(knownSeats().map((token) => listTable(token, $("#tables ol").appendChild(el("li", { hidden: true })))));
  $("#tables").ariaBusy = false;
}

async function listTable(token, item) {
  const table = await insist("summary", token).catch(() => null);
  if (!table) {
    item.remove();
    if (Date.now() - lastVisit(token) > MONTH) forgetSeat(token); // Until then, the server may have the wrong file.
    return;
  }
  const title = t("table_number", { number: noteTable(token, table.id) });
  const remove = async () => {
    if (!(await confirmed(t(hasServer ? "confirm_forget" : "confirm_delete", { table: title }), t("remove")))) return;
    forgetSeat(token);
    await discard(token);
    item.remove();
    $("#tables").hidden = !$("#tables li");
  };
  item.append(linkTo(token, title, table), el("button", { onclick: remove, ariaLabel: t("remove_table", { table: title }) }, "×"));
  item.hidden = $("#tables").hidden = false;
}

function linkTo(token, title, { seats, player, game, words, rematches, is_over, current_player }) {
  const names = seats.map((seat) => seat.name);
  const [name] = names.splice(player, 1);
  const whoseMove = current_player === player ? "your_move" : "their_move";
  const state = is_over ? "finished" : whoseMove;
  const when = new Date(lastVisit(token)).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const line = (...parts) => el("small", {}, parts.filter(Boolean).join(" · "));
  const about = [
    el("b", {}, t("play_as", { name })),
    t("with", { names: listed(names) }),
    line(title, game && t(`game_${game}`)),
    words ? line(`${words.join(", ")}…`) : "",
    line(t(state), when),
    rematches || is_over ? line(...seats.map((seat) => t("labelled", { label: seat.name, value: winsAndDraws(seat) }))) : "",
  ];
  return el("a", { href: `#${token}` }, avatar(player), el("span", {}, ...about));
}
