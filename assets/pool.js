// The wait for a draw, with its countdown, and the card that shows a player how they are doing.
/* global all, ask, enhance, enhanceAll, remember, remembered, serverNow */
/* exported fetchPage, markReader, readerOf */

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

/** Holds the choice too, for a browser whose storage is switched off. */
const readers = new Map();

/** @param {HTMLElement} element @returns {string} Where this phone remembers who its reader is. */
const memoryOf = (element) => `me ${element.closest("[data-memory]").dataset.memory}`;

/** @param {HTMLElement} element @returns {string | null} */
const readerOf = (element) => remembered(memoryOf(element)) ?? readers.get(memoryOf(element)) ?? null;

/** @param {HTMLElement} element @param {string} player */
function setReader(element, player) {
  readers.set(memoryOf(element), player);
  remember(memoryOf(element), player);
  enhanceAll();
}

/**
 * Another page of the pool, fetched once for each state of it. Null if it cannot be had just now.
 * @type {(path: string) => Promise<Document | null>}
 */
const fetchPage = (() => {
  let last = {};
  const read = async (reply) => new DOMParser().parseFromString(await (reply.ok ? reply.text() : Promise.reject()), "text/html");
  return (path) => {
    const key = `${document.body.dataset.stamp} ${path}`;
    if (last.key !== key) last = { key, page: ask(path).then(read).catch(() => ((last = {}), null)) };
    return last.page;
  };
})();

/** @param {string | null} player One seat. A statement names all its person's, a line each. */
function markReader(player) {
  for (const part of all("[data-player]")) part.classList.toggle("is-me", part.dataset.player.split("\n").includes(player));
  for (const side of all("[data-holders]")) {
    side.classList.toggle("is-mine", Boolean(player) && side.dataset.holders.split("\n").includes(player));
  }
}

enhance(".panel", (panel) => () => markReader(readerOf(panel)));

// Back may bring this page out of the browser's memory, after "This is me" on another.
addEventListener("pageshow", ({ persisted }) => persisted && enhanceAll());

enhance(".me", (section) => {
  const [select, cards] = ["select", ".cards"].map((part) => section.querySelector(part));
  select?.addEventListener("change", () => setReader(section, select.value));
  section.hidden = false;
  let shown = "";

  // A large pool's page has only the top, so the reader's card and chart are fetched from their own page.
  const show = async () => {
    const player = readerOf(section);
    const own = all(".own:not(.fetched)", cards).find((card) => card.matches(".is-me"));
    if (select) select.value = own?.dataset.player.split("\n")[0] ?? player ?? "";
    if (select?.selectedIndex < 0) select.value = "";
    const wanted = `${document.body.dataset.stamp} ${player}`;
    if (wanted === shown) return;
    shown = wanted;
    const isMissing = player && !own && document.body.dataset.link;
    const page = isMissing ? await fetchPage(`${section.dataset.source}?q=${encodeURIComponent(player)}`) : undefined;
    if (wanted !== shown) return;
    if (page === null) {
      shown = "";
      return section.isConnected && setTimeout(show, 4000);
    }
    all(".fetched").forEach((part) => part.remove());
    const [card, chart] = [".own", ".chart"].map((part) => page?.querySelector(part));
    [card, chart].forEach((part) => part?.classList.add("fetched"));
    if (card) cards.append(card);
    if (chart) document.querySelector(".board .chart")?.before(chart);
    if (card) enhanceAll();
  };
  return show;
});

enhance("[data-me]", (button) => {
  const isMe = () => readerOf(button) === button.dataset.me;
  button.addEventListener("click", () => setReader(button, isMe() ? "" : button.dataset.me));
  button.hidden = false;
  return () => {
    button.setAttribute("aria-pressed", isMe());
    markReader(button.dataset.me);
  };
});

enhance("#pick-player", (input) => input.setAttribute("list", "player-names"));
