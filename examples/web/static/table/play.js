// Follows one seat: take its view, act out the new events, offer the move, and repeat.

import { complain, insist, send, stopComplaining, token } from "../api.js";
import { closed, openSheet } from "../dialogs.js";
import { $ } from "../draw.js";
import { hasRead, noteVisit } from "../memory.js";
import { t } from "../words.js";
import { animate, pace } from "./animate.js";
import { Board } from "./board.js";
import { useDeck } from "./cards.js";
import { offerMove, withdrawMove } from "./choose.js";
import { listPlayers, openPlayers, showWaiting } from "./players.js";
import { showResult } from "./result.js";
import { statusOf } from "./seat.js";
import { describeRules, Story } from "./story.js";
import { button, focusPrompt, offer, tell } from "./talk.js";
import { watch } from "./watch.js";

let table; // What is on show: see seen_from in telling.py.
let board, story;
let shown; // How many of the table's events the board shows.
let offered; // The version whose move or result is on offer, which is not offered twice.
let look; // Fetches the table now.

/** Runs for as long as the page does, unless the seat turns out not to exist. */
export async function sitDown() {
  let [latest, deck] = await Promise.all([insist("table"), insist("deck")]);
  noteVisit(token);
  useDeck(deck);
  listPlayers(latest);
  preparePage(latest);

  let wake, failure;
  look = watch(
    (news) => {
      listPlayers((latest = news));
      wake?.();
    },
    (error) => {
      failure = error;
      wake?.();
    },
  );
  while (!failure) {
    await show(latest);
    if (table === latest && !failure) await new Promise((resolve) => (wake = resolve));
  }
  throw failure;
}

function preparePage({ seats, view, invites }) {
  document.title = `${seats[view.player].name} · ${t("title")}`;
  $("#house-rules").textContent = describeRules(view.rules);
  $("#speed").value = localStorage.speed ?? 1;
  $("#speed").onchange = () => (localStorage.speed = $("#speed").value);
  $("#skip").onclick = () => (pace.skipping = true);
  $("#show-players").onclick = openPlayers;
  $("#show-options").onclick = () => openSheet($("#options"));
  $("#show-log").onclick = () => {
    openSheet($("#story"));
    $("#log").scrollTop = $("#log").scrollHeight;
  };
  $("#game").hidden = false;
  focusPrompt();
  if (invites.length && sessionStorage.justSetUp === token) openPlayers();
  delete sessionStorage.justSetUp;
}

async function show(news) {
  const isNewGame = news.rematches !== table?.rematches;
  table = news;
  if (isNewGame) await layTable();
  const { view, version } = table;
  if (!view.is_over) describeSeats(); // A new trophy would give the ending away.
  if (offered === version) return;

  withdrawMove();
  if (shown < view.events.length) await actOut();
  if (view.is_over) {
    describeSeats();
    const open = () => showResult(table, () => request("rematch"));
    tell(table.story.at(-1));
    offer(button(t("result_again"), open));
    offered = version;
    open();
  } else if (view.legal_actions.length) {
    offered = version;
    offerMove(board, table, (action) => request("move", { action }));
  } else {
    showWaiting(table);
  }
  $("#game").dataset.version = version;
}

function describeSeats() {
  board.seats.forEach((seat, number) => seat.describe(statusOf(table, number), table.rematches && table.seats[number].wins));
}

/** Start on a game, once the player has read how the one before it ended. */
async function layTable() {
  const { result, rematches } = table;
  await closed($("#result"));
  if (result && result.number < rematches && !hasRead(token, result)) showResult(table);
  await closed($("#result"));
  withdrawMove();
  focusPrompt();
  board = new Board(table);
  story = new Story(board);

  // Catch up at once with what this tab has shown, or else up to the viewer's last ask.
  const { events, player } = table.view;
  const lastAsk = events.findLastIndex((event) => event.type === "asked" && event.player === player);
  const past = Math.min(events.length, sessionStorage[bookmark()] ?? lastAsk + 1);
  pace.skipping = true;
  for (shown = 0; shown < past; shown++) {
    story.add(events[shown], table.story[shown]);
    await animate(board, events[shown]);
  }
}

async function actOut() {
  pace.skipping = false;
  $("#skip").hidden = false;
  for (const event of table.view.events.slice(shown)) {
    tell(story.add(event, table.story[shown]));
    await animate(board, event);
    if (event.type === "game_started") await closed($("#players")); // The deal waits for the invitations.
    sessionStorage[bookmark()] = ++shown;
  }
  if (document.activeElement === $("#skip")) focusPrompt();
  $("#skip").hidden = true;
}

const bookmark = () => `${token} ${table.rematches}`;

async function request(path, body) {
  try {
    await send(path, { version: table.version, ...body });
    stopComplaining();
  } catch (error) {
    if (error.status !== 409) { // Or else a friend, or another tab, got there first.
      complain(error);
      offered = null;
    }
  }
  look();
}
