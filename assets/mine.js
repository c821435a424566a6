// A person's own page.
/* global enhance, remember, remembered */

// The whole pool's page then need not ask who its reader is.
enhance("[data-reader]", (page) => () => {
  const key = `me ${page.dataset.memory}`;
  if (page.dataset.memory && remembered(key) === null) remember(key, page.dataset.reader);
  remember(page.dataset.shortcut, "yes");
});

// And it can offer the way back.
enhance("[data-own-page]", (link) => {
  link.hidden = remembered(link.getAttribute("href")) === null;
});
