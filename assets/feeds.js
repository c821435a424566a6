// A chat's hour is most likely meant in the reader's own zone, which only the phone knows.
/* global enhance */

enhance("#send-post-to:not([data-unsaved]) [name=chat-zone]", (select) => {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const own = [...select.options].find((option) => option.value === timeZone);
  if (!own) return;
  for (const option of select.options) option.defaultSelected = option === own;
});
