// Acts out the events. They account for every card, so the board ends up matching the view.

import { $, sleep } from "../draw.js";
import { t } from "../words.js";
import { back, face, question, rankPlace } from "./cards.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** While `skipping`, events take no time. */
export const pace = { skipping: false };

const scaled = (ms) => (pace.skipping ? 0 : ms * $("#speed").value);

async function pause(ms) {
  if (scaled(ms)) await sleep(scaled(ms));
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
async function draw(board, { type, player, count, cards }, ms) {
  const flights = [];
  for (let i = 0; i < count; i++) {
    board.changePond(-1);
    const land = () => board.add(player, cards?.[i], type !== "dealt");
    flights.push(fly(cards?.[i], $("#pond"), board.place(player), { ms }).then(land));
    await pause(Math.min(110, 1000 / count));
  }
  await Promise.all(flights);
}

// One scene for each type in gofish.events.
const SCENES = {
  async game_started(board, { deck_size }) {
    board.changePond(deck_size);
    await pause(700);
  },
  dealt: (board, event) => draw(board, event, 380),
  async turn_started(board, { player }) {
    board.hush();
    board.showTurn(player);
    if (player !== board.me) await pause(600);
  },
  async asked(board, { player, target, ...ask }) {
    board.hush();
    if (player === board.me) board.clearFresh();
    board.say(player, question(board.seats[target].name, ask));
    await pause(player === board.me ? 900 : 1700);
  },
  async handed_over(board, { player, asker, cards }) {
    board.say(player, t("say_here"));
    await pause(500);
    for (const card of cards) board.remove(player, card);
    await flyTogether(cards, board.place(player), board.place(asker));
    for (const card of cards) board.add(asker, card);
    await pause(400);
  },
  async denied(board, { player }) {
    board.say(player, t("say_go_fish"), true);
    await pause(1000);
  },
  async challenged(board, { player, target, was_lie, loser, penalty }) {
    board.say(player, t("say_doubt"), true);
    await pause(1200);
    board.say(target, t(was_lie ? "say_caught" : "say_true"));
    board.seats[loser].change({ score: -penalty });
    await pause(1400);
  },
  async drew(board, event) {
    await draw(board, event, 750);
    await pause(event.cards ? 800 : 250);
  },
  async drew_lucky(board, { player, card }) {
    board.hush();
    board.say(player, t("say_lucky"), true);
    await draw(board, { player, count: 1, cards: [card] }, 1200);
    await pause(600);
  },
  async found_pond_empty(board, { player }) {
    if (!board.hasPond) return;
    board.say(player, t("say_empty"));
    await pause(1000);
  },
  async book_laid(board, { player, book }) {
    const seat = board.seats[player];
    board.hush();
    for (const card of book.cards) board.remove(player, card);
    await flyTogether(book.cards, board.place(player), $("#pond"));
    await flyTogether(book.cards, $("#pond"), seat.books);
    seat.lay(book);
    const { book_points, first_out_wins } = board.rules;
    seat.change({ score: first_out_wins ? 0 : (book_points?.[rankPlace(book.rank)] ?? 1) });
  },
  async passed(board, { player }) {
    board.say(player, t("say_pass"));
    await pause(900);
  },
  async resigned(board, { player }) {
    board.hush();
    board.say(player, t("say_resign"));
    await pause(1200);
  },
  async game_ended(board, { outcome }) {
    board.seats.forEach((seat, number) => seat.change({ score: outcome.scores[number] - seat.score }));
    board.hush();
    board.showTurn(null);
    await pause(900);
  },
};

export const animate = (board, event) => SCENES[event.type](board, event);
