// Who is at the table: invitations, bots that stand in, and resigning.

import { send } from "../api.js";
import { complain, confirmed, openSheet, stopComplaining } from "../dialogs.js";
import { $, avatar, el } from "../draw.js";
import { t } from "../words.js";
import { statusOf } from "./seat.js";
import { button, offer, tell } from "./talk.js";

const HOST = 0;
const STAND_IN = "casual";

let table; // The latest, even while the board is still acting out an earlier one.

export function openPlayers() {
  openSheet($("#players"));
}

/** Bring the list of players up to date. Rows are kept, so the focus stays where it is. */
export function listPlayers(latest) {
  if (!table) $("#seats").append(...latest.seats.map((seat, number) => row(latest, seat, number)));
  // A question about one game must not be answered in another.
  if (table && (table.rematches !== latest.rematches || table.view.is_over !== latest.view.is_over)) $("#confirm").close();
  table = latest;
  const { seats, view, invites } = table;
  [...$("#seats").children].forEach((item, number) => {
    $(".status", item).textContent = t(statusOf(table, number));
    const { presence } = seats[number];
    const mayHandOver = presence && (presence !== "here" || [HOST, number].includes(view.player)) && !view.resigned?.includes(number);
    Object.assign($(".hand-over", item), { hidden: !mayHandOver, textContent: handOverWords(number) });
  });
  $("#about-links").hidden = !invites.length;
  $("#only-here").hidden = !invites.length || !["127.0.0.1", "localhost"].includes(location.hostname);
  $("#resign").hidden = !view.rules.allow_resigning || view.is_over || view.resigned?.includes(view.player);
  $("#resign").onclick = resign;
}

function row({ invites }, { name }, number) {
  const invite = invites.find((each) => each.name === name);
  const who = el("span", {}, el("b", {}, name), el("small", { className: "status" }));
  return el("li", {}, avatar(number), who, button("", () => handOver(number), "hand-over"), invite ? linkBox(invite) : "");
}

function linkBox({ name, token }) {
  const link = el("input", { value: new URL(`#${token}`, location), readOnly: true, ariaLabel: t("link_for", { name }) });
  link.onfocus = () => link.select();
  const copy = button(t("copy"), async () => {
    link.select();
    // A page served over plain HTTP to another device has no navigator.clipboard.
    const isCopied = await (navigator.clipboard?.writeText(link.value).then(() => true, () => false) ?? document.execCommand("copy"));
    if (isCopied) copy.textContent = t("copied");
  });
  return el("div", { className: "link" }, link, copy);
}

function handOverWords(number) {
  if (!table.seats[number].level) return t("let_bot_play");
  return t(number === table.view.player ? "take_back" : "give_back");
}

async function handOver(seat) {
  const { seats, view } = table;
  const level = seats[seat].level ? null : STAND_IN;
  const othersPlay = seats.some((other, number) => number !== seat && !other.level && !view.resigned?.includes(number));
  const warnings = [
    seat !== view.player && seats[seat].presence === "here" && t("confirm_present", { name: seats[seat].name }),
    !othersPlay && !view.is_over && t("confirm_bots"),
  ].filter(Boolean);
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
export function showWaiting({ seats, view }) {
  const { player: me, current_player: awaited } = view;
  const { name, presence } = seats[awaited];
  const hasResigned = view.resigned?.includes(me);
  if (seats[me].level && !hasResigned) {
    tell(t("bot_plays_for_you"));
    offer(button(t("take_back"), () => handOver(me)));
  } else {
    tell(`${hasResigned ? `${t("watching")} ` : ""}${t(`waiting_${presence}`, { name })}`);
    const help = [...(me === HOST ? [button(t("link_again"), openPlayers)] : []), button(t("let_bot_play"), () => handOver(awaited))];
    offer(...(presence === "here" ? [] : help));
  }
}
