// The organiser's conveniences: suggestions, only the places that count, and copying.
/* global all, enhance, isInUse */

{
  const SHOWN = 6;
  const UNSPLIT = { ø: "o", ł: "l", đ: "d", æ: "ae", ß: "ss", ı: "i" };

  /** @param {string} text @returns {string[]} Its words, without case or accents. */
  const words = (text) =>
    text
      .toLowerCase()
      .normalize("NFD")
      .replace(/[\p{M}'’]/gu, "")
      .replace(/[øłđæßı]/g, (letter) => UNSPLIT[letter])
      .match(/[\p{L}\p{N}]+/gu) ?? [];

  let known = [];
  enhance("#entrants", (list) => () => {
    known = all("option", list).map((option) => ({ value: option.value, note: option.textContent, words: words(option.value) }));
  });

  /**
   * A browser's own list would not find Pogačar from "pogac", so this takes its place.
   * @param {HTMLInputElement} input
   */
  const suggest = (input) => {
    const list = Object.assign(document.createElement("ul"), { id: `${input.id}-options`, className: "suggestions" });
    let active = -1;
    list.setAttribute("role", "listbox");
    list.setAttribute("aria-label", input.labels[0].textContent);
    input.removeAttribute("list");
    input.setAttribute("role", "combobox");
    input.setAttribute("aria-autocomplete", "list");
    input.setAttribute("aria-controls", list.id);
    input.after(list);

    const highlight = (index) => {
      active = index;
      all("li", list).forEach((item, at) => item.setAttribute("aria-selected", at === active));
      input.setAttribute("aria-activedescendant", list.children[active]?.id ?? "");
    };
    const offer = (entrants) => {
      list.replaceChildren(...entrants.map(option));
      list.hidden = entrants.length === 0;
      input.setAttribute("aria-expanded", !list.hidden);
      highlight(-1);
    };
    const option = (entrant, index) => {
      const item = Object.assign(document.createElement("li"), { id: `${list.id}-${index}` });
      item.setAttribute("role", "option");
      const note = Object.assign(document.createElement("small"), { textContent: entrant.note, dir: "auto" });
      item.append(`${entrant.value} `, note);
      item.addEventListener("click", () => {
        input.value = input.value.slice(0, input.value.lastIndexOf("=") + 1) + entrant.value;
        offer([]);
      });
      return item;
    };

    input.addEventListener("input", () => {
      const typed = words(input.value.split("=").pop());
      const fits = (entrant) => typed.every((start) => entrant.words.some((word) => word.startsWith(start)));
      offer(typed.length > 0 ? known.filter(fits).slice(0, SHOWN) : []);
      list.scrollIntoView({ block: "nearest" });
    });
    input.addEventListener("keydown", (event) => {
      const count = list.children.length;
      if (count > 0 && event.key === "ArrowDown") highlight((active + 1) % count);
      else if (count > 0 && event.key === "ArrowUp") highlight((Math.max(active, 0) + count - 1) % count);
      else if (event.key === "Enter" && active >= 0) list.children[active].click();
      else if (event.key === "Escape") offer([]);
      else return;
      event.preventDefault();
    });
    offer([]);
  };
  enhance('input[list="entrants"]', suggest);
}

// The boxes follow the menu. Each takes the chosen event's place as it stands, unless something was typed in it.
enhance("#result-event", (select) => {
  const { form } = select;
  const podium = () => select.selectedOptions[0]?.dataset.podium?.split("\n") ?? [];
  let offered = podium();

  /** @param {(input: HTMLInputElement, index: number) => boolean} isFree */
  const showPlaces = (isFree) => {
    if (select.selectedIndex < 0) return;
    const { places, first, note = "" } = select.selectedOptions[0].dataset;
    const [inputs, lines] = [all('[name^="place-"]', form), podium()];
    if (first) inputs[0].labels[0].firstChild.data = first;
    document.getElementById("result-event-hint").replaceChildren(note);
    form.elements.shown.value = select.value;
    inputs.forEach((input, index) => {
      input.disabled = input.parentElement.hidden = index >= Number(places);
      if (isFree(input, index)) input.value = lines[index] ?? "";
    });
    offered = lines;
  };
  select.addEventListener("change", () => showPlaces((input, index) => input.value === (offered[index] ?? "")));
  return () => showPlaces(() => !isInUse(form));
});

// A time box has no zone, and only the phone knows which one was meant.
addEventListener("formdata", ({ target, formData }) => {
  for (const { name, value } of all('input[type="datetime-local"]', target)) {
    formData.set(`${name}-at`, new Date(value).toJSON() ?? "");
  }
});

// Copies an element's text, or a text of its own where what is shown differs.
enhance("[data-copy], [data-copy-text]", (button) => {
  const label = button.textContent;
  const text = () => button.dataset.copyText ?? document.getElementById(button.dataset.copy).textContent;
  // The clipboard is offered only in secure contexts. Elsewhere the older command still copies a selection.
  const copySelection = () => {
    const source = Object.assign(document.createElement("pre"), { textContent: text(), className: "unseen" });
    button.after(source);
    getSelection().selectAllChildren(source);
    const copied = document.execCommand("copy");
    source.remove();
    return copied;
  };
  button.hidden = false;
  button.addEventListener("click", async () => {
    const copied = await (navigator.clipboard?.writeText(text()).then(() => true, copySelection) ?? copySelection());
    if (!copied) return;
    button.firstChild.data = button.dataset.done;
    setTimeout(() => (button.firstChild.data = label), 2000);
  });
});

enhance("[data-share]", (button) => {
  const text = () => document.getElementById(button.dataset.share).textContent;
  button.hidden = !navigator.share;
  // Closing the share sheet rejects the promise, and is no fault.
  button.addEventListener("click", () => navigator.share({ text: text() }).catch(() => {}));
});
