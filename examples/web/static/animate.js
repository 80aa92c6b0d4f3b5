// Acts out the events. They say all that happens, so nothing here knows the rules.

import { $, back, face, plural } from "./draw.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** While `skipping`, events take no time. */
export const pace = { skipping: false };

const scaled = (ms) => (pace.skipping ? 0 : ms * $("#speed").value);

async function pause(ms) {
  if (scaled(ms)) await new Promise((resolve) => setTimeout(resolve, scaled(ms)));
}

/** Send a card across the table. With reduced motion it takes as long, but nothing flies. */
async function fly(card, from, to, { ms = 650, spread = 0 } = {}) {
  if (!scaled(ms) || reducedMotion.matches) return pause(ms);
  const at = (place) => {
    const { x, y, width, height } = place.getBoundingClientRect();
    return `translate(${x + width / 2 + spread * 24}px, ${y + height / 2}px)`;
  };
  const flyer = document.body.appendChild(card ? face(card) : back());
  flyer.classList.add("flying");
  flyer.animate(
    { transform: [`${at(from)} rotate(-14deg) scale(.8)`, `${at(to)} rotate(${spread * 8}deg)`] },
    { duration: scaled(ms * 0.8), easing: "ease-in-out", fill: "forwards" },
  );
  await pause(ms);
  flyer.remove();
}

const flyTogether = (cards, from, to) =>
  Promise.all(cards.map((card, i) => fly(card, from, to, { ms: 1000, spread: i - (cards.length - 1) / 2 })));

/** Take cards from the pond, each setting off before the last has landed. */
async function draw(board, { player, count, cards }, ms) {
  const flights = [];
  for (let i = 0; i < count; i++) {
    board.takeFromPond();
    flights.push(fly(cards?.[i], $("#pond"), board.place(player), { ms }).then(() => board.add(player, cards?.[i])));
    await pause(110);
  }
  await Promise.all(flights);
}

// One scene for each type in gofish.events.
const SCENES = {
  async game_started(board, { deck_size }) {
    board.fillPond(deck_size);
    await pause(700);
  },
  dealt: (board, event) => draw(board, event, 380),
  async turn_started(board, { player }) {
    board.hush();
    board.showTurn(player);
    board.markFresh(null);
    if (player !== board.me) await pause(600);
  },
  async asked(board, { player, target, rank }) {
    board.hush();
    board.seats[player].say(`${board.seats[target].name}, do you have any ${plural(rank)}?`);
    await pause(player === board.me ? 900 : 1700);
  },
  async handed_over(board, { player, asker, cards }) {
    board.seats[player].say("Here you go!");
    await pause(500);
    for (const card of cards) board.remove(player, card);
    await flyTogether(cards, board.place(player), board.place(asker));
    for (const card of cards) board.add(asker, card);
    await pause(400);
  },
  async denied(board, { player }) {
    board.seats[player].say("Go fish!", true);
    await pause(1000);
  },
  async challenged(board, { player, target, was_lie, loser, penalty }) {
    board.seats[player].say("I don’t believe you!", true);
    await pause(1200);
    board.seats[target].say(was_lie ? "Oops, you caught me!" : "But it’s true!");
    board.seats[loser].change({ score: -penalty });
    await pause(1400);
  },
  async drew(board, event) {
    await draw(board, event, 750);
    await pause(event.cards ? 800 : 250);
  },
  async drew_lucky(board, { player, card }) {
    board.hush();
    board.seats[player].say("I fished my wish!", true);
    await draw(board, { player, count: 1, cards: [card] }, 1200);
    await pause(600);
  },
  async found_pond_empty(board, { player }) {
    board.seats[player].say("The pond is empty!");
    await pause(1000);
  },
  async book_laid(board, { player, book }) {
    const seat = board.seats[player];
    board.hush();
    for (const card of book.cards) board.remove(player, card);
    await flyTogether(book.cards, board.place(player), $("#pond"));
    await flyTogether(book.cards, $("#pond"), seat.books);
    seat.lay(book);
    seat.change({ score: +1 });
  },
  async passed(board, { player }) {
    board.seats[player].say("I pass.");
    await pause(900);
  },
  async game_ended(board) {
    board.hush();
    board.showTurn(null);
    await pause(900);
  },
};

export const animate = (board, event) => SCENES[event.type](board, event);
