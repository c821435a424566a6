// Starting a pool: what was typed for another game, the browser's own zone, and room for one more question.
/* global all, draftKey, enhance, keep, recalled */

// Whoever goes back and chooses another game finds their list and names again. drafts.js then fills them in.
enhance('#setup[action^="/new"]', (form) => {
  const [own, last] = [draftKey(form), recalled("setup")];
  const isSameOccasion = last?.includes(`occasion=${form.elements.occasion.value}&`);
  const carried = isSameOccasion ? ["title", "list", "competition", "players", "note"] : ["players"];
  const typed = JSON.parse(recalled(last) ?? "[]").filter(([name, value]) => carried.includes(name) && value);
  keep("setup", own);
  if (!last || last === own) return;
  keep(last, null);
  if (typed.length === 0 || form.matches("[data-unsaved]")) return;
  const ticked = all("input:checked", form).map(({ name, value }) => [name, value]);
  keep(own, JSON.stringify([...ticked, ...typed]));
});

enhance("#setup-competition", (menu) => {
  menu.addEventListener("change", () => {
    if (menu.selectedOptions[0].dataset.provider === "football-data") document.getElementById("feed-key").open = true;
  });
});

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
});
