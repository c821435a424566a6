// The wait for a draw, with its countdown, and the card that shows a player their own hand and money.
/* global all, remember, remembered */

for (const section of all("[data-watch]")) {
  const clock = section.querySelector(".clock");
  let skew = 0;
  const secondsLeft = () => Math.ceil(Number(section.dataset.due) - (Date.now() + skew) / 1000);

  const tick = () => {
    const left = secondsLeft();
    const [minutes, seconds] = [Math.floor(left / 60) % 60, left % 60].map((part) => String(part).padStart(2, "0"));
    const hours = left >= 3600 ? `${Math.floor(left / 3600)}:` : "";
    clock.textContent = left > 0 ? `${hours}${minutes}:${seconds}` : section.dataset.now;
  };

  const watch = async () => {
    // A phone that is offline for a moment just asks again.
    const reply = await fetch(section.dataset.watch).catch(() => null);
    if (reply?.ok) {
      const error = Date.parse(reply.headers.get("date")) - Date.now();
      skew = Math.abs(error) > 2000 ? error : 0;
      if ((await reply.text()) !== section.dataset.revision) return location.replace(location.pathname);
    }
    const left = clock ? secondsLeft() : -Infinity;
    setTimeout(watch, 1000 * (left < -60 ? 10 : Math.min(Math.max(left, 1), 20)));
  };

  if (clock) {
    clock.hidden = false;
    tick();
    setInterval(tick, 250);
  }
  watch();
}

for (const section of all(".me")) {
  const select = section.querySelector("select");
  const key = `me ${document.getElementById("commitment").textContent}`;
  const copy = (element) => element?.cloneNode(true) ?? "";

  const show = () => {
    for (const element of all("[data-player]")) element.classList.toggle("is-me", element.dataset.player === select.value);
    const [hand, statement] = [".hand.is-me", ".statement.is-me"].map((part) => document.querySelector(part));
    const owed = document.createElement("p");
    owed.className = "owed";
    owed.textContent = statement?.querySelector("summary").textContent;
    const why = statement && document.createElement("details");
    if (why) {
      why.className = "more statement";
      why.append(document.createElement("summary"), copy(statement.querySelector("table")));
      why.firstChild.textContent = section.dataset.why;
    }
    const money = statement ? [owed, copy(statement.querySelector(".to-pay"))] : [];
    section.querySelector(".mine").replaceChildren(...money, copy(hand?.querySelector(".entrants")), why ?? "");
    section.querySelector(".mine").hidden = !hand;
  };

  const players = all(".hands .hand").map((hand) => hand.dataset.player);
  select.append(...players.sort(new Intl.Collator().compare).map((player) => new Option(player, player)));
  select.value = remembered(key) ?? "";
  select.addEventListener("change", () => {
    remember(key, select.value);
    show();
  });
  section.hidden = false;
  show();
}
