// A bracket's form: each winner moves on to its next match, and a phone is led through the rounds.
/* global all */
/* exported bracketSteps, seatWinners */

/**
 * Puts the winners of the two earlier matches in a tie. Those must have been drawn first.
 * @param {HTMLElement} tie @param {Map<string, HTMLElement>} fields By key.
 */
function seatWinners(tie, fields) {
  for (const button of all("[data-from]", tie)) {
    const winner = fields.get(button.dataset.from)?.querySelector(":checked");
    const name = winner?.nextElementSibling.textContent ?? "";
    button.disabled = !winner;
    if (winner) button.value = winner.value;
    else button.removeAttribute("value");
    if (button.nextElementSibling.textContent !== name) button.nextElementSibling.textContent = name;
  }
}

/** @param {HTMLElement} root @returns {() => void} Says what is still to choose, and offers the next round. */
function bracketSteps(root) {
  const steps = () => all(".bracket-steps input", root);
  /** The round on the left. The server's idea of it moves on as winners are saved, and must not move the page. */
  let shown = steps().findIndex((step) => step.checked);
  const lacking = (round) => all(".tie", round).filter((tie) => !tie.querySelector(":checked")).length;

  /** @returns {number} The next step, or from the last the first that lacks a winner. Negative if there is none. */
  const onward = () => {
    const earlier = all(".round", root).slice(0, shown).findIndex(lacking);
    return shown + 1 < steps().length ? shown + 1 : earlier;
  };

  const paint = () => {
    const [line, button] = ["#lacking-winners", "#next-step"].map((part) => root.querySelector(part));
    if (!line) return;
    const nameOf = (round) => round.querySelector("h3").textContent;
    const rounds = all(".round", root);
    const text = rounds.filter(lacking).map((round) => `${nameOf(round)} ${lacking(round)}`).join(" · ");
    line.hidden = !text;
    line.querySelector("span").textContent = text;
    if (shown < 0) shown = steps().findIndex((step) => step.checked);
    if (shown < 0) return;
    steps()[shown].checked = true;
    button.hidden = onward() < 0;
    const label = button.hidden ? "" : `${nameOf(rounds[onward()])} →`;
    if (button.textContent !== label) button.textContent = label;
  };

  root.addEventListener("input", ({ target }) => {
    if (!steps().includes(target)) return;
    shown = steps().indexOf(target);
    paint();
  });
  root.addEventListener("click", ({ target }) => {
    if (!target.matches("#next-step")) return;
    shown = onward();
    paint();
    steps()[shown].focus({ preventScroll: true });
    root.querySelector(".bracket-steps").scrollIntoView();
  });
  return paint;
}
