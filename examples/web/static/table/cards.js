// The deck's names and faces, as decks.py sends them. A card is its code, such as "10H".

import { $, el, illustrated, images } from "../draw.js";
import { capital, listed, t } from "../words.js";

let kind, ranks, cards;
let hasTwins; // Whether cards that go together can look the same.

export function useDeck(deck) {
  const byCode = (items) => new Map(items.map((item, place) => [item.code, { ...item, place }]));
  kind = deck.kind;
  ranks = byCode(deck.ranks);
  cards = byCode(deck.cards);
  document.body.classList.add(kind === "cards" ? "plain" : "themed");
  hasTwins = new Set(deck.cards.map(({ rank, word }) => `${rank} ${word}`)).size < cards.size;
  for (const { word, picture } of isMatching() ? deck.cards : []) {
    if (picture?.startsWith("data:")) images.set(word, picture);
  }
}

export const isMatching = () => kind === "matching";
export const isPlain = () => kind === "cards";
export const allRanks = () => [...ranks.keys()];
export const rankOf = (card) => cards.get(card).rank;
export const rankPlace = (rank) => ranks.get(rank).place;
export const cardName = (card) => cards.get(card).name;
export const shortName = (card) => cards.get(card).word ?? `${ranks.get(rankOf(card)).label}${cards.get(card).symbol}\ufe0e`;
export const rankName = (rank) => ranks.get(rank).plural ?? ranks.get(rank).name;
export const inOrder = (hand) => hand.toSorted((a, b) => cards.get(a).place - cards.get(b).place);

/** The rank that completes a book with this one. That is itself, unless pairs must add up. */
export const partnerOf = (rank) => ranks.get(rank).partner;

/** The one card that an ask names, if it names one. */
export const cardAsked = ({ rank, suit }) => [...cards.values()].find((card) => card.rank === rank && card.suit === suit)?.code;

/** What an ask is for, to start a sentence. A theme's words stay as they were written. */
export function wanted(ask) {
  const name = ask.suit ? cardName(cardAsked(ask)) : rankName(ask.rank);
  return kind === "cards" ? capital(name) : name;
}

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
  const made = el("span", { className: "tag" }, family, picture(card), el("b", {}, isMatching() && card.picture ? "" : card.word));
  made.style.setProperty("--hue", isMatching() ? 230 : (rank.place * 137) % 360);
  return made;
}

export function face(code) {
  const card = cards.get(code);
  const drawing = el("img", { src: `data:image/svg+xml,${encodeURIComponent(card.face)}`, alt: "", draggable: false });
  return el("span", { className: "card", ariaHidden: true }, drawing, tag(card));
}

/** Where asks name one of several cards that look the same, they go by number. */
export function numberedFace(code) {
  const made = face(code);
  if (kind !== "cards" && hasTwins) {
    $("small", made).textContent = cards.get(code).number;
    made.classList.add("numbered");
  }
  return made;
}

/** A rank with no suit, to choose where pairs add up: its number, or a card with its word. */
export function rankFace(rank) {
  if (isPlain()) return el("span", { className: "card number" }, ranks.get(rank).label);
  return face([...cards.values()].find((card) => card.rank === rank).code);
}

export const back = () => el("span", { className: "card back" });

/** A book shows its rank, its picture or its whole word. If its cards differ, it shows each. */
export function book({ rank, cards: laid }) {
  const { name, label, partner } = ranks.get(rank);
  const first = cards.get(laid[0]);
  const isSum = [...ranks.values()].some((each) => each.partner !== each.code);
  if (isMatching()) return bookOfWords(listed(laid.map(cardName)));
  if (isSum && isPlain()) return bookOfWords(`${label} + ${ranks.get(partner).label}`);
  if (isSum) return bookOfWords(listed([name, ranks.get(partner).name]));
  if (isPlain()) return bookOf(rankName(rank), "book", el("span", {}, label));
  return first.picture ? bookOf(name, "book", picture(first)) : bookOfWords(name);
}

const bookOfWords = (words) => bookOf(words, "book words", ...illustrated(words));

function bookOf(what, className, ...sign) {
  const title = t("book_of", { what });
  return el("span", { className, role: "img", ariaLabel: title, title }, ...sign);
}
