// Keeps the sum of the prizes, and what is left, up to date as src/web/setup/prize_list.rs works them out.
/* global all, enhance */

enhance("#prizes", (fold) => {
  const form = fold.closest("form");
  const { elements } = form;
  const { lang } = document.documentElement;
  const [filled, spare] = all(".prizes", fold);
  const figureOf = (row) => row.querySelector("input").value.trim();
  // In hundredths, so that 33.33, 33.33 and 33.34 leave nothing.
  const hundredths = (text) => Math.round(Number(text.replace(/[.,](?=\d{3}(?!\d))/g, "").replace(",", ".").replace(/[^\d.]/g, "")) * 100) || 0;
  const isShare = (row) => figureOf(row).endsWith("%") || (/^[\d.,]*$/.test(figureOf(row)) && row.querySelector("select").value === "%");
  const timesOf = (row) => ("times" in row.dataset ? Number(elements.stages?.value) || Number(row.dataset.times) : 1);
  const total = (rows) => rows.reduce((sum, row) => sum + hundredths(figureOf(row)) * timesOf(row), 0);

  /** @returns {number | null} Null where it does not plainly follow from the names and the stake. */
  const pot = () => {
    const names = elements.players.value.split(/[\n,]/).filter((name) => name.trim());
    const mayGrow = elements["by-link"]?.checked || elements.closes?.value || elements.cap?.value;
    if (names.length < 2 || mayGrow || /[\d\t;]/.test(elements.players.value) || elements["stake-per"]?.value === "entrant") return null;
    return names.length * hundredths(elements.stake.value);
  };

  const update = () => {
    const typed = elements.currency.value.trim().toUpperCase();
    const currency = /^[A-Z]{3}$/.test(typed) ? typed : "EUR";
    const money = (amount) => (amount / 100).toLocaleString(lang, { style: "currency", currency });
    const percent = (share) => (share / 10000).toLocaleString(lang, { style: "percent", maximumFractionDigits: 2 }).replace("-", "−");
    const rows = all(".prize", fold);
    const [shares, fixed] = [total(rows.filter(isShare)), total(rows.filter((row) => !isShare(row)))];
    const rest = pot() === null ? null : pot() - fixed;
    const inMoney = rest < 0 || (shares === 0 && fixed > 0);
    const left = inMoney ? rest : 10000 - shares;
    const sums = {
      given: [(shares > 0 || fixed === 0) && percent(shares), fixed > 0 && money(fixed)].filter(Boolean).join(" + "),
      left: left === null ? fold.dataset.rest : (inMoney ? money : percent)(left),
    };
    fold.dataset.balance = left === 0 ? "even" : left < 0 ? "over" : "short";
    // A screen reader reads out whatever is written, even the same again.
    const changed = all("[data-sum]", fold).filter((cell) => cell.textContent !== sums[cell.dataset.sum]);
    changed.forEach((cell) => (cell.textContent = sums[cell.dataset.sum]));
    all('option[value="amount"]', fold).forEach((unit) => (unit.textContent = currency));
  };

  // No prize is ever out of sight: those that were added join the list when their fold closes.
  spare.closest("details").addEventListener("toggle", ({ target }) => {
    if (target.open) return;
    for (const row of all(".prize", spare).filter(figureOf)) {
      [row, row.nextElementSibling].forEach((shown) => shown?.classList.remove("waits"));
      filled.append(row);
    }
  });
  form.addEventListener("input", update);
  if (form.querySelector(".afresh")) update();
});
