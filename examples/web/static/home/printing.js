// Shows the deck as it will be printed. The page of cards comes from gofish.svg.printable.

import { send } from "../api.js";
import { complain, openSheet } from "../dialogs.js";
import { $ } from "../draw.js";

const paper = $("#paper");
const backs = $("#backs");
const save = $("#save-cards");

/** `deck` has a `game`, `rules` and a `theme`. This throws a refusal if they make no deck. */
export async function offerToPrint(deck) {
  async function draw() {
    const wanted = backs.checked;
    const { page } = await send("printable", { ...deck, backs: wanted });
    if (wanted !== backs.checked) return;
    paper.srcdoc = page;
    URL.revokeObjectURL(save.href);
    save.href = URL.createObjectURL(new Blob([page], { type: "text/html" }));
    $("#both-sides").hidden = !wanted;
  }
  await draw();
  backs.onchange = () => draw().catch(complain);
  $("#print-now").onclick = () => paper.contentWindow.print();
  openSheet($("#printing"));
}
