// A puzzle's grade or hint, and the link to it.

import {byId, pageData} from "./page.js";
import {Stages} from "./stages.js";

const share = byId("share");
share.value = new URL(share.value, location.href);
share.addEventListener("focus", () => share.select());
byId("copy").addEventListener("click", async () => {
  share.focus();
  // Browsers offer the clipboard only over HTTPS or on localhost; elsewhere the link stays selected.
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(share.value);
  byId("copy").textContent = "Copied";
});

if (byId("stages")) new Stages(byId("stages"), stage => (byId("picture").innerHTML = stage.svg)).open(pageData());
