// Setting up predictions and questions: the browser's own zone, and room for one more question.
/* global all, draftKey, enhance, recalled */

enhance("#setup-zone", (input) => {
  input.defaultValue ||= Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
});

// This comes before drafts.js, which fills only the boxes that are there.
enhance("#setup #questions", (fold) => {
  const form = fold.closest("form");
  const groups = () => all(".asked", fold);
  const [blank, number] = [groups().at(-1).cloneNode(true), groups().length];

  const addGroup = () => {
    const group = blank.cloneNode(true);
    for (const { attributes } of all("*", group)) {
      for (const attribute of attributes) {
        attribute.value = attribute.value.replace(`question-${number}-`, `question-${groups().length + 1}-`);
      }
    }
    groups().at(-1).after(group);
  };

  const draft = recalled(draftKey(form)) ?? "";
  while (draft.includes(`"question-${groups().length + 1}-name"`)) addGroup();
  fold.addEventListener("toggle", () => groups().at(-1).open && addGroup(), true);
  fold.addEventListener("input", ({ target }) => {
    if (!target.name.endsWith("-name")) return;
    target.closest(".asked").querySelector("summary").textContent = target.value || blank.querySelector("summary").textContent;
  });
  form.addEventListener("change", ({ target }) => {
    if (target.name === "bets" && target.value === "questions") fold.open = true;
  });
});
