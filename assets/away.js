// Sends a form only once the server has answered. Otherwise the browser's error page, or a tunnel's, would take
// the place of this one, and nobody could say whether anything was saved.
/* global holdStill */
/* exported noteHeard */

/** When the server last answered. */
let heardAt = 0;

/** @param {boolean} isThere */
function noteHeard(isThere) {
  heardAt = isThere ? Date.now() : 0;
}

{
  /** An answer as fresh as this will do. Near a deadline the page asks this often, so no form is held up then. */
  const FRESH = 1500;
  /** The second is for a form that is tried again, so that a very slow network still gets through. */
  const [WAIT, LONGER_WAIT] = [6000, 30000];

  const isThere = (wait) =>
    fetch("/health", { cache: "no-store", signal: AbortSignal.timeout?.(wait) })
      .then(async (reply) => (await reply.text()) === "ok\n")
      .catch(() => false);

  /** @param {HTMLFormElement} form */
  const sayNotSent = (form) => {
    const textContent = document.getElementById("form-notice").dataset.notSent;
    const notice = Object.assign(document.createElement("p"), { className: "notice not-sent", textContent });
    notice.setAttribute("role", "alert");
    form.append(notice);
    notice.scrollIntoView({ block: "center" });
  };

  let isAsking = false;
  noteHeard(!("seen" in document.body.dataset));
  document.addEventListener("submit", async (event) => {
    const { target: form, submitter } = event;
    if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
    // A second tap on a form that is on its way.
    if (form.matches("[aria-busy]")) return event.preventDefault();
    const earlier = document.querySelector(".not-sent");
    earlier?.remove();
    if (Math.abs(Date.now() - heardAt) < FRESH) return;
    event.preventDefault();
    if (isAsking) return;

    isAsking = true;
    form.setAttribute("aria-busy", "true");
    noteHeard(await holdStill(isThere(earlier ? LONGER_WAIT : WAIT)));
    form.removeAttribute("aria-busy");
    isAsking = false;
    if (heardAt) form.requestSubmit(submitter);
    else sayNotSent(form);
  });
}
