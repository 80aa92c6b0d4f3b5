// The table as it is drawn: seats, hands, books, bubbles, the pond and the log.

import { $, avatar, back, cardName, copyOf, count, el, face, inOrder, plural, rankOf, smallFace } from "./draw.js";

export class Board {
  /** Lay an empty table, with the others in clockwise order from the viewer's left. */
  constructor(players, me) {
    this.me = me;
    this.hand = [];
    this.seats = players.map((player, number) => new Seat(player, number, number === me));
    const clockwise = [...this.seats.slice(me + 1), ...this.seats.slice(0, me)];
    $("#opponents").replaceChildren(...clockwise.map((seat) => seat.element));
    $("#me").replaceChildren(this.seats[me].element);
    for (const part of ["#hand", "#log", "#pond-cards"]) $(part).replaceChildren();
  }

  /** Where a seat's cards fly from and to. */
  place(seat) {
    return seat === this.me ? $("#hand") : $(".held", this.seats[seat].element);
  }

  fillPond(size) {
    $("#pond-cards").replaceChildren(...Array.from({ length: size }, (_, i) => floatingCard(i)));
    this.countPond();
  }

  takeFromPond() {
    $("#pond-cards").lastChild.remove();
    this.countPond();
  }

  countPond() {
    $("#pond-count").textContent = `Pond: ${$("#pond-cards").children.length || "empty"}`;
  }

  /** `card` is undefined if it came face down to someone else. */
  add(seat, card) {
    this.seats[seat].change({ held: +1 });
    if (seat !== this.me) return;
    this.hand = inOrder([...this.hand, card]);
    const button = el("button", { value: rankOf(card), ariaLabel: cardName(card), disabled: true }, face(card));
    $("#hand").insertBefore(button, $("#hand").children[this.hand.indexOf(card)]);
    this.markFresh(button);
    this.fitHand();
  }

  remove(seat, card) {
    this.seats[seat].change({ held: -1 });
    if (seat !== this.me) return;
    $("#hand").children[this.hand.indexOf(card)].remove();
    this.hand = this.hand.filter((kept) => kept !== card);
    this.fitHand();
  }

  markFresh(button) {
    for (const each of $("#hand").children) each.classList.toggle("fresh", each === button);
  }

  fitHand() {
    const evenRows = (most) => Math.ceil(this.hand.length / Math.ceil(this.hand.length / most)) || 1;
    $("#hand").style.setProperty("--narrow", evenRows(10));
    $("#hand").style.setProperty("--wide", evenRows(20));
  }

  showTurn(turn) {
    this.seats.forEach((seat, number) => seat.element.classList.toggle("turn", number === turn));
  }

  hush() {
    for (const seat of this.seats) seat.say("");
  }

  log(event, sentence) {
    const picture = event.type === "turn_started" ? [avatar(event.player)] : [];
    $("#log").append(el("li", { className: event.type }, ...picture, sentence));
  }
}

class Seat {
  held = 0;
  score = 0;

  constructor({ name, level }, number, isMe) {
    this.name = name;
    this.isMe = isMe;
    this.element = copyOf("#seat");
    this.element.ariaLabel = isMe ? `You, ${name}` : name;
    this.button = $(".player", this.element);
    this.button.prepend(avatar(number));
    this.button.title = level ? `${name} (computer, ${level})` : name;
    this.books = $(".books", this.element);
    $(".name", this.element).textContent = name;
    this.change({});
  }

  change({ held = 0, score = 0 }) {
    this.held += held;
    this.score += score;
    const backs = Array.from({ length: this.held }, () => el("i", {}, back()));
    const shown = this.isMe ? [el("b", {}, "That’s you!")] : [...backs, el("b", {}, this.held)];
    $(".held", this.element).replaceChildren(...shown);
    $(".score", this.element).textContent = `★ ${this.score}`;
    this.button.ariaLabel = `${this.element.ariaLabel}: ${count(this.held, "card")}, ${count(this.score, "point")}`;
  }

  lay(book) {
    const label = `book of ${plural(book.rank)}`;
    const top = book.cards[(this.books.children.length + 1) % book.cards.length];
    this.books.append(el("span", { role: "img", ariaLabel: label, title: label }, smallFace(top)));
  }

  say(words, loud = false) {
    const bubble = el("p", { className: loud ? "bubble loud" : "bubble", ariaHidden: true, hidden: !words }, words);
    $(".bubble", this.element).replaceWith(bubble);
  }
}

// The golden angle spreads any number of cards evenly, like seeds in a sunflower.
function floatingCard(i) {
  const [angle, radius] = [i * 2.4, (i / 52) ** 0.35];
  const card = back();
  card.style.left = `${50 + 32 * radius * Math.cos(angle)}%`;
  card.style.top = `${47 + 27 * radius * Math.sin(angle)}%`;
  card.style.rotate = `${((i * 67) % 140) - 70}deg`;
  return card;
}

/** Tell a screen reader. It keeps only the last few lines: the log has them all. */
export function announce(sentence) {
  $("#announcer").append(el("p", {}, sentence));
  if ($("#announcer").children.length > 50) $("#announcer").firstChild.remove();
}

export function prompt(sentence, ...buttons) {
  $("#prompt").textContent = sentence;
  $("#choices").replaceChildren(...buttons);
}
