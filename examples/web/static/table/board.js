// The table as it is drawn: the seats, the viewer's hand, the pond and the bubbles.

import { $, avatar, el, illustrated } from "../draw.js";
import { t } from "../words.js";
import { back, cardName, face, inOrder, isMatching, numberedFace, rankOf } from "./cards.js";
import { Seat } from "./seat.js";

const MOST_AFLOAT = 52;

export class Board {
  hand = [];
  pond = 0;

  /** Lay an empty table, with the others in clockwise order from the viewer's left. */
  constructor({ seats, view: { player: me, rules, events } }) {
    const dealt = events.reduce((sum, { type, count }) => sum + (type === "dealt" ? count : 0), 0);
    this.me = me;
    this.rules = rules;
    this.hasPond = dealt < events[0].deck_size;
    $("#pond").classList.toggle("unused", !this.hasPond);
    this.seats = seats.map(({ name }, number) => new Seat(name, number, number === me));
    const clockwise = [...this.seats.slice(me + 1), ...this.seats.slice(0, me)];
    $("#opponents").replaceChildren(...clockwise.map((seat) => seat.element));
    $("#me").replaceChildren(this.seats[me].element);
    for (const part of ["#hand", "#pond-cards", "#bubbles"]) $(part).replaceChildren();
  }

  /** Where a seat's cards fly from and to. */
  place(seat) {
    return seat === this.me ? $("#hand") : $(".held", this.seats[seat].element);
  }

  changePond(by) {
    this.pond += by;
    const afloat = $("#pond-cards");
    while (afloat.children.length > this.pond) afloat.lastChild.remove();
    while (afloat.children.length < Math.min(this.pond, MOST_AFLOAT)) afloat.append(floatingCard(afloat.children.length));
    $("#pond-count").textContent = t("pond", { count: this.pond });
  }

  /** `card` is undefined if it came face down to someone else. */
  add(seat, card, isFresh = true) {
    this.seats[seat].change({ held: +1 });
    if (seat !== this.me) return;
    this.hand = inOrder([...this.hand, card]);
    const drawn = this.rules.ask_for === "card" ? numberedFace(card) : face(card);
    const button = el("button", { ariaLabel: cardName(card), disabled: true }, drawn);
    if (!isMatching()) button.value = rankOf(card);
    if (isFresh) Object.assign(button, { className: "fresh", title: t("new_card") });
    $("#hand").insertBefore(button, $("#hand").children[this.hand.indexOf(card)]);
    this.fitHand();
  }

  remove(seat, card) {
    this.seats[seat].change({ held: -1 });
    if (seat !== this.me) return;
    $("#hand").children[this.hand.indexOf(card)].remove();
    this.hand = this.hand.filter((kept) => kept !== card);
    this.fitHand();
  }

  clearFresh() {
    for (const button of $("#hand").children) Object.assign(button, { className: "", title: "" });
  }

  fitHand() {
    const evenRows = (most) => Math.ceil(this.hand.length / Math.ceil(this.hand.length / most)) || 1;
    $("#hand").style.setProperty("--narrow", evenRows(10));
    $("#hand").style.setProperty("--wide", evenRows(18));
    $("#hand").style.setProperty("--eights", evenRows(8));
  }

  showTurn(turn) {
    this.seats.forEach((seat, number) => seat.element.classList.toggle("turn", number === turn));
  }

  /** Bubbles keep to the middle of the table, where they cover no name or score. */
  say(seat, words, isLoud = false) {
    const bubble = el("p", { className: `bubble seat${seat}` }, avatar(seat), el("span", {}, ...illustrated(words)));
    bubble.classList.toggle("loud", isLoud);
    bubble.classList.toggle("mine", seat === this.me);
    const others = this.seats.length - 1;
    const place = (seat - this.me + others) % this.seats.length;
    bubble.style.setProperty("--across", `${((place + 0.5) / others) * 100}%`);
    bubble.style.setProperty("--room", `${100 / others}%`);
    $(`#bubbles .seat${seat}`)?.remove();
    $("#bubbles").append(bubble);
  }

  hush() {
    $("#bubbles").replaceChildren();
  }
}

// The golden angle spreads any number of cards evenly, like seeds in a sunflower.
function floatingCard(i) {
  const angle = i * 2.4;
  const radius = (i / MOST_AFLOAT) ** 0.35;
  const card = back();
  card.style.left = `${50 + 32 * radius * Math.cos(angle)}%`;
  card.style.top = `${47 + 27 * radius * Math.sin(angle)}%`;
  card.style.rotate = `${((i * 67) % 140) - 70}deg`;
  return card;
}
