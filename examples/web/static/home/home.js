// The home screen: a quick game, the tables to go back to, and the set-up form.

import { complain, insist, send } from "../api.js";
import { $, avatar, CREATURES, el } from "../draw.js";
import { forgetSeat, hasRead, knownSeats, lastVisit, noteVisit } from "../memory.js";
import { language, listed, t } from "../words.js";
import { prepareForm } from "./form.js";
import { NAMES } from "./people.js";

const MONTH = 30 * 24 * 3600 * 1000;
const QUICK_GAME = {
  seats: [{ name: NAMES[0] }, { name: NAMES[1], level: "gentle" }, { name: NAMES[2], level: "casual" }],
  rules: { allow_resigning: true },
};

export function showHome() {
  CREATURES.forEach((_, seat) => {
    $("#fan").appendChild(el("span", { className: "card" }, avatar(seat))).style.setProperty("--i", seat - 2.5);
  });
  $("#quick").onclick = () => start(QUICK_GAME).catch(complain);
  prepareForm(start);
  $("#home").hidden = false;
  listTables();
}

let starting = false;

/** Set a table up and go to it. A second tap meanwhile does nothing. */
async function start(setup) {
  if (starting) return;
  starting = true;
  try {
    const { token } = await send("tables", setup);
    noteVisit(token);
    sessionStorage.justSetUp = token;
    delete sessionStorage.formOpen;
    location.hash = token;
  } catch (error) {
    starting = false;
    throw error;
  }
}

async function listTables() {
  await Promise.all(knownSeats().map((token) => listTable(token, $("#tables ol").appendChild(el("li")))));
  $("#tables").ariaBusy = false;
}

/** A finished table stays until its result is read, and comes back with a friend's rematch. */
async function listTable(token, item) {
  const table = await insist("table", token).catch(() => null);
  if (table && !(table.view.is_over && hasRead(token, table.result))) {
    item.append(linkTo(token, table));
    $("#tables").hidden = false;
  } else {
    item.remove();
    if (Date.now() - lastVisit(token) > MONTH) forgetSeat(token);
  }
}

function linkTo(token, { seats, view }) {
  const names = seats.map((seat) => seat.name);
  const [name] = names.splice(view.player, 1);
  const state = view.is_over ? "see_result" : view.legal_actions.length ? "your_move" : "their_move";
  const when = new Date(lastVisit(token)).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const about = [el("b", {}, t("play_as", { name })), t("with", { names: listed(names) }), el("small", {}, `${t(state)} · ${when}`)];
  return el("a", { href: `#${token}` }, avatar(view.player), el("span", {}, ...about));
}
