// Picks out the reader in a round's grid and tables. Where their row is on another page, it is fetched and pinned.
/* global all, ask, enhance, markReader, memoryOf, remembered */

// On a phone, the match that is being played is usually beyond the edge.
enhance(".grid", (grid) => {
  const [names, inPlay] = ["th", "[data-in-play]"].map((selector) => grid.querySelector(selector));
  if (inPlay) grid.scrollLeft = inPlay.offsetLeft - names.offsetWidth;
});

enhance("[data-rows]", (section) => {
  let shown = "";
  const rowOf = (player, body) => all("tr:not(.pinned)", body).find((row) => row.dataset.player === player);
  const bodies = (page) => all("main tbody", page);

  return async () => {
    const player = remembered(memoryOf(section));
    const wanted = `${document.body.dataset.stamp} ${player}`;
    markReader(player);
    if (wanted === shown) return;
    shown = wanted;
    const isMissing = player && section.dataset.rows === "some" && !bodies(document).every((body) => rowOf(player, body));
    const reply = isMissing ? await ask(`${location.pathname}?q=${encodeURIComponent(player)}`).catch(() => null) : null;
    const html = reply?.ok ? await reply.text().catch(() => "") : "";
    if (wanted !== shown) return;
    const fetched = bodies(new DOMParser().parseFromString(html, "text/html"));
    all("tr.pinned").forEach((row) => row.remove());
    bodies(document).forEach((body, at) => {
      const row = fetched[at] && !rowOf(player, body) && rowOf(player, fetched[at]);
      if (!row) return;
      row.classList.add("pinned", "is-me");
      body.prepend(row);
    });
  };
});
