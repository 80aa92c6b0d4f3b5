// What has happened: all of it in the log, and above the hand what touched the viewer.

import { $, avatar, el } from "../draw.js";
import { t } from "../words.js";
import { cardName, rankOf, shortName } from "./cards.js";

const MY_OWN = ["asked", "drew", "drew_lucky", "found_pond_empty", "book_laid", "challenged"];

export class Story {
  constructor(board) {
    this.board = board;
    $("#log").replaceChildren();
    $("#recap").replaceChildren();
  }

  /** Write an event down, before the board acts it out. Returns the sentence to show. */
  add(event, told) {
    const sentence = this.reworded(event) ?? told;
    const picture = event.type === "turn_started" ? [avatar(event.player)] : [];
    keepAtEnd();
    $("#log").append(el("li", { className: event.type }, ...picture, sentence));
    this.recap(event, sentence);
    return sentence;
  }

  /** "You had no pair" would stay on screen above a hand that a draw has since paired. */
  reworded({ type, player, reason, cards }) {
    if (player !== this.board.me || reason !== "no_pair") return null;
    if (type === "passed") return t("turn_over");
    const isPair = this.board.hand.some((card) => rankOf(card) === rankOf(cards[0]));
    return t(isPair ? "drew_a_pair" : "drew_for_pair", { card: cardName(cards[0]) });
  }

  /** Keep the viewer's last ask, what came of it, and what has been taken since. */
  recap({ type, player, asker, target, cards }, sentence) {
    const { me, seats } = this.board;
    if (type === "asked" && player === me) $("#recap").replaceChildren();
    if (type === "handed_over" && player === me) {
      const line = lineOf(asker, "taken");
      line.append(line.hasChildNodes() ? "," : t("taken", { name: seats[asker].name }), ` ${cards.map(shortName).join(", ")}`);
    } else if (type === "challenged" && target === me) {
      lineOf(player, "doubted").append(`${sentence} `);
    } else if (asker === me || (player === me && MY_OWN.includes(type))) {
      lineOf(me, "mine").append(`${sentence} `);
    }
  }
}

/** The recap's last line, if it is of this kind and about this seat; or else a new one. */
function lineOf(seat, kind) {
  const last = $(`#recap li:last-child.${kind}.seat${seat}`);
  return (last ?? $("#recap").appendChild(el("li", { className: `${kind} seat${seat}` }, avatar(seat), el("span")))).lastChild;
}

let isWaiting = false;

/** The log follows the game only while its reader has left it at the end. */
function keepAtEnd() {
  if (isWaiting) return;
  isWaiting = true;
  const log = $("#log");
  const { scrollTop, scrollHeight, clientHeight } = log;
  requestAnimationFrame(() => {
    isWaiting = false;
    if (scrollHeight - scrollTop - clientHeight < 24 && log.scrollTop >= scrollTop) log.scrollTop = log.scrollHeight;
  });
}

/** Remind the table, and tell a friend, what the host chose. */
export function describeRules(rules) {
  const chosen = (rule, usual) => rules[rule] !== usual && `${t(rule)} ${t(`${rule}_${rules[rule]}`).replace(/^./, (c) => c.toLowerCase())}.`;
  const sentences = [
    t("books_of", { count: rules.book_size }),
    rules.ask_for === "card" && t("rule_named_card"),
    rules.min_to_ask > 1 && t("rule_pair"),
    chosen("turn_passes", "left"),
    chosen("empty_hand", "draw_and_ask"),
    chosen("game_end", "all_books"),
    !rules.lucky_draw_continues && t("rule_no_luck"),
    rules.allow_lying && `${t("allow_lying")}.`,
    rules.lie_penalty && t("rule_penalty", { points: t("points", { count: rules.lie_penalty }) }),
  ];
  return sentences.filter(Boolean).join(" ");
}
