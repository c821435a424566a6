// Sends a form only once the server has answered. Otherwise the browser's error page, or a tunnel's, would take
// the place of this one, and nobody could say whether anything was saved.
/* global holdStill */

{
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

  /** @type {"idle" | "asking" | "sending"} */
  let step = "idle";
  document.addEventListener("submit", async (event) => {
    const { target: form, submitter } = event;
    if (event.defaultPrevented || form.getAttribute("method") !== "post" || step === "sending") return;
    event.preventDefault();
    // A second tap.
    if (step === "asking" || form.matches("[aria-busy]")) return;

    const earlier = document.querySelector(".not-sent");
    earlier?.remove();
    step = "asking";
    form.setAttribute("aria-busy", "true");
    const canSend = await holdStill(isThere(earlier ? LONGER_WAIT : WAIT));
    form.removeAttribute("aria-busy");
    step = "sending";
    try {
      if (canSend) form.requestSubmit(submitter);
      else sayNotSent(form);
    } finally {
      step = "idle";
    }
  });
}
