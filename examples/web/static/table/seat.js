// One player's place: the name, how many cards, the score and the books.

import { $, avatar, copyOf, el } from "../draw.js";
import { t } from "../words.js";
import { back, book } from "./cards.js";

const MOST_BACKS = 10;
const SIGNS = { unopened: "✉️", away: "💤", stand_in: "🤖", resigned: "🏳️" };

/** What is worth saying about who plays a seat, as a key of the page's words. */
export function statusOf({ seats, view }, number) {
  const { level, presence } = seats[number];
  if (view.resigned.includes(number)) return "resigned";
  if (level) return presence ? "stand_in" : `level_${level}`;
  return number === view.player ? "thats_you" : presence;
}

export class Seat {
  held = 0;
  score = 0;

  constructor(name, number, isMe) {
    this.name = name;
    this.element = copyOf("#seat");
    this.element.ariaLabel = isMe ? t("you_are", { name }) : name;
    this.button = $(".player", this.element);
    this.button.prepend(avatar(number));
    this.books = $(".books", this.element);
    $(".name", this.element).textContent = name;
    this.change({});
  }

  change({ held = 0, score = 0 }) {
    this.held += held;
    this.score += score;
    const backs = Array.from({ length: Math.min(this.held, MOST_BACKS) }, () => el("i", {}, back()));
    $(".held", this.element).replaceChildren(...backs, el("b", {}, this.held));
    $(".score", this.element).textContent = `★${this.score}`;
    const counts = [t("cards", { count: this.held }), t("points", { count: this.score })];
    this.button.ariaLabel = `${this.element.ariaLabel}: ${counts.join(", ")}`;
  }

  lay(laid) {
    this.books.append(book(laid));
  }

  /** Show who is playing the seat, and how many games it has won. */
  describe(status, wins) {
    const sign = (text, label) => el("span", { role: "img", ariaLabel: label, title: label }, text);
    const signs = [wins && sign(`🏆${wins}`, t("wins", { count: wins })), SIGNS[status] && sign(SIGNS[status], t(status))];
    $(".signs", this.element).replaceChildren(...signs.filter(Boolean));
    this.button.title = t(status);
  }
}
