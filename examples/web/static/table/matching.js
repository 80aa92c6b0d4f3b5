// The faces to pick a match from. They depend only on the viewer's hand and the books that
// are down, so they say nothing about where any hidden card is.

import { allRanks } from "./cards.js";

/** How many sets are shown, by how many cards the viewer lacks. That makes four to six faces. */
const SETS_SHOWN = { 1: 4, 2: 3, 3: 2 };

/** Turn text into a number that looks random. */
function hash(text) {
  let mixed = 0;
  for (const letter of text) {
    mixed = Math.imul(mixed ^ letter.codePointAt(0), 0x9e3779b1);
    mixed ^= mixed >>> 15;
  }
  return mixed;
}

/** The same seed always gives the same order. */
function shuffled(items, seed) {
  const key = (item) => hash(`${JSON.stringify(item)} ${seed}`);
  return items.toSorted((a, b) => key(a) - key(b));
}

/**
 * Return the asks for `rank` in these suits, mixed with wrong ones. A suit is a column of the sheet.
 * Each wrong set shows the same columns, so that an answer is never the only one of its sort.
 *
 * All through one game, a card gets the same wrong faces. Or the face that stayed would be the match.
 * `isSeen` says whether an ask is for a card in the hand or in a book. That is plainly wrong, so it comes last.
 */
export function asksToPickFrom(rank, suits, gameId, isSeen) {
  const asksFor = (set) => suits.map((suit) => ({ rank: set, suit }));
  const others = shuffled(allRanks().filter((set) => set !== rank), `${gameId} ${rank} sets`);
  const seen = others.filter((set) => asksFor(set).some(isSeen));
  const unseen = others.filter((set) => !seen.includes(set));
  const shown = [rank, ...unseen, ...seen].slice(0, SETS_SHOWN[suits.length]);
  return shuffled(shown.flatMap(asksFor), `${gameId} ${rank} places`);
}
