// The home screen, or the table if the address ends in a seat's token.

import { linkedToken, token, useToken } from "./api.js";
import { $ } from "./draw.js";
import { showHome } from "./home/home.js";
import { sitDown } from "./table/play.js";
import { ignoreSecondTaps, markScrolling } from "./touch.js";
import { translatePage } from "./words.js";

function showBrokenLink() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  $("#game").hidden = true;
  $("#broken").hidden = false;
}

function showSeat() {
  $("#home").hidden = true;
  if (!useToken(linkedToken())) return showBrokenLink();
  history.replaceState(null, "", `#${token}`);
  sitDown().catch((error) => (error.status === 404 ? showBrokenLink() : reportError(error)));
}

// Home leads to a table with no reload, which on the static site would start Python again.
// A page shows only one table, so it starts afresh whenever Back or a link leaves that.
addEventListener("hashchange", () => ($("#home").hidden || !location.hash ? location.reload() : showSeat()));
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
addEventListener("keydown", () => document.body.classList.add("keyed"), { once: true });

$("#arriving").remove();
translatePage();
ignoreSecondTaps();
document.querySelectorAll(".scrolls").forEach(markScrolling);
if (location.hash) showSeat();
else showHome();
