// Adding the site to a home screen, for those who ask.
/* global all, isCopy, remember, remembered, shelf */

// Left to itself, Chrome would offer it unasked.
addEventListener("beforeinstallprompt", (offer) => {
  offer.preventDefault();
  for (const button of all("[data-install]")) {
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      offer.prompt();
    };
  }
});

// Only Apple's browsers have `standalone`. Their app may start with none of the browser's storage,
// so it is given a manifest whose address brings this page's link along.
if ("standalone" in navigator && document.body.dataset.link) {
  for (const manifest of all('link[rel="manifest"]')) {
    manifest.href = `${document.body.dataset.link}/manifest/${document.documentElement.lang}`;
  }
}

// That link is opened at the first start only, so that the app then opens on the list, and the pool can be forgotten.
if (location.pathname === "/pools" && /^#\/[jmop]\/[0-9a-f]{32}$/.test(location.hash) && !isCopy) {
  const link = location.hash.slice(1);
  const key = `brought ${shelf.idOf(link)}`;
  if (remembered(key) === null) {
    remember(key, "");
    location.replace(link);
  } else {
    history.replaceState(null, "", location.pathname);
  }
}
