// The home screen, or the table if the address ends in a seat's token or an invitation.

import { insist, linkedToken, useToken } from "./api.js";
import { $ } from "./draw.js";
import { showHome } from "./home/home.js";
import { seatFromInvitation } from "./memory.js";
import { acceptInvitation } from "./table/invitation.js";
import { sitDown } from "./table/play.js";
import { ignoreSecondTaps, markScrolling } from "./touch.js";
import { t, translatePage } from "./words.js";

/** `cause` is "used" for an invitation, "replaced" for a link that the host has ended, or "broken". */
function explainLink(cause) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  $("#game").hidden = true;
  $("#invited").hidden = true;
  $("#broken h1").textContent = t(`${cause}_link`);
  $("#broken-why").textContent = t(`${cause}_why`);
  $("#broken-help").textContent = t(`${cause}_help`);
  $("#broken").hidden = false;
}

async function showSeat() {
  $("#home").hidden = true;
  const linked = linkedToken();
  if (!linked) return explainLink("broken");
  useToken(seatFromInvitation(linked) ?? linked);
  try {
    const summary = await insist("summary");
    if (summary.is_invitation) await acceptInvitation(summary);
    await sitDown(summary);
  } catch (error) {
    if (error.status === 404) explainLink("broken");
    else if (error.status === 410) explainLink(error.answer.ended);
    else reportError(error);
  }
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
