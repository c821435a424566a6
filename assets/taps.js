// A tap acts only on what the person saw. The style sheet makes a button that writes deaf for a moment
// after it appears. This does the same when things move, and sends one form at a time.
/* global all */
/* exported unsettle, isBusy, holdStill */

/** Longer than a double tap, and shorter than reading a button. The style sheet has it too. */
const SETTLING = 600;
/** After this, a form that has had no answer may be sent again. The server records it once. */
const PATIENCE = 8000;

let settled;
let sentAt = -Infinity;
let pressing = false;
let holding = false;

function unsettle() {
  document.documentElement.classList.add("unsettled");
  clearTimeout(settled);
  settled = setTimeout(() => document.documentElement.classList.remove("unsettled"), SETTLING);
}

/** @returns {boolean} Whether a finger is down or a form is on its way, so that the page must hold still. */
function isBusy() {
  return pressing || holding || performance.now() - sentAt < PATIENCE;
}

/** @template T @param {Promise<T>} work No update moves the page until it is done. @returns {Promise<T>} */
function holdStill(work) {
  holding = true;
  return work.finally(() => (holding = false));
}

addEventListener("pointerdown", () => (pressing = true), true);
for (const end of ["pointerup", "pointercancel", "blur"]) addEventListener(end, () => (pressing = false), true);

// A fold that closes, or a list that goes, can slide a button under the finger.
addEventListener("click", ({ target, clientX, clientY, detail }) => {
  const control = (element) => element?.closest("button, label");
  // A button that is deaf for now is invisible to elementFromPoint, and may wake before the second tap.
  const covers = ({ left, right, top, bottom }) => left < clientX && clientX < right && top < clientY && clientY < bottom;
  const buttonThere = () => all('form[method="post"] button').find((button) => covers(button.getBoundingClientRect()));
  const [tapped, before] = [control(target), buttonThere()];
  setTimeout(() => {
    const [under, after] = [control(document.elementFromPoint(clientX, clientY)), buttonThere()];
    const hasSlid = (under && under !== tapped) || (after && after !== before);
    if (detail > 0 && hasSlid && performance.now() - sentAt > SETTLING) unsettle();
  });
}, true);

addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  if (performance.now() - sentAt < PATIENCE) return event.preventDefault();
  sentAt = performance.now();
  form.setAttribute("aria-busy", "true");
  setTimeout(() => form.removeAttribute("aria-busy"), PATIENCE);
});

addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  sentAt = -Infinity;
  document.querySelector("form[aria-busy]")?.removeAttribute("aria-busy");
  unsettle();
});
