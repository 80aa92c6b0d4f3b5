// Makes the pieces: elements, cards and avatars. Text is only ever added as text.

export const $ = (selector, within = document) => within.querySelector(selector);

export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const copyOf = (template) => $(template).content.firstElementChild.cloneNode(true);

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const art = (id, transform = "") => svg("use", { href: `art.svg#${id}`, transform });

const CREATURES = ["fish", "crab", "octopus", "turtle", "whale", "starfish"];

export const avatar = (seat) =>
  svg("svg", { class: "avatar", viewBox: "-5 -5 110 110", "aria-hidden": true }, art(CREATURES[seat]));

// A card is its code, such as "10H". These tables are in the order that a hand is shown.
const RANKS = new Map([
  ["A", "ace"], ["2", "two"], ["3", "three"], ["4", "four"], ["5", "five"], ["6", "six"], ["7", "seven"],
  ["8", "eight"], ["9", "nine"], ["10", "ten"], ["J", "jack"], ["Q", "queen"], ["K", "king"],
]);
const SUITS = new Map([["C", "clubs"], ["D", "diamonds"], ["H", "hearts"], ["S", "spades"]]);
const ORDER = [...RANKS.keys()].flatMap((rank) => [...SUITS.keys()].map((suit) => rank + suit));

export const rankOf = (card) => card.slice(0, -1);
const suitOf = (card) => card.at(-1);
export const inOrder = (cards) => ORDER.filter((card) => cards.includes(card));
export const plural = (rank) => (rank === "6" ? "sixes" : `${RANKS.get(rank)}s`);
export const cardName = (card) => `${RANKS.get(rankOf(card))} of ${SUITS.get(suitOf(card))}`;
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

// How far down the pips stand: [in both side columns, in the middle column].
const PIPS = {
  2: [[], [26, 114]],
  3: [[], [26, 70, 114]],
  4: [[26, 114], []],
  5: [[26, 114], [70]],
  6: [[26, 70, 114], []],
  7: [[26, 70, 114], [48]],
  8: [[26, 70, 114], [48, 92]],
  9: [[26, 55, 85, 114], [70]],
  10: [[26, 55, 85, 114], [40.5, 99.5]],
};
const UPSIDE_DOWN = "rotate(180 50 70)";

function picture(rank, suit) {
  if (rank === "A") return [art(suit, "translate(50 70) scale(2.3)")];
  if (rank in PIPS) {
    const pip = (x, y) => art(suit, `translate(${x} ${y}) scale(${y > 70 ? -0.84 : 0.84})`);
    const [sides, middle] = PIPS[rank];
    return [...sides.flatMap((y) => [pip(35, y), pip(65, y)]), ...middle.map((y) => pip(50, y))];
  }
  const frame = svg("rect", { x: 24, y: 13, width: 52, height: 114, rx: 3, fill: "#fdf1d0", stroke: "#d9b45b" });
  return [frame, art(rank), art(rank, UPSIDE_DOWN)];
}

function cardOf(card, ...parts) {
  const colour = "DH".includes(suitOf(card)) ? "red" : "black";
  return svg("svg", { class: `card ${colour}`, viewBox: "0 0 100 140", "aria-hidden": true }, ...parts);
}

function index(card, transform) {
  const squeeze = rankOf(card) === "10" ? { textLength: 21, lengthAdjust: "spacingAndGlyphs" } : {};
  const rank = svg("text", { x: 13, y: 25, ...squeeze }, rankOf(card));
  return svg("g", { transform }, rank, art(suitOf(card), "translate(13 38) scale(.75)"));
}

export const face = (card) =>
  cardOf(card, ...picture(rankOf(card), suitOf(card)), index(card, ""), index(card, UPSIDE_DOWN));

// Too small for pips, so it shows only the corner, enlarged.
export const smallFace = (card) => cardOf(card, index(card, "translate(13.6 -4) scale(2.8)"));

export const back = () => el("span", { className: "card back" });
