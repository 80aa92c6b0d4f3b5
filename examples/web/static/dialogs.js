// The invitations, the house rules, and the end of the game.

import { $, avatar, count, el } from "./draw.js";

export function fillInvites(invites) {
  const row = ({ name, token }) => {
    const link = el("input", { value: new URL(`#${token}`, location), readOnly: true, onfocus: () => link.select() });
    const copy = el("button", { hidden: !navigator.clipboard, ariaLabel: `Copy the link for ${name}` }, "Copy");
    copy.onclick = () => navigator.clipboard.writeText(link.value).then(() => (copy.textContent = "Copied"));
    return el("div", {}, el("label", {}, `Link for ${name}`, link), copy);
  };
  $("#links").replaceChildren(...invites.map(row));
  $("#only-here").hidden = !["127.0.0.1", "localhost"].includes(location.hostname);
  $("#show-invites").hidden = !invites.length;
  $("#show-invites").onclick = () => $("#invites").showModal();
}

/** Remind the table, and tell a friend, what the host chose. */
export function describeRules(rules) {
  const form = $("#setup-form");
  const chosen = (name, opening) => {
    const option = [...form[name].options].find(({ value }) => value === rules[name]);
    return option.index > 0 && `${opening} ${option.text.toLowerCase()}.`;
  };
  const sentences = [
    `Books of ${rules.book_size}.`,
    rules.min_to_ask > 1 && "You need a pair to ask.",
    chosen("turn_passes", "After “Go fish”, the turn goes"),
    chosen("empty_hand", "With no cards left, you"),
    chosen("game_end", "The game ends when"),
    !rules.lucky_draw_continues && "A lucky catch ends your turn too.",
    rules.allow_lying && "Lying is allowed.",
    rules.lie_penalty && `A caught lie or a wrong challenge costs ${count(rules.lie_penalty, "point")}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

export function showResult({ view, seats, story, next_dealer }) {
  const { winners, scores, player: me } = view;
  const name = (seat) => (seat === me ? "You" : seats[seat].name);
  const does = (seat, verb) => `${name(seat)} ${verb}${seat === me ? "" : "s"}`;
  const standing = (seat) =>
    el("li", { className: winners.includes(seat) ? "winner" : "" }, avatar(seat), name(seat), el("b", {}, count(scores[seat], "point")));
  $("#winners").replaceChildren(...winners.map(avatar));
  $("#verdict").textContent = view.outcome.is_draw ? "It’s a draw!" : `${does(winners[0], "win")}!`;
  $("#reason").textContent = story.at(-1);
  $("#standings").replaceChildren(...[...scores.keys()].sort((a, b) => scores[b] - scores[a]).map(standing));
  $("#next-dealer").textContent = `${does(next_dealer, "deal")} next.`;
  $("#result").showModal();
}

export async function closed(dialog) {
  if (dialog.open) await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
}
