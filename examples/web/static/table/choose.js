// The viewer's move: an ask or a reply, with a hint on request. The view says what is legal.

import { send } from "../api.js";
import { complain, showText } from "../dialogs.js";
import { $ } from "../draw.js";
import { t } from "../words.js";
import { offerAsks } from "./ask.js";
import { cardAsked, rankOf } from "./cards.js";
import { button, focusPrompt, offer, tell } from "./talk.js";

/** Offer the view's legal actions, and call `play` with the one chosen. */
export function offerMove(board, table, play) {
  const finish = (action, sentence) => {
    withdrawMove();
    tell(sentence);
    play(action);
  };
  const offered = table.view.pending_ask ? offerReplies(board, table, finish) : offerAsks(board, table, finish);
  const askForHint = async () => {
    const hint = await send("hint").catch(complain);
    if (!hint || $("#hint").onclick !== askForHint) return; // The move has been made meanwhile.
    $("#why").onclick = () => showText(t("hint"), hint.reason);
    offered.showHint(hint);
  };
  Object.assign($("#hint"), { hidden: false, onclick: askForHint });
  $("#felt").onkeydown = (event) => (event.key === "Escape" ? offered.putBack?.() : step(event));
  $("#talk").classList.add("yours");
  focusPrompt();
}

export function withdrawMove() {
  if (document.activeElement.closest("#felt")) focusPrompt();
  $("#felt").onkeydown = null;
  $("#felt").classList.remove("choosing");
  $("#talk").classList.remove("yours", "hinting");
  $("#missing").replaceChildren();
  Object.assign($("#hint"), { hidden: true, onclick: null });
  offer();
  for (const each of $("#felt").querySelectorAll("#hand button, .player")) {
    Object.assign(each, { disabled: true, ariaPressed: null, ariaDisabled: null }).classList.remove("hinted");
  }
}

function offerReplies(board, { view, story }, finish) {
  const ask = view.pending_ask;
  const isAsked = ask.target === board.me;
  const said = story[view.events.findLastIndex(({ type }) => type === (isAsked ? "asked" : "denied"))];
  [...$("#hand").children].forEach((card, i) => {
    card.ariaPressed = ask.suit ? board.hand[i] === cardAsked(ask) : rankOf(board.hand[i]) === ask.rank;
  });
  const words = ({ type }) => t(type === "fish" && !board.hasPond ? "reply_believe" : `reply_${type}`);
  const buttons = view.legal_actions.map((reply) => button(words(reply), () => finish(reply, t("sending")), "primary"));
  offer(...buttons);
  tell(`${said} ${t(isAsked ? "your_answer" : "is_it_true")}`);
  return {
    showHint({ action, brief }) {
      tell(`${said} ${brief}`);
      const hinted = buttons[view.legal_actions.findIndex(({ type }) => type === action.type)];
      hinted.classList.add("hinted");
      hinted.focus();
      $("#talk").classList.add("hinting");
    },
  };
}

/** The arrow keys go round a row of buttons. From elsewhere, they enter it at either end. */
function step({ key, target }) {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!by) return;
  const group = target.closest("#hand, #opponents, #choices, #missing") ?? $("#choices:not(:empty), #hand");
  const row = [...group.querySelectorAll("button:enabled")];
  const from = row.includes(target) ? row.indexOf(target) : Math.min(0, -by);
  row.at((from + by) % row.length)?.focus();
}
