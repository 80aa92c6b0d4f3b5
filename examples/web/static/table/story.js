// What has happened: all of it in the log, and above the hand what touched the viewer.

import { $, avatar, el, illustrated } from "../draw.js";
import { t } from "../words.js";
import { cardName, rankOf, shortName } from "./cards.js";

const MY_OWN = ["asked", "drew", "drew_lucky", "found_pond_empty", "book_laid", "challenged"];

export class Story {
  constructor(board) {
    this.board = board;
    $("#log").replaceChildren();
    $("#recap").replaceChildren();
  }

  /** Write an event down, before the board acts it out. Returns the sentence to show, if any. */
  add(event, told) {
    if (event.type === "found_pond_empty" && !this.board.hasPond) return null;
    const sentence = this.reworded(event) ?? told;
    const picture = event.type === "turn_started" ? [avatar(event.player)] : [];
    keepAtEnd();
    $("#log").append(el("li", { className: event.type }, ...picture, ...illustrated(sentence)));
    this.recap(event, sentence);
    return sentence;
  }

  /** "You have no pair" would stay on screen above a hand that the draw has paired. */
  reworded({ type, player, reason, cards }) {
    if (player !== this.board.me) return null;
    if (type === "resigned") return t("watching");
    if (type !== "drew" || reason !== "no_pair") return null;
    const isPair = this.board.hand.some((card) => rankOf(card) === rankOf(cards[0]));
    return t(isPair ? "drew_a_pair" : "drew_for_pair", { card: cardName(cards[0]) });
  }

  /** Keep the viewer's last ask, what came of it, what has been taken since, and why a turn was missed. */
  recap({ type, player, asker, target, cards }, sentence) {
    const { me, seats } = this.board;
    if (type === "asked" && player === me) $("#recap").replaceChildren();
    if (type === "handed_over" && player === me) {
      const line = lineOf(asker, "taken");
      line.append(line.hasChildNodes() ? "," : t("taken", { name: seats[asker].name }), ...illustrated(` ${cards.map(shortName).join(", ")}`));
    } else if (type === "challenged" && target === me) {
      lineOf(player, "doubted").append(`${sentence} `);
    } else if (player === me && ["passed", "resigned"].includes(type)) {
      $("#recap .out")?.remove();
      lineOf(me, "out").append(sentence);
    } else if (asker === me || (player === me && MY_OWN.includes(type))) {
      lineOf(me, "mine").append(...illustrated(`${sentence} `));
    }
  }
}

/** The recap's last line, if it is of this kind and about this seat; or else a new one. */
function lineOf(seat, kind) {
  const last = $(`#recap li:last-child.${kind}.seat${seat}`);
  return (last ?? $("#recap").appendChild(el("li", { className: `${kind} seat${seat}` }, avatar(seat), el("span")))).lastChild;
}

const NEAR_END = 24; // In pixels.

// The log opens at its end. It stays there when a banner, or its own arrow, makes it shorter.
let logHeight = 0;
new ResizeObserver(([{ target: log }]) => {
  const wasHidden = logHeight === 0;
  const wasAtEnd = log.scrollHeight - log.scrollTop - logHeight < NEAR_END;
  logHeight = log.clientHeight;
  if (wasHidden || wasAtEnd) log.scrollTop = log.scrollHeight;
}).observe($("#log"));

let isWaiting = false;

/** The recap shows its newest line. The log follows the game only while its reader has left it at the end. */
function keepAtEnd() {
  if (isWaiting) return;
  isWaiting = true;
  const log = $("#log");
  const { scrollTop, scrollHeight, clientHeight } = log;
  requestAnimationFrame(() => {
    isWaiting = false;
    if (scrollHeight - scrollTop - clientHeight < NEAR_END && log.scrollTop >= scrollTop) log.scrollTop = log.scrollHeight;
    $("#recap").scrollTop = $("#recap").scrollHeight;
  });
}
