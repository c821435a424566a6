// Picks out the reader in a round's grid and tables. Where their row is on another page, it is fetched and pinned.
/* global all, enhance, fetchPage, markReader, readerOf */

// On a phone, the match that is being played is usually beyond the edge.
enhance(".grid", (grid) => {
  const [names, inPlay] = ["th", "[data-in-play]"].map((selector) => grid.querySelector(selector));
  if (inPlay) grid.scrollLeft = inPlay.offsetLeft - names.offsetWidth;
});

enhance("[data-rows]", (section) => {
  let shown = "";
  const rowOf = (player, within) => all("tbody tr:not(.pinned)", within).find((row) => row.dataset.player === player);

  return async () => {
    const player = readerOf(section);
    const wanted = `${document.body.dataset.stamp} ${player}`;
    markReader(player);
    if (wanted === shown) return;
    shown = wanted;
    const isMissing = player && section.dataset.rows === "some" && document.body.dataset.link && !rowOf(player, section);
    const page = isMissing ? await fetchPage(`${location.pathname}?q=${encodeURIComponent(player)}`) : null;
    if (wanted !== shown) return;
    section.querySelector(".pinned")?.remove();
    const twin = page?.getElementById(section.id);
    const row = twin && rowOf(player, twin)?.cloneNode(true);
    row?.classList.add("pinned", "is-me");
    if (row) section.querySelector("tbody")?.prepend(row);
  };
});
