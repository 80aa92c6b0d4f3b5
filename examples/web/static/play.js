// Follows one seat: fetch its view, act out the new events, offer the move, and repeat.

import { animate, pace } from "./animate.js";
import { complain, send, stopComplaining, token } from "./api.js";
import { announce, Board, prompt } from "./board.js";
import { offerMove, withdrawMove } from "./choose.js";
import { closed, describeRules, fillInvites, showResult } from "./dialogs.js";
import { $, el } from "./draw.js";

const POLL_MS = 500;

let table; // What the server last sent: see Table.seen_from in tables.py.
let board;
let shown = 0; // How many of its events the board shows.
let seen; // The version not to fetch again.
let wake = () => {};

export async function sitDown() {
  const first = await send("table");
  localStorage.lastSeat = token;
  $("#speed").value = localStorage.speed ?? 1;
  $("#speed").onchange = () => (localStorage.speed = $("#speed").value);
  $("#show-log").onclick = ({ target }) => {
    target.ariaExpanded = target.ariaExpanded !== "true";
    scrollLog();
  };
  $("#rematch").onclick = () => request("rematch");
  $("#game").hidden = false;
  $("#house-rules").textContent = describeRules(first.view.rules);
  fillInvites(first.invites);
  if (first.invites.length && sessionStorage.justSetUp === token) $("#invites").showModal();
  delete sessionStorage.justSetUp;
  follow(first);
}

async function follow(news) {
  for (;;) {
    if (news) await show(news);
    await new Promise((resolve) => {
      wake = resolve;
      setTimeout(resolve, POLL_MS);
    });
    news = await persist(() => send(`table?seen=${seen}`));
  }
}

/** Keep trying, for as long as the server is away. */
async function persist(attempt) {
  for (let failed = false; ; failed = true) {
    try {
      const answer = await attempt();
      if (failed) stopComplaining();
      return answer;
    } catch (error) {
      complain(error);
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }
}

async function request(path, body) {
  await send(path, { version: table.version, ...body }).catch((error) => {
    if (error.status === 409) return; // A friend or another tab got there first.
    complain(error);
    seen = ""; // Fetch the same view, and so offer the move again.
  });
  wake();
}

async function show(news) {
  const { view, story } = news;
  if (news.rematches !== table?.rematches) {
    await closed($("#result")); // A friend's rematch waits until the result has been read.
    board = new Board(news.seats, view.player);
    shown = 0;
  }
  table = news;
  seen = news.version;
  withdrawMove();

  pace.skipping = true;
  for (const past = alreadySeen(table); shown < past; shown++) {
    board.log(view.events[shown], story[shown]);
    await animate(board, view.events[shown]);
  }
  pace.skipping = false;
  scrollLog();

  $("#choices").append(el("button", { onclick: () => (pace.skipping = true) }, "Skip"));
  for (; shown < view.events.length; shown++) {
    $("#prompt").textContent = story[shown];
    announce(story[shown]);
    board.log(view.events[shown], story[shown]);
    if (!pace.skipping) requestAnimationFrame(scrollLog);
    await animate(board, view.events[shown]);
    await closed($("#invites"));
    sessionStorage[bookmark(table)] = shown + 1;
  }
  scrollLog();

  if (view.is_over) {
    prompt(story.at(-1), el("button", { onclick: () => showResult(table) }, "Play again…"));
    showResult(table);
  } else if (view.legal_actions.length) {
    offerMove(board, view, (action) => request("move", { action }));
  } else {
    prompt(`Waiting for ${table.seats[view.current_player].name}…`);
  }
  $("#game").dataset.version = table.version;
}

const bookmark = ({ rematches }) => `${token} ${rematches}`;

/** How many events need no acting out: those this tab has shown, or else up to our last ask. */
function alreadySeen(news) {
  const { events, player } = news.view;
  const lastAsk = events.findLastIndex((event) => event.type === "asked" && event.player === player);
  return Math.min(events.length, sessionStorage[bookmark(news)] ?? lastAsk + 1);
}

function scrollLog() {
  $("#log").scrollTop = $("#log").scrollHeight;
}
