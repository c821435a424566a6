// The copies that a phone keeps for when it is offline. Pages write them, and the service worker reads them.
// Only a pool's shared page is ever kept, so no pick, pay detail or link but the players' is here.
/* global sha256 */
/* exported isUnanswered, shelf */

/**
 * A proxy answers for a server that is down, with a 502 or even a 404. Only the server's own pages have its policy.
 * @param {Response} reply
 */
function isUnanswered(reply) {
  return (reply.status >= 500 || reply.status === 404) && !reply.headers.has("content-security-policy");
}

/**
 * @typedef {object} Note
 * @property {string} path Of the players' page.
 * @property {string} title
 * @property {string} language
 * @property {number} seen When the server last said that the copy was current.
 * @property {Record<string, string>} ways What each link that leads here had last shown, by the link's id.
 */

const shelf = (() => {
  const [NOTES, PAGES] = ["zozketa-notes", "zozketa-pages"];
  const MOST_POOLS = 20;
  const MOST_CHARACTERS = 2_000_000;

  /** @param {string} path @returns {string} Names the link that it is under without giving it away, as the server does. */
  const idOf = (path) => sha256(path.split("/")[2] ?? "").slice(0, 12);

  /** @returns {Promise<Note[]>} The latest first. */
  const notes = async () => {
    const replies = await (await caches.open(NOTES)).matchAll();
    return (await Promise.all(replies.map((reply) => reply.json()))).sort((one, other) => other.seen - one.seen);
  };

  /** @param {string} path @returns {Promise<Note | undefined>} Of the pool that it leads to. */
  const find = async (path) => {
    const id = idOf(path);
    return (await notes()).find((note) => id in note.ways || id === idOf(note.path));
  };

  /** @param {Note} note */
  const write = async (note) => (await caches.open(NOTES)).put(note.path, new Response(JSON.stringify(note)));

  /** @param {Note} note */
  const drop = async ({ path }) => {
    for (const name of [PAGES, NOTES]) await (await caches.open(name)).delete(path);
  };

  /** @param {Note} note @param {string} [html] Left out if the copy is still current. */
  const put = async (note, html) => {
    if (html?.length > MOST_CHARACTERS) return drop(note);
    if (html) await (await caches.open(PAGES)).put(note.path, new Response(html));
    await write(note);
    if (html) await Promise.all((await notes()).slice(MOST_POOLS).map(drop));
  };

  /** @param {(id: string) => boolean} isGone A copy goes with the last link that led to it. */
  const forget = async (isGone) => {
    for (const note of await notes()) {
      const left = Object.entries(note.ways).filter(([id]) => !isGone(id));
      if (left.length === 0) await drop(note);
      else if (left.length < Object.keys(note.ways).length) await write({ ...note, ways: Object.fromEntries(left) });
    }
  };

  /** @param {string} link One that the server no longer knows. */
  const end = async (link) => {
    const note = await find(link);
    return note?.path === link ? drop(note) : forget((id) => id === idOf(link));
  };

  /** @param {Note} note @returns {Promise<string | undefined>} */
  const page = async ({ path }) => (await caches.match(path, { cacheName: PAGES }))?.text();

  return { idOf, notes, find, put, drop, forget, end, page };
})();
