// The page for picking: the squad so far, the running figures, and whether it is saved.
/* global all, enhanceAll, entrantLabel, filled, isSameSquad, made, shelved, squadInWords, squadKeeper, squadList, squadRules */

{
  const part = (id) => document.getElementById(id);
  const data = JSON.parse(part("picking-data")?.textContent ?? "null");

  const showUnsaved = () => {
    const [draft, { saved }] = [shelved(`${data.shelf} draft`), data.state];
    const keyed = (keys) => keys.map((key) => ({ key }));
    if (!draft || (saved && isSameSquad(draft, { ...saved, picks: keyed(saved.picks), reserves: keyed(saved.reserves) }))) return;
    part("too-late").lastElementChild.append(...squadInWords(draft, data.words).map((line) => made("li", {}, line)));
    part("too-late").hidden = false;
  };

  const pick = (form) => {
    const { words } = data;
    const entrants = data.entrants.map(([key, number, name, team, tier, price, plainName, plainTeam]) => (
      { key, number, name, team, tier, price, plainName, plainTeam }
    ));
    const figure = (price) => String(price / 100).replace(".", words.decimal).replace("-", "−");
    const rules = squadRules(data.rules, entrants);
    const keeper = squadKeeper(data, entrants, form, () => paint());
    const [fields, joker] = [form.appendChild(made("div", { hidden: true })), part("joker")];
    let [list, painted, servedProblems] = [null, null, !part("problems").hidden];

    const change = (squad) => {
      servedProblems = false;
      keeper.set({ ...keeper.squad, ...squad });
    };
    const without = (entrant) => ({
      picks: keeper.squad.picks.filter((other) => other !== entrant),
      reserves: keeper.squad.reserves.filter((other) => other !== entrant),
    });
    const move = (entrant, to, at = Infinity) => {
      const squad = without(entrant);
      squad[to].splice(at, 0, entrant);
      change(squad);
    };
    const toggle = (entrant) => {
      const isIn = [...keeper.squad.picks, ...keeper.squad.reserves].includes(entrant);
      const { as } = isIn ? {} : rules.judge(keeper.squad, entrant);
      if (isIn) change(without(entrant));
      else if (as) move(entrant, as);
      return as !== null;
    };

    /** @param {number} place Among the reserves, or -1 for a pick. */
    const member = (entrant, place) => {
      const button = (deed, sign, act) => {
        const control = made("button", { type: "button", className: `quiet small ${deed}`, onclick: act }, sign);
        control.dataset.deed = `${deed} ${entrant.key}`;
        if (deed !== "promote") control.setAttribute("aria-label", (control.title = filled(words[deed], entrantLabel(entrant))));
        return control;
      };
      const notes = [
        place >= 0 && filled(words.reserve, place + 1),
        data.rules.budget !== null && figure(entrant.price),
        data.rules.perTier.length > 0 && filled(words.tier, entrant.tier),
        entrant.team && `\u2068${entrant.team}\u2069`,
      ];
      const parts = [
        entrant.number !== null && made("span", { className: "bib" }, entrant.number),
        made("span", { className: "who" }, made("bdi", {}, entrant.name ?? ""), " ", made("small", {}, notes.filter(Boolean).join(" · "))),
        place < 0 && data.rules.reserves > 0 && button("bench", "↓", () => move(entrant, "reserves")),
        place > 0 && button("earlier", "↑", () => move(entrant, "reserves", place - 1)),
        button("drop", "✕", () => change(without(entrant))),
        place >= 0 && rules.canScore(keeper.squad, entrant) && button("promote", words.promote, () => move(entrant, "picks")),
      ];
      return made("li", {}, ...parts.filter(Boolean));
    };

    const paintSquad = ({ picks, reserves, joker: stage }) => {
      const deed = document.activeElement.dataset.deed;
      part("chosen-picks").replaceChildren(...picks.map((entrant) => member(entrant, -1)));
      part("chosen-reserves")?.replaceChildren(...reserves.map(member));
      part("nobody").hidden = picks.length > 0;
      if (deed) (all("[data-deed]").find((one) => one.dataset.deed === deed) ?? part("chosen").firstElementChild).focus({ preventScroll: true });
      if (joker) joker.value = stage;
      const field = (name) => (entrant) => made("input", { type: "hidden", name, value: entrant.key });
      fields.replaceChildren(...picks.map(field("pick")), ...reserves.map(field("reserve")));

      const left = rules.left(keeper.squad);
      const figures = [
        ["picks", `${picks.length}/${data.rules.count}`, data.rules.count - picks.length],
        ["reserves", `${reserves.length}/${data.rules.reserves}`, data.rules.reserves - reserves.length],
        ["left", figure(left), left],
      ].filter(([id]) => part(`tally-${id}`));
      for (const [id, textContent, room] of figures) {
        Object.assign(part(`tally-${id}`), { textContent, className: room < 0 ? "loss" : room === 0 && id !== "left" ? "gain" : "" });
      }
      if (painted) part("spoken").textContent = figures.map(([id, text]) => `${words[id]} ${text}`).join(", ");
      list?.paint();
    };

    const paint = () => {
      const { state, squad, problems, sending } = keeper;
      const panel = part(part("list").hidden ? "squad" : "list");
      const place = panel.getBoundingClientRect().top;
      if (squad !== painted) paintSquad(squad);
      painted = squad;
      const isSaved = state.whole && !keeper.isChanged();
      const unsaved = keeper.isShut() ? "late" : keeper.isChanged() || state.saved ? "unsaved" : "empty";
      const standing = sending ?? (isSaved ? "saved" : unsaved);
      for (const line of all("[data-standing]")) line.hidden = line.dataset.standing !== standing;
      form.elements.seen.value = state.seen;
      part("save").classList.toggle("quiet", standing === "saved");
      if (state.whole) part("earlier-picks")?.remove();
      part("shut").hidden = !keeper.isShut();
      part("new-terms").hidden = !keeper.hasNewTerms();
      part("elsewhere").hidden = !keeper.isOvertaken;
      part("gone").hidden = keeper.gone.length === 0;
      part("gone").firstElementChild.textContent = filled(words.gone, keeper.gone.map(entrantLabel).join(", "));
      part("revert").hidden = !state.saved || !keeper.isChanged();
      part("done").hidden = !isSaved || !part("list").hidden;
      if (joker) part("no-joker").hidden = squad.joker !== "";
      part("deadline").hidden = state.closes === null;
      const time = part("deadline").querySelector("time");
      if (state.closes !== null && Date.parse(time.dateTime) !== state.closes * 1000) {
        const dateTime = new Date(state.closes * 1000).toISOString();
        Object.assign(time, { dateTime, textContent: dateTime }).dataset.form = "exact";
        enhanceAll();
      }
      part("problems").hidden = !(problems ? problems.length > 0 : servedProblems);
      if (problems) {
        part("problems").querySelector("b").textContent = words.refused;
        part("problems").lastElementChild.replaceChildren(...problems.map((line) => made("li", {}, line)));
      }
      all(".seats [aria-current] span").forEach((mark) => (mark.hidden = !state.whole));
      // A notice that comes or goes above must not move what is being tapped.
      if (scrollY > 0) scrollBy(0, panel.getBoundingClientRect().top - place);
    };

    /** The list and the squad take turns, so that neither moves the other under a finger. */
    let listScroll = 0;
    const turnTo = (view) => {
      if (!part("list").hidden) listScroll = scrollY;
      for (const id of ["list", "search", "to-squad"]) part(id).hidden = view !== "list";
      for (const id of ["squad", "to-list"]) part(id).hidden = view === "list";
      paint();
      scrollTo(0, view === "list" ? listScroll : 0);
    };

    // Ticks that were made before this script arrived.
    const early = all(".choice input").filter((box) => box.checked !== box.defaultChecked);
    all("[data-plain]").forEach((plain) => plain.remove());
    for (const id of ["chosen", "reserves-hint"]) part(id)?.removeAttribute("hidden");
    part("standing").after(document.querySelector(".connection"));
    keeper.start();
    if (!keeper.isChanged()) early.forEach((box) => toggle(keeper.find(box.value)));
    list = squadList({ data, entrants, rules, keeper, figure }, toggle);
    // Each rule is said where it bites, and the joker must not hide under a long squad.
    part("rules").open = false;
    if (joker) part("squad").prepend(joker.parentElement);
    turnTo(keeper.squad.picks.length >= data.rules.count ? "squad" : "list");

    for (const [id, view, next] of [["to-squad", "squad", "to-list"], ["to-list", "list", "to-squad"]]) {
      part(id).addEventListener("click", () => {
        turnTo(view);
        if (view === "squad" && part("done").hidden) scrollBy(0, document.querySelector(".top").getBoundingClientRect().top);
        part(next).focus({ preventScroll: true });
      });
    }
    part("revert").addEventListener("click", keeper.revert);
    joker?.setAttribute("autocomplete", "off");
    joker?.addEventListener("change", () => change({ joker: joker.value }));
    form.addEventListener("submit", async (event) => {
      // The language switch sends the form as it would without a script.
      if (event.submitter?.value === "back") return;
      event.preventDefault();
      event.stopPropagation();
      servedProblems = false;
      await keeper.save();
      if (!keeper.problems) return;
      if (keeper.problems.length === 0) turnTo("squad");
      scrollTo(0, 0);
      part(keeper.problems.length > 0 ? "problems" : "done").focus({ preventScroll: true });
    });
    let wasShut = keeper.isShut();
    setInterval(() => wasShut !== (wasShut = keeper.isShut()) && paint(), 1000);
  };

  if (part("picks") && data) pick(part("picks"));
  else if (data) showUnsaved();
}
