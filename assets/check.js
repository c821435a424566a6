// "Check this draw": redoes the deal from the ticket, or reads its squads, and compares that with what the page shows.
/* global all, enhance, sha256 */

{
  /** @param {string} id @returns {string | undefined} */
  const shown = (id) => document.getElementById(id)?.textContent;

  /**
   * The method of docs/fairness.md.
   * @param {string} ticket
   * @param {string} value
   * @returns {Map<string, string[]>} Each player's entrant lines.
   */
  const deal = (ticket, value) => {
    const seed = sha256(`zozketa-seed/1\n${sha256(ticket)}\n${value}\n`);
    const shuffled = (keyword, tierOf) =>
      ticket
        .split("\n")
        .filter((line) => line.startsWith(keyword))
        .map((line) => ({ line, tier: tierOf(line), key: sha256(`${seed}\n${line}\n`) }))
        .sort((a, b) => a.tier - b.tier || (a.key < b.key ? -1 : 1))
        .map(({ line }) => line);
    const seats = shuffled("player ", () => 0).map((line) => line.slice("player ".length));
    const deck = shuffled("entrant ", (line) => Number(line.split(" ")[1]));
    const hands = new Map(seats.map((player) => [player, []]));
    for (let i = 0; i < Math.max(seats.length, deck.length); i++) {
      hands.get(seats[i % seats.length])?.push(deck[i % deck.length]);
    }
    return hands;
  };

  /** @param {Element | null} element @returns {string} Its name as listed, without the marks round a right-to-left one. */
  const named = (element) => (element?.dataset.listed ?? element?.textContent ?? "").replace(/^\u200e\u2068(.*)\u2069$/, "$1");

  /** @param {HTMLElement} card @returns {string} The visible entrant, as a ticket writes it. */
  const written = (card) =>
    [".bib", ".name", ".team"]
      .map((part) => named(card.querySelector(part)).replace(/[\\|]/g, "\\$&"))
      .join("|");

  /**
   * The ticket's `rule squad` lines, as docs/formats.md gives them.
   * @param {string} ticket
   * @returns {Map<string, string[]>} Each player's joker, then their entrant lines in order.
   */
  const squads = (ticket) => {
    const lines = (keyword) => ticket.split("\n").filter((line) => line.startsWith(keyword));
    // An entrant goes by its number, or else by all three of its fields.
    const entrants = new Map(lines("entrant ").map((line) => [line.match(/^entrant \d+ (\|.*|[^|]+)/s)?.[1], line]));
    const squad = (line) => {
      const fields = [...`|${line.slice("rule squad ".length)}`.matchAll(/\|((?:\\.|[^\\|])*)/gs)].map((found) => found[1]);
      const [player, joker] = fields.splice(0, 2).map((field) => field.replace(/\\(.)/gs, "$1"));
      const picks = [];
      while (fields.length > 0) picks.push(entrants.get(fields.splice(0, fields[0] === "" ? 3 : 1).join("|")));
      return [player, [joker, ...picks]];
    };
    return new Map(lines("rule squad ").map(squad));
  };

  /**
   * @param {Map<string, string[]>} hands
   * @param {boolean} picked Whether they are squads, whose order and joker count.
   * @param {boolean} partial Whether the page has only some of the players.
   * @returns {boolean}
   */
  const matchesPage = (hands, picked, partial) => {
    const onPage = all("[data-checked] .hand");
    const playerOf = (hand) => named(hand.querySelector(".player"));
    const same = (hand) => {
      const lines = hands.get(playerOf(hand))?.map((line) => line?.replace(/^entrant \d+ /, ""));
      const cards = all(".entrants li:not(.left)", hand).map(written);
      if (picked) return lines?.join("\n") === [named(hand.querySelector(".joker")), ...cards].join("\n");
      return lines?.sort().join("\n") === cards.sort().join("\n");
    };
    const players = new Set(onPage.map(playerOf)).size;
    return players > 0 && onPage.every(same) && (partial || (players === hands.size && players === onPage.length));
  };

  /** @param {string} source @returns {boolean} Whether the value and the link belong to the ticket's round. */
  const fromRound = (source) => {
    const [, , chain, round] = source.split(" ");
    const signature = shown("signature") ?? "";
    return (
      /^[0-9a-f]{96}$/.test(signature) &&
      sha256(Uint8Array.from(signature.match(/../g), (pair) => parseInt(pair, 16))) === shown("value") &&
      document.getElementById("public-round")?.href === `https://api.drand.sh/${chain}/public/${round}`
    );
  };

  /**
   * The same numbers in another order, or spelled another way, would give another deal.
   * @param {string} value
   * @returns {boolean}
   */
  const inOrder = (value) =>
    value.split(" ").every((word, at, words) => /^(0|[1-9]\d*)$/.test(word) && BigInt(words[at - 1] ?? 0) <= BigInt(word));

  /**
   * @param {HTMLElement} section
   * @param {string} ticket
   * @returns {string} What was typed: "nothing", this draw's commitment ("whole", its "start", or too "short" a
   * start), the commitment of an earlier draw, or some "other".
   */
  const compare = (section, ticket) => {
    const typed = document.getElementById("seen").value.toLowerCase();
    const given = typed.match(/[0-9a-f]{64}/g) ?? [typed.replace(/[\s.…"'«»“”]/g, "")];
    const present = sha256(ticket);
    if (given[0] === "") return "nothing";
    if (given.includes(present)) return "whole";
    if (present.startsWith(given[0])) return given[0].length >= 8 ? "start" : "short";
    const earlier = all(".warning[data-note]", section).map((line) => line.dataset.note);
    return earlier.find((commitment) => given[0].length >= 8 && commitment.startsWith(given[0])) ?? "other";
  };

  /**
   * @param {HTMLElement} section
   * @param {string} ticket
   * @param {string} seen From `compare`.
   * @returns {Record<string, boolean | undefined>} Undefined where nothing could be checked.
   */
  const check = (section, ticket, seen) => {
    const value = shown("value");
    const source = ticket.split("\n").find((line) => line.startsWith("source ")) ?? "";
    const derived = source !== "source hat" && all(".hand").length > 0;
    const picked = source === "source picks";
    const partial = "partial" in section.dataset;
    return {
      ticket: sha256(ticket) === shown("commitment") && source === section.dataset.source,
      seen: { whole: true, other: false }[seen],
      value: derived && source.startsWith("source drand ") ? fromRound(source) : undefined,
      numbers: derived && source.startsWith("source public ") ? inOrder(value ?? "") : undefined,
      hands: derived ? matchesPage(picked ? squads(ticket) : deal(ticket, value), picked, partial) : undefined,
    };
  };

  let fetched = {};

  /** @returns {Promise<string | undefined>} A long ticket is not on the page, and is fetched once. */
  const fetchTicket = async () => {
    const [link, commitment] = [document.getElementById("ticket-file"), shown("commitment")];
    if (link && fetched.commitment !== commitment) {
      const text = await fetch(link.href).then((reply) => (reply.ok ? reply.text() : undefined)).catch(() => undefined);
      fetched = text === undefined ? {} : { commitment, text };
    }
    return fetched.text;
  };

  /** @param {HTMLElement} section */
  const report = async (section) => {
    const ticket = shown("ticket") ?? (await fetchTicket());
    section.querySelector("[data-unfetched]").hidden = ticket !== undefined;
    section.querySelector(".outcomes").hidden = ticket === undefined;
    if (ticket === undefined) return;
    const seen = compare(section, ticket);
    const outcomes = check(section, ticket, seen);
    for (const line of all("[data-outcome]", section)) {
      const passed = outcomes[line.dataset.outcome];
      line.className = passed ? "good" : "bad";
      line.textContent = line.dataset[line.className];
      line.hidden = passed === undefined;
    }
    for (const line of all("[data-note]", section)) line.hidden = line.dataset.note !== seen;
    for (const line of all("[data-limit]", section)) {
      line.hidden = line.dataset.limit === "seen" ? seen !== "nothing" : outcomes[line.dataset.limit] !== undefined;
    }
  };

  enhance("#check .checker", (checker) => {
    const section = checker.closest("#check");
    let asked = false;
    checker.hidden = false;
    section.querySelector("[data-check]").addEventListener("click", () => {
      asked = true;
      document.documentElement.classList.add("checked");
      report(section);
    });
    // A verdict must not outlive the draw that it was about.
    return () => asked && report(section);
  });
}
