// Brings the page up to a newer copy of itself, touching only what the server changed. Whatever the reader
// or a script did stays: open folds, typing, focus, added elements. An id, `data-key` or `data-player`
// says which element is which; the others are matched by their content, or else by their order.
/* global all, isInUse, offerFreshForm */
/* exported noteServed, patchPage */

/** @type {WeakMap<Node, Node>} Each node as the server last sent it. A script's own nodes have none. */
const served = new WeakMap();

/** @param {Node} node @param {Node} original */
function noteServed(node, original) {
  // The answer to this reader's own form is in no update, and stays.
  if (node.matches?.("[data-lasting]")) return;
  served.set(node, original);
  for (let [one, other] = [node.firstChild, original.firstChild]; one; [one, other] = [one.nextSibling, other.nextSibling]) {
    noteServed(one, other);
  }
}

/** @param {Node} node @returns {{exact: string, loose?: string}} */
function likeness(node) {
  if (!(node instanceof Element)) return { exact: node.nodeName, loose: node.nodeName };
  const name = ["id", "data-key", "data-player"].map((key) => node.getAttribute(key)).find((key) => key !== null);
  if (name !== undefined) return { exact: `${node.tagName} ${name}` };
  return { exact: node.outerHTML, loose: `${node.tagName} ${node.classList[0]} ${node.getAttribute("name")}` };
}

/** @param {Node[]} present @param {Node[]} wanted @returns {(Node | undefined)[]} The present node for each wanted one. */
function pair(present, wanted) {
  const free = new Map(present.map((node) => [node, likeness(served.get(node))]));
  const [likenesses, pairs] = [wanted.map(likeness), wanted.map(() => undefined)];
  for (const how of ["exact", "loose"]) {
    const queues = new Map();
    for (const [node, { [how]: key }] of [...free].reverse()) {
      if (key) (queues.get(key) ?? queues.set(key, []).get(key)).push(node);
    }
    likenesses.forEach(({ [how]: key }, at) => free.delete((pairs[at] ??= queues.get(key)?.pop())));
  }
  for (const node of free.keys()) node.remove();
  return pairs;
}

/**
 * A form with boxes that someone may be looking at stays as it was drawn, with the `seen` that says so.
 * An update would change what it is about: the next stage, or another match.
 * @param {HTMLFormElement} form
 */
function holdsStill(form) {
  // Each of its boxes is named for what it is about, and its script keeps what was typed.
  if (form.matches("[data-saves-itself]")) return false;
  const hasBoxes = form.querySelector('input:not([type="hidden"]), select, textarea');
  return isInUse(form) || (hasBoxes && !form.closest("details:not([open])"));
}

/** @param {HTMLFormElement} form As served. @returns {string} All of it that a reader can see. */
function appearance(form) {
  const copy = form.cloneNode(true);
  all('[type="hidden"]', copy).forEach((unseen) => unseen.remove());
  return copy.innerHTML;
}

/** @param {Node} node @param {Node} next */
function patch(node, next) {
  const last = served.get(node);
  if (node instanceof HTMLFormElement && holdsStill(node)) {
    if (!last.matches("[data-unsaved]") && appearance(last) !== appearance(next)) offerFreshForm(node, "behind");
    return;
  }
  served.set(node, next);
  if (!(node instanceof Element)) {
    if (last.data !== next.data) node.data = next.data;
    return;
  }
  for (const name of new Set([...last.getAttributeNames(), ...next.getAttributeNames()])) {
    const value = next.getAttribute(name);
    if (name === "open" || value === last.getAttribute(name)) continue;
    if (value === null) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }

  const wanted = [...next.childNodes];
  const pairs = pair([...node.childNodes].filter((child) => served.has(child)), wanted);
  let place = node.firstChild;
  wanted.forEach((original, at) => {
    const child = pairs[at] ?? document.importNode(original, true);
    if (pairs[at]) patch(child, original);
    else noteServed(child, original);
    while (place && !served.has(place)) place = place.nextSibling;
    // Moving an element takes its focus away, so the others move round it.
    if (child === place || child.contains(document.activeElement)) place = child.nextSibling;
    else node.insertBefore(child, place);
  });
}

/**
 * @param {HTMLElement} body Of the newer copy.
 * @param {() => void} finish Runs before the reader's place is put back.
 */
function patchPage(body, finish) {
  const top = (element) => element.getBoundingClientRect().top;
  const marks = [document.activeElement, ...all("main :is(h2, h3, summary, label, li, tr, p)")]
    .filter((element) => element !== document.body && element.getClientRects().length > 0)
    .map((element) => ({ element, was: top(element), text: element.textContent }))
    .filter(({ was }) => scrollY > 0 && was >= 0 && was < innerHeight);
  patch(document.body, body);
  finish();
  const kept = marks.filter(({ element }) => element.getClientRects().length > 0);
  const mark = kept.find(({ element, text }) => element === document.activeElement || element.textContent === text) ?? kept[0];
  if (mark) scrollBy(0, top(mark.element) - mark.was);
}
