// Puts every time in the reader's own zone. The names of days and months come with the page, since
// Chromium and many phones have none for Basque.
/* global enhance */
/* exported inOwnZone */

const zoneNames = new Intl.DateTimeFormat("en-GB", { timeZoneName: "short" });

/**
 * @param {Date} moment
 * @param {boolean} isForMany Then letters such as "CEST" get their offset too.
 */
function zoneOf(moment, isForMany) {
  const minutes = Math.abs(moment.getTimezoneOffset());
  const hours = Math.floor(minutes / 60) + (minutes % 60 ? `:${String(minutes % 60).padStart(2, "0")}` : "");
  const offset = minutes ? `UTC${moment.getTimezoneOffset() > 0 ? "-" : "+"}${hours}` : "UTC";
  const name = zoneNames.formatToParts(moment).find(({ type }) => type === "timeZoneName")?.value ?? "UTC";
  if (/^(GMT|UTC)/.test(name)) return offset;
  return isForMany ? `${name} (${offset})` : name;
}

/**
 * @param {Date} moment
 * @param {"exact" | "minute" | "clock" | "date"} form
 * @param {boolean} [isForMany] For a message or a printed sheet, which is read elsewhere and later.
 * @returns {string}
 */
function inOwnZone(moment, form, isForMany = false) {
  const [words, now] = [document.documentElement.dataset, new Date()];
  const two = (figure) => String(figure).padStart(2, "0");
  const parts = {
    a: words.weekdays.split(" ")[moment.getDay()],
    b: words.months.split(" ")[moment.getMonth()],
    e: moment.getDate(),
    d: two(moment.getDate()),
    m: two(moment.getMonth() + 1),
    Y: moment.getFullYear(),
  };
  const written = (pattern) => pattern.replace(/%(\w)/g, (_, letter) => parts[letter]);
  if (form === "date") return written(words.date);

  const seconds = form === "exact" && moment.getSeconds() > 0 ? `:${two(moment.getSeconds())}` : "";
  const zone = form === "exact" || isForMany ? ` ${zoneOf(moment, isForMany)}` : "";
  const clock = `${two(moment.getHours())}:${two(moment.getMinutes())}${seconds}${zone}`;
  if (form === "clock" && !isForMany && moment.toDateString() === now.toDateString()) return clock;
  return `${written(parts.Y === now.getFullYear() && !isForMany ? words.day : words.fullDay)}, ${clock}`;
}

enhance("time[data-form]", (time) => () => {
  const text = inOwnZone(new Date(time.dateTime), time.dataset.form, time.closest(".message, .dated") !== null);
  if (time.firstChild.data !== text) time.firstChild.data = text;
});
