// Runs last, once every script has said what it enhances.
/* global enhanceAll, openTarget */

// Back to a set-up's review, which answered a post, would be the browser's error page.
const address = new URL(location.href);
if (document.getElementById("setup")) {
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
}

enhanceAll();
openTarget();

// A screen reader, and a small screen, should start at the news.
(document.querySelector(".error") ?? document.querySelector("[data-focus]"))?.focus();
