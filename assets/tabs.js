// A tab is a page of its own. This leads an anchor to the tab that has it, and gives tabs to an exported file
// and to an offline copy, which are each one page with every tab on it.
/* global all, enhance, isCopy, target */

enhance(".tabs.pictured", (bar) => {
  const [tabs, panels] = [all("a", bar), all(".panel")];
  const panelOf = (tab) => document.getElementById(`tab-${tab.dataset.key}`);
  const holding = (name) =>
    tabs.find(({ dataset }) => [dataset.key, `tab-${dataset.key}`].includes(name)) ??
    tabs.find(({ dataset }) => dataset.holds.split(" ").includes(name));

  const follow = () => {
    const tab = !target() && holding(location.hash.slice(1));
    if (tab && !panelOf(tab)) location.replace(tab.href + location.hash);
  };

  const show = () => {
    const named = holding(location.hash.slice(1)) ?? holding(location.pathname.split("/")[3]);
    const current = tabs.find((tab) => panelOf(tab).contains(target())) ?? (isCopy ? named : undefined) ?? tabs[0];
    for (const tab of tabs) {
      panelOf(tab).classList.toggle("elsewhere", tab !== current);
      tab.ariaCurrent = tab === current ? "page" : null;
    }
    if (target() && !panels.includes(target())) target().scrollIntoView();
    else scrollTo(0, 0);
  };

  const isOnePage = panels.length > 1 && (isCopy || !document.body.dataset.link);
  if (isOnePage) tabs.forEach((tab) => (tab.href = `#tab-${tab.dataset.key}`));
  if (panels.length === 0) return;
  addEventListener("hashchange", isOnePage ? show : follow);
  (isOnePage ? show : follow)();
});
