// What the other scripts share. They are joined into one, in the order that src/web/assets.rs gives.
// Every page works without them.
/* exported all, remembered, remember */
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

// A screen reader, and a small screen, should start at the news.
(document.querySelector(".error") ?? document.querySelector("[data-focus]"))?.focus();

for (const button of all("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => print());
}

for (const link of all('.tabs a[href^="#"]')) {
  link.addEventListener("click", () => document.querySelector(`details${link.hash}`)?.setAttribute("open", ""));
}
