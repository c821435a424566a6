// The wait for a draw, with its countdown, and the card that shows a player their own hand and money.
/* global all, ask, enhance, enhanceAll, remember, remembered, serverNow */
/* exported markReader, memoryOf */

enhance("[data-due]", (section) => {
  const clock = section.querySelector(".clock");
  const tick = () => {
    const left = Math.ceil(Number(section.dataset.due) - serverNow() / 1000);
    const [minutes, seconds] = [Math.floor(left / 60) % 60, left % 60].map((part) => String(part).padStart(2, "0"));
    const hours = left >= 3600 ? `${Math.floor(left / 3600)}:` : "";
    clock.textContent = left > 0 ? `${hours}${minutes}:${seconds}` : section.dataset.now;
    if (section.isConnected) setTimeout(tick, 250);
  };
  clock.hidden = false;
  tick();
});

/** @param {HTMLElement} element @returns {string} Where this phone remembers who its reader is. */
const memoryOf = (element) => `me ${element.dataset.memory}`;

/** @param {string | null} player One seat. A statement names all its person's, a line each. */
function markReader(player) {
  for (const part of all("[data-player]")) part.classList.toggle("is-me", part.dataset.player.split("\n").includes(player));
  for (const side of all("[data-holders]")) {
    side.classList.toggle("is-mine", Boolean(player) && side.dataset.holders.split("\n").includes(player));
  }
}

enhance(".me", (section) => {
  const select = section.querySelector("select");
  const key = memoryOf(section);
  const copy = (element) => element?.cloneNode(true) ?? "";

  const show = () => {
    markReader(select.value);
    const [hand, statement] = [".hand.is-me", ".statement.is-me"].map((part) => document.querySelector(part));
    const owed = document.createElement("p");
    owed.className = "owed";
    owed.textContent = statement?.querySelector("summary").textContent;
    const why = statement && document.createElement("details");
    if (why) {
      why.className = "more statement";
      why.open = section.querySelector(".mine > details")?.open;
      why.append(document.createElement("summary"), copy(statement.querySelector("table")));
      why.firstChild.textContent = section.dataset.why;
    }
    const money = statement ? [owed, copy(statement.querySelector(".to-pay"))] : [];
    const focused = section.querySelector("summary:focus");
    const squad = hand?.querySelector(".squad");
    const parts = squad ? [copy(squad), ...money] : [...money, copy(hand?.querySelector(".entrants"))];
    section.querySelector(".mine").replaceChildren(...parts, copy(hand?.querySelector(".next")), why ?? "");
    markReader(select.value);
    section.querySelector(".mine").hidden = !hand;
    if (focused) why?.firstChild.focus({ preventScroll: true });
  };

  const players = all(".hands .hand").map((hand) => hand.dataset.player);
  select.append(...players.sort(new Intl.Collator().compare).map((player) => new Option(player, player)));
  select.value = remembered(key) ?? "";
  select.addEventListener("change", () => {
    remember(key, select.value);
    show();
  });
  section.hidden = false;
  return show;
});

// A large pool's page has only the top, so the reader's own part is fetched from their page.
enhance(".find-me", (section) => {
  const mine = section.querySelector(".mine");
  let shown = "";
  const show = async () => {
    const player = remembered(memoryOf(section));
    const wanted = `${document.body.dataset.stamp} ${player}`;
    markReader(player);
    if (wanted === shown) return;
    shown = wanted;
    if (!player) return mine.replaceChildren();
    const reply = await ask(`${section.dataset.source}?q=${encodeURIComponent(player)}`).catch(() => null);
    const text = reply?.ok ? await reply.text().catch(() => null) : null;
    if (wanted !== shown) return;
    if (text === null) {
      shown = "";
      return section.isConnected && setTimeout(show, 4000);
    }
    const own = new DOMParser().parseFromString(text, "text/html").querySelector(".own");
    const folds = all("details", mine);
    mine.replaceChildren(own ?? "");
    all("details", mine).forEach((fold, at) => (fold.open = folds[at]?.open));
    enhanceAll();
  };
  addEventListener("pageshow", show);
  return show;
});

enhance("[data-me]", (button) => {
  const isMe = () => remembered(memoryOf(button)) === button.dataset.me;
  const show = () => {
    button.setAttribute("aria-pressed", isMe());
    markReader(button.dataset.me);
  };
  button.addEventListener("click", () => {
    remember(memoryOf(button), isMe() ? "" : button.dataset.me);
    show();
  });
  button.hidden = false;
  return show;
});

enhance("#pick-player", (input) => input.setAttribute("list", "player-names"));
