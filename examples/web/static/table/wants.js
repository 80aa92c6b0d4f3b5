// What a card in the hand lets the viewer ask for, and how that choice is offered.

import { el } from "../draw.js";
import { t } from "../words.js";
import { allRanks, cardAsked, cardName, isMatching, isPlain, numberedFace, partnerOf, rankFace, rankName, rankOf, wanted } from "./cards.js";
import { asksToPickFrom } from "./matching.js";

/**
 * Return the `rank` to ask for with a card, and the `choices` to offer, each with a rank and a suit.
 * With no choices, the rank is all there is to say. A choice of any other rank is wrong.
 */
export function wantsOf(card, { id, rematches, view }) {
  const rank = partnerOf(rankOf(card));
  const suits = [...new Set(view.legal_actions.filter((ask) => ask.rank === rank).map((ask) => ask.suit))];
  const isSum = view.rules.pair_sum !== null;
  const gameId = `${id} ${rematches}`;

  if (isSum && isPlain()) return { rank, choices: allRanks().map((each) => ({ rank: each, suit: null })) };
  if (isSum) return { rank, choices: asksToPickFrom(rank, [null], gameId, () => false) };
  if (isMatching()) {
    const seen = [...view.hand, ...view.books.flat().flatMap((book) => book.cards)];
    return { rank, choices: asksToPickFrom(rank, suits, gameId, (ask) => seen.includes(cardAsked(ask))) };
  }
  return { rank, choices: suits.filter(Boolean).map((suit) => ({ rank, suit })) };
}

const nameOf = (choice) => (choice.suit ? cardName(cardAsked(choice)) : rankName(choice.rank));

export function choiceButton(choice) {
  const drawn = choice.suit ? numberedFace(cardAsked(choice)) : rankFace(choice.rank);
  return el("button", { ariaLabel: nameOf(choice) }, drawn);
}

/** What to call a card in the hand. A matching deck's ranks have no names. */
export const heldName = (card) => (isMatching() ? cardName(card) : wanted({ rank: rankOf(card) }));

/** The question that goes with a card's choices. */
export function whichOne(card, { pair_sum }) {
  const what = heldName(card);
  if (pair_sum && isPlain()) return t("pick_number", { what, total: pair_sum });
  return t(pair_sum || isMatching() ? "pick_match" : "pick_missing", { what });
}

export function whyWrong(card, choice, { pair_sum }) {
  const holes = { what: heldName(card), wrong: nameOf(choice), total: pair_sum };
  return t(pair_sum && isPlain() ? "wrong_number" : "wrong_match", holes);
}
