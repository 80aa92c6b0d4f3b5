// The home screen: a quick game, the tables to go back to, and the set-up form.

import { send } from "../api.js";
import { complain } from "../dialogs.js";
import { $, avatar, CREATURES, el } from "../draw.js";
import { noteVisit, tab } from "../memory.js";
import { prepareForm } from "./form.js";
import { NAMES } from "./people.js";
import { listTables } from "./tables.js";

const QUICK_GAME = {
  seats: [{ name: NAMES[0] }, { name: NAMES[1], level: "gentle" }, { name: NAMES[2], level: "casual" }],
  game: "classic",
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
  starting = $("#home").ariaBusy = true;
  try {
    const { token } = await send("tables", setup);
    noteVisit(token);
    tab.set("justSetUp", token);
    tab.remove("formOpen");
    location.hash = token;
  } catch (error) {
    starting = $("#home").ariaBusy = false;
    throw error;
  }
}
