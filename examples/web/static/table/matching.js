// The faces to pick a match from. They depend only on the viewer's hand and the books that
// are down, so they say nothing about where any hidden card is.

import { allRanks, cardAsked } from "./cards.js";

/** How many sets are shown, by how many cards the viewer lacks. That makes four to six faces. */
const SETS_SHOWN = { 1: 4, 2: 3, 3: 2 };

function shuffled(items) {
  const keyed = items.map((item) => [Math.random(), item]);
  return keyed.sort(([a], [b]) => a - b).map(([, item]) => item);
}

/**
 * Return the cards of `rank` in these suits, mixed with wrong ones. A suit is a column of the sheet.
 * Each wrong set shows the same columns, so that an answer is never the only one of its sort.
 */
export function facesToPickFrom(rank, suits, view) {
  const facesOf = (set) => suits.map((suit) => cardAsked({ rank: set, suit }));
  const laid = view.books.flat().map((book) => book.rank);
  // A face that is in the hand or in a book is plainly wrong, so those come last.
  const plainness = (set) => (facesOf(set).some((card) => view.hand.includes(card)) ? 2 : Number(laid.includes(set)));
  const wrong = shuffled(allRanks().filter((set) => set !== rank)).sort((a, b) => plainness(a) - plainness(b));
  return shuffled([rank, ...wrong].slice(0, SETS_SHOWN[suits.length]).flatMap(facesOf));
}
