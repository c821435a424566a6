// Keeps what is typed in any form with an id until the server has taken it, so that Back, a reload, another
// language or a dropped connection loses nothing. It lasts as long as the tab.
/* global all, enhance, recalled, keep */
/* exported draftKey, isInUse, offerFreshForm */

/**
 * @param {HTMLFormElement} form
 * @returns {boolean} Whether the form is the person's for now, and no update may touch it.
 */
function isInUse(form) {
  const typing = form.contains(document.activeElement) && document.activeElement.matches("input, select, textarea");
  return typing || form.matches("[data-unsaved]");
}

/** @param {HTMLFormElement} form @returns {string} */
function draftKey(form) {
  return `draft ${location.pathname}${location.search} ${form.getAttribute("id")}`;
}

/**
 * Says at the top of a form that it is not as the server would draw it now, with a way to have that.
 * @param {HTMLFormElement} form
 * @param {"draft" | "behind"} why
 */
function offerFreshForm(form, why) {
  if (!form.querySelector(".afresh")) {
    form.prepend(document.getElementById("form-notice").content.cloneNode(true));
    form.querySelector(".afresh a").addEventListener("click", (event) => {
      event.preventDefault();
      event.stopPropagation();
      keep(draftKey(form), null);
      location.reload();
    });
  }
  form.querySelector(`.afresh [data-why="${why}"]`).hidden = false;
}

{
  const isTick = (field) => field.type === "checkbox" || field.type === "radio";
  // `seen` stays with the draft, so that the server still knows what its writer had not seen.
  const fieldsOf = (form) =>
    all('input:not([type="file"], [type="password"], [type="hidden"]), select, textarea, [name="seen"], [name="workbook"]', form);

  /** @param {HTMLFormElement} form */
  const save = (form) => {
    const filled = fieldsOf(form).filter((field) => !isTick(field) || field.checked);
    form.dataset.unsaved = "";
    keep(draftKey(form), JSON.stringify(filled.map((field) => [field.name, field.value])));
  };

  /** @param {HTMLFormElement} form @param {[string, string][]} draft */
  const restore = (form, draft) => {
    const ticked = new Set(draft.map((pair) => pair.join("=")));
    const values = new Map(draft);
    // A menu that was only looked at must not pass for the next event, once the pool has moved on.
    const chosenOnly = fieldsOf(form).every((field) => field.matches('select, [name="seen"]') || !values.get(field.name));
    if (chosenOnly && values.get("seen") !== form.elements.seen?.value) return;
    for (const field of fieldsOf(form)) {
      const before = isTick(field) ? field.checked : field.value;
      if (isTick(field)) field.checked = ticked.has(`${field.name}=${field.value}`);
      else if (values.has(field.name)) field.value = values.get(field.name);
      if (field.type === "hidden" || before === (isTick(field) ? field.checked : field.value)) continue;
      offerFreshForm(form, "draft");
      for (let fold = field.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
    }
    form.dataset.unsaved = "";
  };

  // Any page that follows a sent form is its answer, unless the person went back or reloaded.
  // A question or a call for the key is not yet an answer, nor is a failure that does not bring the form back.
  const [sent, asking] = [recalled("sent"), document.querySelector("#question, #form-key")];
  if (sent && !asking && !document.getElementById("problem")) {
    if (performance.getEntriesByType("navigation")[0]?.type === "navigate") keep(sent, null);
    keep("sent", null);
  }

  enhance("form[id]:not(#question, #send-key, .what-if)", (form) => {
    const draft = recalled(draftKey(form));
    if (draft) restore(form, JSON.parse(draft));
    else if (form.matches("[data-unsaved]")) save(form);
    // A tap on a suggestion fills a box without an input event.
    for (const kind of ["input", "change"]) form.addEventListener(kind, () => save(form));
    form.addEventListener("click", () => form.matches("[data-unsaved]") && save(form));
  });

  addEventListener("submit", ({ target, defaultPrevented }) => {
    if (!defaultPrevented && !asking) keep("sent", draftKey(target));
  });
}
