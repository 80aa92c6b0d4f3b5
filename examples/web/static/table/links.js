// The links in the list of players: a friend's invitation, a new one, and the viewer's own.

import { send, token } from "../api.js";
import { complain, confirmed, openDialog, stopComplaining } from "../dialogs.js";
import { $, el } from "../draw.js";
import { aboutSeat, noteNewsRead } from "../memory.js";
import { hasServer } from "../transport.js";
import { t } from "../words.js";
import { button } from "./talk.js";

export const HOST = 0;

/** Fill the place for a seat's link. It is left alone while nothing changes, so that it keeps the focus. */
export function showLink(place, { seats, view }, number) {
  const { name, invitation, presence } = seats[number];
  const showing = invitation ?? "no invitation";
  if (place.dataset.showing === showing) return;
  place.dataset.showing = showing;

  const hadFocus = place.contains(document.activeElement);
  const parts = [];
  if (invitation) parts.push(linkBox(t("link_for", { name }), invitation));
  if (number === view.player && hasServer) parts.push(ownLinkButton(place));
  if (number !== HOST && view.player === HOST && presence) parts.push(button(t("invite_again"), () => inviteAgain(name, number)));
  place.replaceChildren(...parts);
  if (hadFocus) $("input, button", place)?.focus();
}

const ownLinkButton = (place) => button(t("my_link"), () => showOwnLink(place));

/** It is on show only until the list is closed, as others may be looking at the screen. */
function showOwnLink(place) {
  place.replaceChildren(linkBox(t("my_link"), token), el("p", { className: "note" }, t("about_my_link")));
  $("input", place).focus();
  $("#players").addEventListener("close", () => place.replaceChildren(ownLinkButton(place)), { once: true });
}

function linkBox(label, linked) {
  const link = el("input", { value: new URL(`#${linked}`, location), readOnly: true, ariaLabel: label });
  link.onfocus = () => link.select();
  const copy = button(t("copy"), async () => {
    link.select();
    if (await copied(link.value)) copy.textContent = t("copied");
  });
  return el("div", { className: "link" }, link, copy);
}

async function copied(selectedText) {
  // A page served over plain HTTP to another device has no navigator.clipboard.
  if (!navigator.clipboard) return document.execCommand("copy");
  return navigator.clipboard.writeText(selectedText).then(() => true, () => false);
}

async function inviteAgain(name, seat) {
  if (!(await confirmed(t("confirm_invite", { name }), t("invite_again")))) return;
  await send("invite", { seat }).then(stopComplaining, complain);
}

let announced; // For each seat, how many new invitations the viewer has been told of.

/** Whoever accepts a new invitation sees that seat's cards, so everyone is told of each one. */
export function announceInvitations({ seats, view }) {
  if (view.player === HOST) return;
  announced ??= aboutSeat(token).reinvited ?? [];
  const news = seats.filter((seat, number) => seat.reinvited > (announced[number] ?? 0));
  if (!news.length) return;

  const dialog = $("#news");
  const sentences = news.map(({ name, reinvited }) => t("reinvited", { host: seats[HOST].name, name, count: reinvited }));
  $("#news-text").textContent = sentences.join(" ");
  dialog.onclose = $("form", dialog).onsubmit = () => {
    announced = seats.map((seat) => seat.reinvited);
    noteNewsRead(token, announced);
  };
  openDialog(dialog);
}
