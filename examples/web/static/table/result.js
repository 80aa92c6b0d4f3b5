// The end of a game, and the running score.

import { token } from "../api.js";
import { openDialog } from "../dialogs.js";
import { $, avatar, el } from "../draw.js";
import { noteResultRead } from "../memory.js";
import { t, winsAndDraws } from "../words.js";

/** Show a table's latest result. `playAgain` deals the next game, or joins it if it has been dealt. */
export function showResult({ seats, view, result, next_dealer, isDealtAgain }, playAgain) {
  const { winners, scores, number } = result;
  const about = (seat, key) => t(seat === view.player ? `${key}_you` : key, { name: seats[seat].name });
  const place = (seat) => (result.resigned.includes(seat) ? -Infinity : scores[seat]);
  const order = [...scores.keys()].sort((a, b) => place(b) - place(a) || 0); // Two infinities give NaN.

  $("#winners").replaceChildren(...winners.map(avatar));
  $("#verdict").textContent = winners.length > 1 ? t("draw") : about(winners[0], "winner");
  $("#reason").textContent = result.story;
  $("#standings").replaceChildren(...order.map((seat) => standing(seats[seat], seat, result)));
  $("#next-game").textContent = isDealtAgain ? t("already_dealt", { number: number + 1 }) : about(next_dealer, "deals_next");
  $("#rematch").onclick = playAgain;
  $("#result").onclose = $("#result form").onsubmit = () => noteResultRead(token, result);
  openDialog($("#result"));
  $("#verdict").focus(); // Not a button, which an Enter meant for the last move would press.
}

function standing({ name, total, ...record }, seat, { number, winners, resigned, scores, books, penalties }) {
  const points = (count) => t("points", { count });
  const made = [
    t("books", { count: books[seat] }),
    penalties[seat] && t("penalties", { points: points(penalties[seat]) }),
    resigned.includes(seat) && t("resigned").toLowerCase(),
  ];
  const running = el("small", { className: "running" }, t("so_far", { wins: winsAndDraws(record), points: points(total) }));
  const parts = [el("b", {}, name), el("b", { className: "points" }, points(scores[seat])), el("small", {}, made.filter(Boolean).join(", "))];
  return el("li", { className: winners.includes(seat) ? "winner" : "" }, avatar(seat), ...parts, number ? running : "");
}
