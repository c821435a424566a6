// Typing a round of scores with one thumb: each digit moves on to the next box.
/* global all, remember, remembered */
/* exported keypad */

/**
 * Call it before listening for input, which then finds only figures in a score's boxes.
 * @param {HTMLElement} root
 * @returns {() => void} What to do after every update of the page.
 */
function keypad(root) {
  const MOST_GOALS = 255;
  const setting = `long scores ${root.dataset.shelf}`;
  let areLong = remembered(setting) === "true";
  const isGoals = (element) => element.matches(".goals input");
  const boxesBeside = (box) => all(".goals input:enabled", box.closest(".slots"));

  /** To the other side's goals, or else past whatever is predicted already. The round's end puts the keyboard away. */
  const moveOn = (box) => {
    const boxes = boxesBeside(box);
    const next = boxes.slice(boxes.indexOf(box) + 1).find((it) => it.closest(".slot").contains(box) || !it.value);
    if (!next) return box.blur();
    next.focus({ preventScroll: true });
    const row = next.closest(".slot");
    if (row.contains(box)) return;
    // A keyboard covers the page without making it shorter.
    const bottom = visualViewport.offsetTop + visualViewport.height;
    scrollBy(0, Math.max(0, row.getBoundingClientRect().bottom + 48 - bottom));
  };

  root.addEventListener("input", ({ target, data }) => {
    if (target.closest("#long-scores")) remember(setting, String((areLong = target.checked)));
    if (!isGoals(target)) return;
    const figures = target.value.replace(/\D/g, "").replace(/^0+(?=.)/, "");
    if (target.value !== figures) target.value = figures;
    const isWhole = !areLong || figures === "0" || figures * 10 > MOST_GOALS || /\D/.test(data);
    if (data && figures && isWhole) moveOn(target);
  });

  root.addEventListener("keydown", (event) => {
    const box = event.target;
    if (!isGoals(box) || !(event.key === "Enter" || (event.key === "Backspace" && !box.value))) return;
    event.preventDefault();
    if (event.key === "Enter") return moveOn(box);
    const boxes = boxesBeside(box);
    boxes[boxes.indexOf(box) - 1]?.focus();
  });

  // Typing replaces what a box holds.
  for (const kind of ["focusin", "click"]) root.addEventListener(kind, ({ target }) => isGoals(target) && target.select());

  return () => {
    for (const label of all("#long-scores", root)) [label.hidden, label.control.checked] = [false, areLong];
  };
}
