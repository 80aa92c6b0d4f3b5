// Follows one seat: take its view, act out the new events, offer the move, and repeat.

import { insist, send, token } from "../api.js";
import { closed, complain, confirmed, openSheet, showText, stopComplaining } from "../dialogs.js";
import { $ } from "../draw.js";
import { browser, hasRead, noteTable, noteVisit, otherSeats, tab } from "../memory.js";
import { t } from "../words.js";
import { animate, pace } from "./animate.js";
import { Board } from "./board.js";
import { useDeck } from "./cards.js";
import { offerMove, withdrawMove } from "./choose.js";
import { listPlayers, openPlayers, showWaiting } from "./players.js";
import { showResult } from "./result.js";
import { statusOf } from "./seat.js";
import { Story } from "./story.js";
import { button, focusPrompt, offer, tell } from "./talk.js";
import { watch } from "./watch.js";

let table; // What is on show: see seen_from in telling.py.
let board, story;
let shown; // How many of the table's events the board shows.
let offered; // The version whose move or result is on offer, which is not offered twice.
let failure; // Why the seat's link has stopped working, if it has.
let look; // Fetches the table now.

/** Runs for as long as the page does, unless the seat's link stops working. */
export async function sitDown(summary) {
  if (!(await maySit(summary))) return location.replace(location.href.split("#")[0]);
  let [latest, deck] = await Promise.all([insist("table"), insist("deck")]);
  noteVisit(token);
  noteTable(token, summary.id);
  useDeck(deck);
  preparePage(latest, deck);

  let wake;
  look = watch(
    (news) => {
      latest = news;
      listPlayers(news);
      wake?.();
    },
    (error) => {
      failure = error;
      pace.skipping = true;
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      wake?.();
    },
  );
  while (!failure) {
    await show(latest);
    if (table === latest && !failure) await new Promise((resolve) => (wake = resolve));
  }
  throw failure;
}

/** A browser that has another seat at this table asks first, once in each tab. */
async function maySit({ id, seats, player }) {
  const { name } = seats[player];
  const isClear = tab.get(`seat at ${id}`) === token || !otherSeats(token, id).length;
  if (!isClear && !(await confirmed(t("confirm_seat", { name }), t("play_as", { name })))) return false;
  tab.set(`seat at ${id}`, token);
  return true;
}

function preparePage(first, { how_to_play }) {
  const { seats, view } = first;
  document.title = `${seats[view.player].name} · ${t("title")}`;
  $("#show-rules").onclick = () => showText(t("how_to_play"), how_to_play);
  $("#speed").value = browser.get("speed") ?? 1;
  $("#speed").onchange = () => browser.set("speed", $("#speed").value);
  $("#skip").onclick = () => (pace.skipping = true);
  $("#show-players").onclick = openPlayers;
  $("#show-options").onclick = () => openSheet($("#options"));
  $("#show-log").onclick = () => openSheet($("#story"));
  $("#game").hidden = false;
  focusPrompt();
  listPlayers(first);
  if (seats.some((seat) => seat.invitation) && tab.get("justSetUp") === token) openPlayers();
  tab.remove("justSetUp");
}

async function show(news) {
  const isNewGame = news.rematches !== table?.rematches;
  if (isNewGame && table && !table.view.is_over) await showMissedEnding();
  table = news;
  if (isNewGame) await layTable();
  const { view, version } = table;
  if (!view.is_over) describeSeats(); // A new trophy would give the ending away.
  if (offered === version) return;

  withdrawMove();
  if (shown < view.events.length) await actOut();
  if (failure) return;
  if (view.is_over) {
    describeSeats();
    const open = () => showResult(table, () => playAgain(version));
    tell(table.story.at(-1));
    offer(button(t("result_again"), open));
    offered = version;
    open();
  } else if (view.legal_actions.length) {
    offered = version;
    offerMove(board, table, (action) => request("move", { version, action }));
  } else {
    showWaiting(table);
  }
  $("#game").dataset.version = version;
}

/** Somebody has dealt again while this page was still in the last game. Play that one to its end. */
async function showMissedEnding() {
  const ending = await insist("ending").catch(() => null);
  if (ending?.rematches === table.rematches) await show({ ...ending, isDealtAgain: true });
}

function describeSeats() {
  board.seats.forEach((seat, number) => seat.describe(statusOf(table, number), table.rematches && table.seats[number].wins));
}

/** Start on a game, once the player has read how the one before it ended. */
async function layTable() {
  const { result, rematches } = table;
  await closed($("#result"));
  withdrawMove();
  board = new Board(table);
  story = new Story(board);
  const isUnread = result && result.number < rematches && !hasRead(token, result);
  if (isUnread && !failure) showResult({ ...table, isDealtAgain: true }, takeSeatBack);
  await closed($("#result"));
  focusPrompt();

  // Catch up at once with what this tab has shown, or else up to the viewer's last ask.
  const { events, player } = table.view;
  const lastAsk = events.findLastIndex((event) => event.type === "asked" && event.player === player);
  const past = Math.min(events.length, tab.get(bookmark()) ?? lastAsk + 1);
  pace.skipping = true;
  for (shown = 0; shown < past; shown++) {
    story.add(events[shown], table.story[shown]);
    await animate(board, events[shown]);
  }
}

async function actOut() {
  pace.skipping = Boolean(failure);
  $("#skip").hidden = false;
  for (const event of table.view.events.slice(shown)) {
    tell(story.add(event, table.story[shown]));
    await animate(board, event);
    if (event.type === "game_started") await closed($("#players")); // The deal waits for the invitations.
    tab.set(bookmark(), ++shown);
  }
  if (document.activeElement === $("#skip")) focusPrompt();
  $("#skip").hidden = true;
}

const bookmark = () => `${token} ${table.rematches}`;

const takeSeatBack = () => request("seat", { seat: table.view.player, level: null });

async function playAgain(version) {
  const wasFirst = await request("rematch", { version });
  if (!wasFirst) await takeSeatBack();
}

/** A request names the version that it was offered for. Returns false if that is out of date. */
async function request(route, body) {
  const error = await send(route, body).then(stopComplaining, (error) => error);
  const isLate = error?.status === 409; // A friend, or another tab, got there first.
  if (error && !isLate) {
    complain(error);
    offered = null;
  }
  look();
  return !isLate;
}
