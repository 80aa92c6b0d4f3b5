// The deck's names and faces, as decks.py sends them. A card is its code, such as "10H".

import { $, el } from "../draw.js";
import { capital, t } from "../words.js";

let kind, ranks, cards;

export function useDeck(deck) {
  const byCode = (items) => new Map(items.map((item, place) => [item.code, { ...item, place }]));
  [kind, ranks, cards] = [deck.kind, byCode(deck.ranks), byCode(deck.cards)];
  document.body.classList.add(kind === "cards" ? "plain" : "themed");
}

export const rankOf = (card) => cards.get(card).rank;
export const rankPlace = (rank) => ranks.get(rank).place;
export const cardName = (card) => cards.get(card).name;
export const shortName = (card) => cards.get(card).word ?? `${ranks.get(rankOf(card)).label}${cards.get(card).symbol}\ufe0e`;
export const rankName = (rank) => ranks.get(rank).plural ?? ranks.get(rank).name;
export const inOrder = (hand) => hand.toSorted((a, b) => cards.get(a).place - cards.get(b).place);

/** The one card that an ask names, if it names one. */
export const cardAsked = ({ rank, suit }) => [...cards.values()].find((card) => card.rank === rank && card.suit === suit)?.code;

export const wanted = (ask) => capital(ask.suit ? cardName(cardAsked(ask)) : rankName(ask.rank));

/** An ask as it is spoken. A theme's words are quoted, as nothing is known of their grammar. */
export function question(name, ask) {
  if (ask.suit) return t(kind === "cards" ? "ask_card" : "ask_word", { name, what: cardName(cardAsked(ask)) });
  return t(ranks.get(ask.rank).plural ? "ask_rank" : "ask_word", { name, what: rankName(ask.rank) });
}

function picture({ picture }) {
  return picture?.startsWith("data:") ? el("img", { src: picture, alt: "" }) : el("i", {}, picture ?? "");
}

/** A card's gist, in letters that stay readable when it is small or half covered. */
function tag(card) {
  const rank = ranks.get(card.rank);
  if (kind === "cards") return el("span", { className: `tag ${card.suit}` }, el("b", {}, rank.label), `${card.symbol}\ufe0e`);
  const family = el("small", {}, kind === "families" ? rank.name : "");
  const made = el("span", { className: "tag" }, family, picture(card), el("b", {}, card.word));
  made.style.setProperty("--hue", (rank.place * 137) % 360);
  return made;
}

export function face(code) {
  const card = cards.get(code);
  const drawing = el("img", { src: `data:image/svg+xml,${encodeURIComponent(card.face)}`, alt: "", draggable: false });
  return el("span", { className: "card", ariaHidden: true }, drawing, tag(card));
}

/** Where asks name one of a word's cards, they go by number. */
export function numberedFace(code) {
  const made = face(code);
  if (kind === "words") $("small", made).textContent = (cards.get(code).place % (cards.size / ranks.size)) + 1;
  return made;
}

export const back = () => el("span", { className: "card back" });

export function book({ rank, cards: [first] }) {
  const [card, { name, label }] = [cards.get(first), ranks.get(rank)];
  const sign = kind === "cards" ? label : card.picture ? picture(card) : [...name].slice(0, 2).join("");
  const title = t("book_of", { what: rankName(rank) });
  return el("span", { className: "book", role: "img", ariaLabel: title, title }, sign);
}
