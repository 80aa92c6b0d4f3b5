// An invitation shows no cards. Accepting it swaps it for a secret that only this browser holds.

import { send, token, useToken } from "../api.js";
import { complain, stopComplaining } from "../dialogs.js";
import { $, avatar } from "../draw.js";
import { noteJoined, tab } from "../memory.js";
import { listed, t } from "../words.js";

/** Wait for a press, so that only looking at an invitation does not use it up. */
export async function acceptInvitation({ id, seats, player, game }) {
  const names = seats.map((seat) => seat.name);
  const others = names.filter((_, seat) => seat !== player);
  $("#invited .panel").prepend(avatar(player));
  $("#invited h1").textContent = t("invited_by", { name: names[0] });
  $("#invited-to").textContent = `${t(game ? `game_${game}` : "title")}, ${t("with", { names: listed(others) })}`;
  $("#join").textContent = t("play_as", { name: names[player] });
  $("#invited").hidden = false;

  const secret = await join();
  noteJoined(secret, token);
  tab.set(`seat at ${id}`, secret);
  useToken(secret);
  $("#invited").hidden = true;
}

/** Returns the seat's secret. If the server does not answer, the button can be pressed again. */
async function join() {
  for (;;) {
    await new Promise((resolve) => ($("#join").onclick = resolve));
    try {
      const answer = await send("join", {});
      stopComplaining();
      return answer.token;
    } catch (error) {
      if (error.status) throw error;
      complain(error);
    }
  }
}
