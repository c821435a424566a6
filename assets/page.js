// What the other scripts share. They are joined into one, in the order that src/web/assets.rs gives.
// Every page works without them.
/* exported all, enhance, enhanceAll, keep, openTarget, recalled, remembered, remember, target */
"use strict";

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
function all(selector, within = document) {
  return [...within.querySelectorAll(selector)];
}

/**
 * Storage can be switched off, and then nothing is remembered.
 * @param {string} key
 * @returns {string | null}
 */
function remembered(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @returns {boolean} Whether it was stored.
 */
function remember(key, value) {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

/**
 * As `remembered`, for this tab only.
 * @param {string} key
 * @returns {string | null}
 */
function recalled(key) {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} value Null forgets it.
 */
function keep(key, value) {
  try {
    // A value that does not fit must not leave an older one behind.
    sessionStorage.removeItem(key);
    if (value !== null) sessionStorage.setItem(key, value);
  } catch {
    // Nothing is kept.
  }
}

const enhancers = [];

/**
 * Sets up each element that matches, once, whether it came with the page or with an update.
 * @param {string} selector
 * @param {(element: HTMLElement) => (() => void) | void} setUp May return what to do now and after every update.
 */
function enhance(selector, setUp) {
  enhancers.push({ selector, setUp, done: new WeakMap() });
}

function enhanceAll() {
  for (const { selector, setUp, done } of enhancers) {
    for (const element of all(selector)) {
      if (!done.has(element)) done.set(element, setUp(element));
      done.get(element)?.();
    }
  }
}

/** @returns {HTMLElement | null} What the address's anchor names. */
function target() {
  return document.getElementById(location.hash.slice(1));
}

/** Opens the folds round what the address points to. */
function openTarget() {
  for (let fold = target()?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

addEventListener("hashchange", openTarget);

// The browser's own bar takes the pool's colour.
enhance(".masthead", (masthead) => () => {
  for (const meta of all('meta[name="theme-color"]')) meta.content = getComputedStyle(masthead).backgroundColor;
});

enhance("[data-print]", (button) => {
  button.hidden = false;
  button.addEventListener("click", () => print());
});

// Paper cannot be unfolded.
addEventListener("beforeprint", () => {
  const closed = all("details:not([open])");
  closed.forEach((fold) => (fold.open = true));
  addEventListener("afterprint", () => closed.forEach((fold) => (fold.open = false)), { once: true });
});
