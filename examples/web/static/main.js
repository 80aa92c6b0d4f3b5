// The home screen, or the table if the address ends in a seat's token.

import { token } from "./api.js";
import { $ } from "./draw.js";
import { showHome } from "./home/home.js";
import { sitDown } from "./table/play.js";
import { translatePage } from "./words.js";

// A page shows one seat, and starts afresh whenever Back or a link leads to it.
addEventListener("hashchange", () => location.reload());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

addEventListener("keydown", () => document.body.classList.add("keyed"), { once: true });

function showBrokenLink() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  $("#game").hidden = true;
  $("#broken").hidden = false;
}

translatePage();
if (!location.hash) {
  showHome();
} else if (!token) {
  showBrokenLink();
} else {
  history.replaceState(null, "", `#${token}`);
  sitDown().catch((error) => (error.status === 404 ? showBrokenLink() : reportError(error)));
}
