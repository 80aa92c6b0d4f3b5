// The viewer's move: a card and then a player, or a reply. The view says what is legal.

import { complain, send } from "./api.js";
import { announce, prompt } from "./board.js";
import { $, el, plural } from "./draw.js";

const REPLIES = { give: "Hand them over", deny: "Say “Go fish!”", fish: "Go fishing", challenge: "That’s a fib!" };

/** Offer the view's legal actions, and call `play` with the one chosen. */
export function offerMove(board, view, play) {
  const cards = [...$("#hand").children];
  const players = view.askable_players.map((seat) => board.seats[seat].button);
  const replies = view.legal_actions
    .filter((action) => action.type in REPLIES)
    .map((action) => el("button", { className: "primary", onclick: () => finish(action) }, REPLIES[action.type]));
  const hint = el("button", { onclick: () => send("hint").then(showHint, complain) }, "Hint");
  let rank = null;

  function tell(sentence) {
    $("#prompt").textContent = sentence;
    announce(sentence);
  }

  function mark(marked) {
    for (const card of cards) card.ariaPressed = card.value === marked;
  }

  function pick(picked, sentence) {
    rank = picked;
    mark(rank);
    board.hush();
    $("#felt").classList.toggle("choosing", rank !== null);
    for (const player of players) player.classList.remove("hinted");
    tell(sentence ?? (rank ? `Who do you want to ask for ${plural(rank)}?` : "Your turn! Pick a card."));
  }

  function showHint({ action, reason }) {
    if (!hint.isConnected) return; // The move was made while the hint was on its way.
    if (action.type !== "ask") return tell(reason);
    pick(action.rank, reason);
    board.seats[action.target].button.classList.add("hinted");
    board.seats[action.target].button.focus();
  }

  function finish(action) {
    withdrawMove();
    play(action);
  }

  for (const card of cards) {
    card.disabled = !view.askable_ranks.includes(card.value);
    card.onclick = () => {
      pick(card.value);
      players[0].focus({ preventScroll: true });
    };
  }
  players.forEach((player, i) => {
    player.disabled = false;
    player.onclick = () =>
      rank ? finish({ type: "ask", target: view.askable_players[i], rank }) : tell("Pick one of your cards first.");
  });
  $("#felt").onkeydown = ({ key, target }) => {
    const group = target.closest("#hand, #opponents, #choices") ?? $(replies.length ? "#choices" : "#hand");
    const row = [...group.querySelectorAll("button:enabled")];
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step) row.at((row.indexOf(target) + step) % row.length)?.focus();
    if (key === "Escape" && rank) {
      cards.find((card) => card.value === rank).focus();
      pick(null);
    }
  };

  $("#talk").classList.add("yours");
  board.markFresh(null);
  prompt("", ...replies, hint);
  const ask = view.pending_ask;
  if (!ask) {
    pick(null);
  } else {
    mark(ask.rank);
    const [asker, asked] = [view.turn_player, ask.target].map((seat) => board.seats[seat].name);
    tell(ask.target === board.me ? `${asker} wants your ${plural(ask.rank)}.` : `${asked} says “Go fish!” Is it true?`);
  }
  // Take the focus, unless the player is busy with the speed, the log or a dialog.
  if (!document.activeElement.closest("header, aside, dialog[open]")) $("#prompt").focus({ preventScroll: true });
}

export function withdrawMove() {
  if (document.activeElement.closest("#felt")) $("#prompt").focus({ preventScroll: true });
  $("#felt").onkeydown = null;
  $("#felt").classList.remove("choosing");
  $("#talk").classList.remove("yours");
  $("#choices").replaceChildren();
  for (const button of $("#felt").querySelectorAll("button")) {
    Object.assign(button, { disabled: true, ariaPressed: null }).classList.remove("hinted");
  }
}
