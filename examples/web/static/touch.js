// Two things that fingers need: a double tap does one thing, and a list shows that it scrolls.

const DOUBLE_TAP = { ms: 600, pixels: 40 };

/** The first tap may put another button under the finger, or pick a card that the second would put back. */
export function ignoreSecondTaps() {
  let last;
  const check = (event) => {
    if (!event.detail) return; // It came from a key.
    const control = event.target.closest("button, a, dialog");
    const tap = { control, words: control?.textContent, time: event.timeStamp, x: event.clientX, y: event.clientY };
    if (control && last?.control && isDouble(last, tap) && !isMeant(last, tap)) {
      event.preventDefault();
      event.stopPropagation();
      last.time = tap.time;
    } else {
      last = tap;
    }
  };
  addEventListener("click", check, { capture: true });
}

function isDouble(first, second) {
  const distance = Math.hypot(second.x - first.x, second.y - first.y);
  return second.time - first.time < DOUBLE_TAP.ms && distance < DOUBLE_TAP.pixels;
}

/** A quick second tap is meant if it picks a neighbouring card, or repeats a button that does not toggle. */
function isMeant(first, { control, words }) {
  if (control !== first.control) return control.matches("#hand [aria-pressed=false]");
  if (control.matches("[aria-pressed]")) return false;
  return !control.matches("button") || words === first.words;
}

/** Phones hide scroll bars. So `data-more` says which way a box scrolls, and page.css draws an arrow. */
export function markScrolling(box) {
  function mark() {
    const { scrollTop, scrollLeft, scrollHeight, scrollWidth, clientHeight, clientWidth, offsetHeight, offsetWidth } = box;
    if (scrollHeight > offsetHeight + 1) box.dataset.more = scrollTop + clientHeight < scrollHeight - 4 ? "down" : "up";
    else if (scrollWidth > offsetWidth + 1) box.dataset.more = scrollLeft + clientWidth < scrollWidth - 4 ? "right" : "left";
    else delete box.dataset.more;
  }
  let frame;
  const soon = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(mark);
  };
  box.addEventListener("scroll", soon);
  new ResizeObserver(soon).observe(box);
  new MutationObserver(soon).observe(box, { childList: true, subtree: true });
}
