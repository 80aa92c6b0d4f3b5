// Who is at the table, bots that stand in, and resigning.

import { send } from "../api.js";
import { complain, confirmed, openSheet, stopComplaining } from "../dialogs.js";
import { $, avatar, el } from "../draw.js";
import { t } from "../words.js";
import { announceInvitations, HOST, showLink } from "./links.js";
import { statusOf } from "./seat.js";
import { button, offer, tell } from "./talk.js";

const STAND_IN = "casual";

let table; // The latest, even while the board is still acting out an earlier one.

export function openPlayers() {
  openSheet($("#players"));
  const invited = table.seats.findIndex((seat) => seat.invitation);
  $("#seats").children[invited]?.scrollIntoView({ block: "nearest" });
}

/** Take note of the latest table. */
export function listPlayers(latest) {
  if (!table) $("#seats").append(...latest.seats.map(row));
  // A question about one game must not be answered in another.
  if (table && (table.rematches !== latest.rematches || table.view.is_over !== latest.view.is_over)) $("#confirm").close();
  table = latest;
  updateRows();
  announceInvitations(table);
}

/** Rows are kept, so that the focus stays where it is. */
function updateRows() {
  const { seats, view } = table;
  [...$("#seats").children].forEach((item, number) => {
    $(".status", item).textContent = t(statusOf(table, number));
    $(".hand-over", item).hidden = !mayHandOver(number);
    $(".hand-over", item).textContent = handOverWords(number);
    showLink($(".links", item), table, number);
  });
  $("#about-links").hidden = !seats.some((seat) => seat.invitation);
  $("#only-here").hidden = !["127.0.0.1", "localhost"].includes(location.hostname);
  $("#resign").hidden = !view.rules.allow_resigning || view.is_over || view.resigned.includes(view.player);
  $("#resign").onclick = resign;
}

function row({ name }, number) {
  const who = el("span", {}, el("b", {}, name), el("small", { className: "status" }));
  return el("li", {}, avatar(number), who, button("", () => handOver(number), "hand-over"), el("div", { className: "links" }));
}

const isIdle = ({ view, idle_in }, seat) => seat === view.current_player && idle_in === 0;

function mayHandOver(number) {
  const { seats, view } = table;
  const { presence } = seats[number];
  if (!presence || view.resigned.includes(number)) return false;
  return presence !== "here" || isIdle(table, number) || view.player === HOST || view.player === number;
}

function handOverWords(number) {
  if (!table.seats[number].level) return t("let_bot_play");
  return t(number === table.view.player ? "take_back" : "give_back");
}

async function handOver(seat) {
  const { seats, view } = table;
  const level = seats[seat].level ? null : STAND_IN;
  const othersPlay = seats.some((other, number) => number !== seat && !other.level && !view.resigned.includes(number));
  const warnings = [];
  if (seat !== view.player && seats[seat].presence === "here" && !isIdle(table, seat)) {
    warnings.push(t("confirm_present", { name: seats[seat].name }));
  }
  if (!othersPlay && !view.is_over) warnings.push(t("confirm_bots"));
  if (level && warnings.length && !(await confirmed(warnings.join(" "), t("let_bot_play"), t("keep_playing")))) return;
  if (seat === view.player) $("#players").close();
  await send("seat", { seat, level }).then(stopComplaining, complain);
}

async function resign() {
  if (!(await confirmed(t("confirm_resign"), t("resign"), t("keep_playing")))) return;
  $("#players").close();
  await send("move", { version: table.version, action: { type: "resign", seat: table.view.player } }).then(stopComplaining, complain);
}

/** Say who the game waits for and why, and offer whatever the viewer can do about it. */
export function showWaiting(shown) {
  const { seats, view } = shown;
  const { player: me, current_player: awaited } = view;
  const hasResigned = view.resigned.includes(me);
  if (seats[me].level && !hasResigned) {
    tell(t("bot_plays_for_you"));
    offer(button(t("take_back"), () => handOver(me)));
    return;
  }
  const { name, presence } = seats[awaited];
  const why = presence === "here" && isIdle(shown, awaited) ? "idle" : presence;
  const waiting = t(`waiting_${why}`, { name });
  tell(hasResigned ? `${t("watching")} ${waiting}` : waiting);

  const help = [];
  if (seats[awaited].invitation) help.push(button(t("link_again"), openPlayers));
  if (why !== "here") help.push(button(t("let_bot_play"), () => handOver(awaited)));
  offer(...help);
}
