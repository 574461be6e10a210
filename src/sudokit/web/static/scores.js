// The leaderboard's dates, in the visitor's own time zone and custom.

import {byId, today} from "./page.js";
import {language} from "./words.js";

const custom = navigator.languages.find(tag => tag.startsWith(language)) ?? language;
for (const time of document.querySelectorAll("time")) {
  // A bare day would be taken as UTC's.
  const moment = new Date(time.dateTime.includes("T") ? time.dateTime : `${time.dateTime}T12:00`);
  time.textContent = moment.toLocaleDateString(custom, {dateStyle: "medium"});
}
byId("daily").search += `&day=${today()}`;
