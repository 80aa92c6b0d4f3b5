// The viewer's move. The view says what is legal. An ask is two taps, a card and then a
// player; or three where it names a card, with the missing card in between.

import { complain, send } from "../api.js";
import { $, el } from "../draw.js";
import { t } from "../words.js";
import { cardAsked, cardName, numberedFace, wanted } from "./cards.js";
import { button, focusPrompt, offer, tell } from "./talk.js";

/** Offer the view's legal actions, and call `play` with the one chosen. */
export function offerMove(board, table, play) {
  const finish = (action, sentence) => {
    withdrawMove();
    tell(sentence);
    play(action);
  };
  const offered = table.view.pending_ask ? offerReplies(board, table, finish) : offerAsks(board, table.view, finish);
  const hint = $("#hint");
  const askForHint = async () => {
    const answer = await send("hint").catch(complain);
    if (answer && hint.onclick === askForHint) offered.showHint(answer); // Unless the move is made.
  };
  Object.assign(hint, { hidden: false, onclick: askForHint });
  $("#felt").onkeydown = (event) => (event.key === "Escape" ? offered.putBack?.() : step(event));
  $("#talk").classList.add("yours");
  focusPrompt();
}

export function withdrawMove() {
  if (document.activeElement.closest("#felt")) focusPrompt();
  $("#felt").onkeydown = null;
  $("#felt").classList.remove("choosing");
  $("#talk").classList.remove("yours");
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
    card.ariaPressed = ask.suit ? board.hand[i] === cardAsked(ask) : card.value === ask.rank;
  });
  offer(...view.legal_actions.map((reply) => button(t(`reply_${reply.type}`), () => finish(reply, t("sending")), "primary")));
  tell(`${said} ${t(isAsked ? "your_answer" : "is_it_true")}`);
  return { showHint: ({ reason }) => tell(reason) };
}

function offerAsks(board, view, finish) {
  const cards = [...$("#hand").children];
  const players = view.askable_players.map((seat) => board.seats[seat].button);
  const isAskable = (card) => view.askable_ranks.includes(card.value);
  const suitsOf = (rank) => [...new Set(view.legal_actions.filter((ask) => ask.rank === rank).map((ask) => ask.suit))];
  let chosen = {}; // The rank, and perhaps the suit, picked so far.
  let hint = null;

  const isReady = () => chosen.rank && suitsOf(chosen.rank).includes(chosen.suit);

  function choose(picked) {
    chosen = picked;
    if (hint && Object.entries(chosen).some(([part, value]) => hint.action[part] !== value)) hint = null;
    const suits = suitsOf(chosen.rank).filter(Boolean);
    if (suits.length === 1) chosen.suit = suits[0];
    for (const card of cards) {
      card.ariaPressed = card.value === chosen.rank;
      card.classList.toggle("hinted", card.value === hint?.action.rank);
    }
    players.forEach((player, i) => player.classList.toggle("hinted", view.askable_players[i] === hint?.action.target));
    $("#missing").replaceChildren(...suits.map(missingCard));
    $("#felt").classList.toggle("choosing", Boolean(isReady()));
    tell(hint?.reason ?? nextStep());
  }

  function nextStep() {
    if (isReady()) return t("pick_player", { what: wanted(chosen) });
    if (chosen.rank) return t("pick_missing", { what: wanted(chosen) });
    return cards.every(isAskable) ? t("pick_card") : `${t("pick_card")} ${t("why_grey")}`;
  }

  function focusNext() {
    const next = isReady() ? players : [...$("#missing").children];
    const inHand = cards.find((card) => card.value === hint?.action.rank);
    (next.find((each) => each.matches(".hinted")) ?? next[0] ?? inHand)?.focus();
  }

  function missingCard(suit) {
    const { rank } = chosen;
    const card = cardAsked({ rank, suit });
    const className = suit === hint?.action.suit ? "hinted" : "";
    const onclick = () => {
      choose(suit === chosen.suit ? { rank } : { rank, suit });
      focusNext();
    };
    return el("button", { className, onclick, ariaLabel: cardName(card), ariaPressed: suit === chosen.suit }, numberedFace(card));
  }

  for (const card of cards) {
    Object.assign(card, { disabled: false, ariaDisabled: !isAskable(card) });
    card.onclick = () => {
      if (!isAskable(card)) return tell(t("needs_pair", { what: wanted({ rank: card.value }) }));
      choose(card.value === chosen.rank ? {} : { rank: card.value });
      focusNext();
    };
  }
  players.forEach((player, i) => {
    const target = view.askable_players[i];
    player.disabled = false;
    player.onclick = () => {
      const ask = isReady() ? chosen : target === hint?.action.target && hint.action;
      if (ask) finish({ ...ask, type: "ask", target }, t("asking", { name: board.seats[target].name }));
      else tell(chosen.rank ? nextStep() : t("card_first"));
    };
  });
  board.hush();
  choose({});

  return {
    showHint(answer) {
      hint = answer;
      choose({});
      focusNext();
    },
    putBack() {
      cards.find((card) => card.value === chosen.rank)?.focus();
      choose({});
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
