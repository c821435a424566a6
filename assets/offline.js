// Keeps a copy of each pool for when the phone is offline, and brings the real page back in place of one.
/* global all, enhance, inOwnZone, isUnanswered, shelf */
/* exported isCopy, keepCopy, dropCopy, showLastSeen */

/** Whether the service worker gave this page, because the server did not. */
const isCopy = "seen" in document.body.dataset;

/** @param {number} time */
function showLastSeen(time) {
  for (const part of all("[data-last-seen]")) part.textContent = inOwnZone(new Date(time), part.dataset.lastSeen);
}

/** Browsers offer these only with HTTPS, or on their own computer. */
const canKeep = "serviceWorker" in navigator && "caches" in window;
let shelfWork = Promise.resolve();

/** @param {() => Promise<unknown>} job Storage may be full or switched off, and then nothing is kept. */
function onShelf(job) {
  if (canKeep) shelfWork = shelfWork.then(job).catch(() => {});
}

/** @param {string} link */
function dropCopy(link) {
  onShelf(() => shelf.end(link));
}

/**
 * Call it whenever the page is known to be current, with a way to fetch another page. The copy has every tab.
 * @type {(ask: (path: string) => Promise<Response>) => void}
 */
const keepCopy = (() => {
  const release = document.currentScript.src;
  const minuteOf = (time) => Math.floor(time / 60000);
  let [isOpening, last] = [true, ""];

  return (ask) => {
    const { link, players, stamp } = document.body.dataset;
    const [language, seen] = [document.documentElement.lang, Date.now()];
    const shown = `${release} ${language} ${stamp}`;
    const moment = `${shown} ${minuteOf(seen)}`;
    // A page with no stamp cannot tell whether a copy is still current.
    if (!players || last === moment || (!stamp && !isOpening)) return;

    onShelf(async () => {
      const [way, known] = [shelf.idOf(link), await shelf.find(link)];
      // Once a link is forgotten, a page that was left open must not bring its copy back.
      if (!isOpening && !known) return;
      if (isOpening) navigator.serviceWorker.register("/worker.js").catch(() => {});
      // The players' link was replaced.
      if (known && known.path !== players) await shelf.drop(known);
      const ways = (await shelf.find(players))?.ways ?? {};
      let copy;
      if (!stamp || ways[way] !== shown) {
        const reply = await ask(`${players}/all`);
        if (!reply.ok) return;
        copy = await reply.text();
      }
      const title = document.querySelector('meta[property="og:title"]').content;
      await shelf.put({ path: players, title, language, seen, ways: { ...ways, [way]: shown } }, copy);
      [isOpening, last] = [false, moment];
    });
  };
})();

// The front page knows which links this browser still has.
enhance("[data-links]", ({ dataset }) => onShelf(() => shelf.forget((id) => !dataset.links.includes(id))));

enhance("#copies", (list) =>
  onShelf(async () => {
    for (const { path, title, seen } of await shelf.notes()) {
      const card = document.getElementById("listed-copy").content.cloneNode(true);
      card.querySelector("h2").textContent = title;
      card.querySelector("a").href = path;
      Object.assign(card.querySelector("time"), { dateTime: new Date(seen).toJSON(), textContent: inOwnZone(new Date(seen), "minute") });
      list.append(card);
    }
    document.getElementById("no-copies").hidden = list.children.length > 0;
  }),
);

if (isCopy) {
  const PAUSE = 4000;
  let isAsking = false;
  const comeBack = async () => {
    if (isAsking || document.hidden) return;
    isAsking = true;
    const reply = await fetch(location.href, { method: "HEAD", signal: AbortSignal.timeout?.(15000) }).catch(() => null);
    if (reply && !isUnanswered(reply)) location.reload();
    else isAsking = false;
  };
  showLastSeen(Number(document.body.dataset.seen));
  document.getElementById("copy")?.removeAttribute("hidden");
  setInterval(comeBack, PAUSE);
  for (const event of ["online", "focus"]) addEventListener(event, comeBack);
  document.addEventListener("visibilitychange", comeBack);
}
