// An ask is two taps: a card, and then a player. Where asks name a card it is three, with
// the missing card in between. In a matching deck, that one has to be found among wrong ones.

import { $, el } from "../draw.js";
import { t } from "../words.js";
import { cardAsked, cardName, isMatching, numberedFace, rankOf, suitOf, wanted } from "./cards.js";
import { facesToPickFrom } from "./matching.js";
import { tell } from "./talk.js";

export function offerAsks(board, view, finish) {
  const hand = board.hand.map((card, i) => ({ card, rank: rankOf(card), button: $("#hand").children[i] }));
  const players = view.askable_players.map((seat) => board.seats[seat].button);
  const isAskable = ({ rank }) => view.askable_ranks.includes(rank);
  const suitsOf = (rank) => [...new Set(view.legal_actions.filter((ask) => ask.rank === rank).map((ask) => ask.suit))].filter(Boolean);
  let held, suit; // The one of `hand` that is picked, and the suit of the missing card.
  let hint;

  const isReady = () => Boolean(held && (suit || !suitsOf(held.rank).length));
  /** Cards of a rank rise together. In a matching deck, that would show which ones match. */
  const isPicked = (each) => (isMatching() ? each === held : each.rank === held?.rank);
  const nameOf = ({ card, rank }) => (isMatching() ? cardName(card) : wanted({ rank }));

  /** A card keeps its faces for the whole move. Or picking it twice would show which face stayed. */
  function facesFor(each) {
    const { rank } = each;
    if (isMatching()) return (each.faces ??= facesToPickFrom(rank, suitsOf(rank), view));
    return suitsOf(rank).map((suit) => cardAsked({ rank, suit }));
  }

  function choose(newHeld, newSuit) {
    [held, suit] = [newHeld, newSuit];
    const faces = held ? facesFor(held) : [];
    if (faces.length === 1) suit = suitOf(faces[0]);
    if (held && (held.rank !== hint?.action.rank || (suit && suit !== hint.action.suit))) hint = null;

    const hinted = hand.filter(({ rank }) => rank === hint?.action.rank).slice(0, isMatching() ? 1 : undefined);
    for (const each of hand) {
      each.button.ariaPressed = isPicked(each);
      each.button.classList.toggle("hinted", hinted.includes(each));
    }
    players.forEach((player, i) => player.classList.toggle("hinted", view.askable_players[i] === hint?.action.target));
    $("#missing").replaceChildren(...faces.map(missingCard));
    $("#felt").classList.toggle("choosing", isReady());
    $("#talk").classList.toggle("hinting", Boolean(hint));
    tell(hint?.brief ?? nextStep());
  }

  function nextStep() {
    if (isReady()) return t("pick_player", { what: wanted({ rank: held.rank, suit }) });
    if (held) return t(isMatching() ? "pick_match" : "pick_missing", { what: nameOf(held) });
    return hand.every(isAskable) ? t("pick_card") : `${t("pick_card")} ${t("why_grey")}`;
  }

  function focusNext() {
    const next = isReady() ? players : [...$("#missing").children];
    (next.find((each) => each.matches(".hinted")) ?? next[0] ?? (held ? null : $("#hand .hinted")))?.focus();
  }

  function missingCard(card) {
    const isRight = rankOf(card) === held.rank;
    const isChosen = isRight && suitOf(card) === suit;
    const className = hint && card === cardAsked(hint.action) ? "hinted" : "";
    const onclick = () => {
      if (!isRight) return pickWrong(card);
      choose(held, isChosen ? undefined : suitOf(card));
      focusNext();
    };
    const ariaDisabled = held.tried?.includes(card) ?? false;
    return el("button", { className, onclick, ariaDisabled, ariaLabel: cardName(card), ariaPressed: isChosen }, numberedFace(card));
  }

  /** Nothing is sent, so a wrong pick costs nothing and nobody else sees it. */
  function pickWrong(card) {
    (held.tried ??= []).push(card);
    choose(held);
    tell(t("wrong_match", { wrong: cardName(card), what: nameOf(held) }));
    $("#missing").children[held.faces.indexOf(card)].focus();
  }

  for (const each of hand) {
    Object.assign(each.button, { disabled: false, ariaDisabled: !isAskable(each) });
    each.button.onclick = () => {
      if (!isAskable(each)) return tell(t("needs_pair", { what: nameOf(each) }));
      choose(isPicked(each) ? undefined : each);
      focusNext();
    };
  }
  players.forEach((player, i) => {
    const target = view.askable_players[i];
    player.disabled = false;
    player.onclick = () => {
      const ask = isReady() ? { rank: held.rank, suit } : target === hint?.action.target && hint.action;
      if (ask) finish({ ...ask, type: "ask", target }, t("asking", { name: board.seats[target].name }));
      else tell(held ? nextStep() : t("card_first"));
    };
  });
  board.hush();
  choose();

  return {
    showHint(answer) {
      hint = answer;
      choose();
      focusNext();
    },
    putBack() {
      held?.button.focus();
      choose();
    },
  };
}
