// The home screen, or the table if the address ends in a seat's token.

import { complain } from "./api.js";
import { showHome } from "./home.js";
import { sitDown } from "./play.js";

addEventListener("hashchange", () => location.reload());

if (location.hash) {
  await sitDown().catch((error) => {
    complain(error);
    showHome();
  });
} else {
  showHome();
}
