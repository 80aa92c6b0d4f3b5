// An ask is two taps: a card, and then a player. Some games need a third tap in between, to
// choose a missing card, a match or a number: see wants.js.

import { $ } from "../draw.js";
import { t } from "../words.js";
import { isMatching, wanted } from "./cards.js";
import { tell } from "./talk.js";
import { choiceButton, heldName, wantsOf, whichOne, whyWrong } from "./wants.js";

const isSame = (a, b) => a.rank === b.rank && a.suit === b.suit;

export function offerAsks(board, table, finish) {
  const { view } = table;
  const players = view.askable_players.map((seat) => board.seats[seat].button);
  // Each card's `rank` is the one that it asks for, and `tried` has its wrong choices so far.
  const hand = board.hand.map((card, i) => ({ card, button: $("#hand").children[i], tried: [], ...wantsOf(card, table) }));
  const isAskable = ({ rank }) => view.askable_ranks.includes(rank);
  let held; // The one of `hand` that is picked.
  let chosen; // The rank and the suit to ask for, once they are known.
  let hint;

  /** Cards of a rank rise together. In a matching deck, that would show which ones match. */
  const isPicked = (each) => (isMatching() ? each === held : each.rank === held?.rank);

  function pick(card) {
    held = card;
    chosen = undefined;
    if (held?.choices.length === 0) chosen = { rank: held.rank, suit: null };
    if (held?.choices.length === 1) chosen = held.choices[0];
    show();
  }

  function choose(choice) {
    if (choice.rank === held.rank) {
      chosen = choice === chosen ? undefined : choice;
      show();
      focusNext();
      return;
    }
    // Nothing is sent, so a wrong choice costs nothing and nobody else sees it.
    held.tried.push(choice);
    chosen = undefined;
    show();
    tell(whyWrong(held.card, choice, view.rules));
    $("#missing").children[held.choices.indexOf(choice)].focus();
  }

  const followsHint = () => (!held || held.rank === hint.action.rank) && (!chosen || isSame(chosen, hint.action));

  function show() {
    if (hint && !followsHint()) hint = null;
    const suggested = hand.filter(({ rank }) => rank === hint?.action.rank);
    const hinted = isMatching() ? suggested.slice(0, 1) : suggested;
    for (const each of hand) {
      each.button.ariaPressed = isPicked(each);
      each.button.classList.toggle("hinted", hinted.includes(each));
    }
    players.forEach((player, i) => player.classList.toggle("hinted", view.askable_players[i] === hint?.action.target));
    $("#missing").replaceChildren(...(held?.choices ?? []).map(buttonFor));
    $("#felt").classList.toggle("choosing", Boolean(chosen));
    $("#talk").classList.toggle("hinting", Boolean(hint));
    tell(hint?.brief ?? nextStep());
  }

  function buttonFor(choice) {
    const button = choiceButton(choice);
    button.ariaPressed = choice === chosen;
    button.ariaDisabled = held.tried.includes(choice);
    button.classList.toggle("hinted", Boolean(hint) && isSame(choice, hint.action));
    button.onclick = () => choose(choice);
    return button;
  }

  function nextStep() {
    if (chosen) return t("pick_player", { what: wanted(chosen) });
    if (held) return whichOne(held.card, view.rules);
    return hand.every(isAskable) ? t("pick_card") : `${t("pick_card")} ${t("why_grey")}`;
  }

  function focusNext() {
    if (!held) return $("#hand .hinted")?.focus();
    const next = chosen ? players : [...$("#missing").children];
    (next.find((each) => each.matches(".hinted")) ?? next[0]).focus();
  }

  function ask(target) {
    const isHinted = target === hint?.action.target;
    const what = chosen ?? (isHinted ? hint.action : null);
    if (!what) return tell(held ? nextStep() : t("card_first"));
    finish({ type: "ask", target, rank: what.rank, suit: what.suit }, t("asking", { name: board.seats[target].name }));
  }

  for (const each of hand) {
    each.button.disabled = false;
    each.button.ariaDisabled = !isAskable(each);
    each.button.onclick = () => {
      if (!isAskable(each)) return tell(t("needs_pair", { what: heldName(each.card) }));
      pick(isPicked(each) ? undefined : each);
      focusNext();
    };
  }
  players.forEach((player, i) => {
    player.disabled = false;
    player.onclick = () => ask(view.askable_players[i]);
  });
  board.hush();
  pick();

  return {
    showHint(answer) {
      hint = answer;
      pick();
      focusNext();
    },
    putBack() {
      held?.button.focus();
      pick();
    },
  };
}
