// Deals a finished game of Drop Out face down, and turns it over a round at a time.
/* global all */

for (const game of all(".game")) {
  const [controls, newGame] = [game.querySelector(".turn"), document.getElementById("new-game")];
  const waiting = all(".round", game);

  /** @param {HTMLElement} round @param {boolean} down */
  const lay = (round, down) => {
    round.hidden = false;
    round.classList.toggle("face-down", down);
    all(".face", round).forEach((face) => face.setAttribute("aria-hidden", down));
  };

  const finish = () => {
    waiting.splice(0).forEach((round) => lay(round, false));
    controls.hidden = true;
    newGame.hidden = false;
  };

  const turn = () => {
    const round = waiting.shift();
    const faces = all(".face", round);
    faces.forEach((face, index) => face.style.setProperty("--turn", index));
    round.style.setProperty("--cards", faces.length);
    round.classList.add("turning");
    lay(round, false);
    round.scrollIntoView({ block: "center" });
    round.focus({ preventScroll: true });
    if (waiting.length === 0) finish();
  };

  waiting.forEach((round) => (round.hidden = true));
  lay(waiting[0], true);
  controls.hidden = false;
  newGame.hidden = true;
  controls.querySelector('[data-turn="one"]').addEventListener("click", turn);
  controls.querySelector('[data-turn="all"]').addEventListener("click", finish);
}
