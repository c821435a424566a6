// The service worker. Every page is asked of the server, and a copy is shown only if the server gives no
// answer. Forms, downloads and live updates never pass through here.
/* global RELEASE, isUnanswered, shelf */

const SHELL = `zozketa-shell-${RELEASE.hash}`;
const ASSETS = ["style.css", "script.js"].map((file) => `/assets/${file}`);
/** How long a page may take before the server is asked whether it is there at all. */
const SLOW = 2500;
/** How long that answer may take. A reload gets longer, so that a very slow network still gets through. */
const [SILENT, SILENT_ON_RELOAD] = [3500, 15000];

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const kept = (path) => caches.match(path, { cacheName: SHELL, ignoreSearch: true });

addEventListener("install", (event) => {
  const pages = RELEASE.languages.map((language) => `/offline/${language}`);
  const files = [...pages, ...ASSETS.map((path) => `${path}?v=${RELEASE.assets}`)];
  event.waitUntil(caches.open(SHELL).then((cache) => cache.addAll(files)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const isOld = (name) => name.startsWith("zozketa-shell-") && name !== SHELL;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || url.origin !== location.origin) return;
  if (ASSETS.includes(url.pathname)) event.respondWith(asset(request, url));
  else if (request.mode === "navigate" && !/\.\w+$/.test(url.pathname)) event.respondWith(visit(request, url));
});

/**
 * @param {Request} request
 * @param {() => Promise<Response | undefined>} instead For when the server cannot be reached.
 * @returns {Promise<Response>}
 */
async function fromServer(request, instead) {
  let isSettled = false;
  const asked = fetch(request).finally(() => (isSettled = true));
  const isThere = () => {
    const health = fetch("/health").then((reply) => !isUnanswered(reply), () => false);
    return Promise.race([health, pause(request.cache === "no-cache" ? SILENT_ON_RELOAD : SILENT)]);
  };
  const givenUp = pause(SLOW).then(async () => (isSettled || (await isThere()) ? asked : null));
  const reply = await Promise.race([asked, givenUp]).catch(() => null);
  return reply && !isUnanswered(reply) ? reply : ((await instead().catch(() => null)) ?? asked);
}

/** A copy from an earlier release gets this release's style and script, if its own are not to be had. */
async function asset(request, url) {
  const own = await kept(url.pathname).catch(() => null);
  return own && url.searchParams.get("v") === RELEASE.assets ? own : fromServer(request, async () => own);
}

async function visit(request, url) {
  const reply = await fromServer(request, () => copy(url));
  const isLink = /^\/[mop]\/\w+$/.test(url.pathname);
  if (isLink && reply.status === 404 && !isUnanswered(reply)) await shelf.end(url.pathname).catch(() => {});
  return reply;
}

/** The copy of the pool that an address leads to, or else the list of copies. Both say that they are not live. */
async function copy(url) {
  const [note, [latest]] = [await shelf.find(url.pathname), await shelf.notes()];
  const wanted = [note?.language, latest?.language, ...navigator.languages.map((tag) => tag.split("-")[0])];
  const list = await kept(`/offline/${wanted.find((code) => RELEASE.languages.includes(code)) ?? RELEASE.languages[0]}`);
  const page = note && (await shelf.page(note));
  const headers = new Headers(list.headers);
  for (const name of ["content-length", "content-encoding"]) headers.delete(name);
  const html = (page ?? (await list.text())).replace(/<link rel="manifest".*?>/, "");
  return new Response(html.replace("<body", `<body data-seen="${page ? note.seen : ""}"`), { headers });
}
