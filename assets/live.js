// Follows the pool: asks for its stamp, patches the page when that changes, and says when it cannot.
/* global all, dropCopy, enhanceAll, isBusy, isCopy, isUnanswered, keep, keepCopy, noteServed, patchPage, recalled */
/* global showLastSeen, unsettle */
/* exported ask, noteServerTime, serverNow */

/** How far the server's clock is ahead of this one. */
let skew = 0;

/** @returns {number} */
function serverNow() {
  return Date.now() + skew;
}

/** @param {number} time As an answer gave it, so it may be a second or two old. */
function noteServerTime(time) {
  const error = time - Date.now();
  skew = Math.abs(error) > 2000 ? error : 0;
}

/** @param {string} path @returns {Promise<Response>} The language is for this answer only, hence no referrer. */
function ask(path) {
  const headers = { accept: "text/html", "zozketa-update": "1" };
  const options = { headers, referrerPolicy: "no-referrer", signal: AbortSignal.timeout?.(15000) };
  return fetch(`${path}${path.includes("?") ? "&" : "?"}lang=${document.documentElement.lang}`, options);
}

/** If the reply to "Replace your link" was lost, the old address still leads this tab to the new one. */
async function followNewLink() {
  const next = recalled(`next ${location.pathname.split("/", 3).join("/")}`);
  if (next && (await ask(`${next}/stamp`).catch(() => null))?.ok) location.replace(`${next}/share`);
}

for (const next of all('#question [name="next"]')) keep(`next ${location.pathname.split("/", 3).join("/")}`, `/o/${next.value}`);
if (document.querySelector("#problem")) followNewLink();

if (document.body.dataset.link && !isCopy) {
  const { link, page } = document.body.dataset;
  const PAUSE = 4000;
  let [state, timer, looking, seen] = ["live", 0, null, Date.now()];

  const show = (now) => {
    state = now;
    for (const line of all(".connection [data-state]")) line.hidden = line.dataset.state !== state;
    if (state === "offline") showLastSeen(seen);
    if (state !== "ended") return;
    dropCopy(link);
    followNewLink();
  };

  const noteCurrent = () => {
    seen = Date.now();
    keepCopy(ask);
  };

  const update = async () => {
    const reply = await ask(page);
    // The page can be gone while its pool is not, as the hands and the tickets of a draw that was given up are.
    if ([404, 422].includes(reply.status) && !isUnanswered(reply)) return location.replace(link);
    if (!reply.ok) throw new Error(reply.statusText);
    const next = new DOMParser().parseFromString(await reply.text(), "text/html");
    if (isBusy()) return;
    document.title = next.title;
    document.documentElement.dataset.colour = next.documentElement.dataset.colour;
    patchPage(next.body, enhanceAll);
    unsettle();
    noteCurrent();
  };

  const look = async () => {
    const reply = await ask(`${link}/stamp`);
    if (!reply.ok) return reply.status === 404 && !isUnanswered(reply) ? "ended" : "offline";
    noteServerTime(Date.parse(reply.headers.get("date")));
    const [stamp, shown] = [await reply.text(), document.body.dataset.stamp];
    if (!shown || stamp === shown) noteCurrent();
    else if (!isBusy()) await update();
    return "live";
  };

  const watch = () =>
    (looking ??= look()
      .catch(() => "offline")
      .then((now) => {
        looking = null;
        // A page that is being left has its requests cut off.
        if (!isBusy() || now === "live") show(now);
        const due = document.querySelector("[data-due]")?.dataset.due * 1000 - serverNow();
        clearTimeout(timer);
        if (state !== "ended") timer = setTimeout(wake, Math.abs(due) < 3 * PAUSE ? 1000 : PAUSE);
      }));
  const wake = () => document.hidden || watch();

  noteCurrent();
  noteServed(document.body, document.body.cloneNode(true));
  // Back or a reload then asks for the page as it is now, and sends no form again.
  history.replaceState(null, "", page + location.hash);
  for (const event of ["online", "offline", "pageshow", "focus"]) addEventListener(event, wake);
  document.addEventListener("visibilitychange", wake);
}
