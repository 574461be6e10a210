// The choice of a new game: its kind, then its level, or else today's puzzle.

import {pageData, recall, remember, today} from "./page.js";

const {kinds} = pageData();

/** The page may hold several, which stay alike. `deal` gets the body for a new game, and the button that asked. */
export function watchChoosers(deal) {
  for (const form of document.querySelectorAll(".chooser")) {
    form.addEventListener("change", () => chooseKind(form.elements.kind.value));
    form.addEventListener("submit", event => {
      event.preventDefault();
      const {level} = event.submitter.dataset;
      deal(level ? {kind: form.elements.kind.value, level} : {kind: "daily", day: today()}, event.submitter);
    });
  }
  chooseKind(recall("kind"));
}

/** The button that an address such as `/#hard`, `/#jigsaw/hard` or `/#daily` stands for, with its kind chosen. */
export function choiceInAddress() {
  const [level, kind = "classic"] = location.hash.slice(1).split("/").reverse();
  const button = [...document.querySelectorAll("#welcome button")].find(each => (each.dataset.level ?? "daily") === level);
  if (!button || !Object.hasOwn(kinds, kind)) return null;
  if (button.dataset.level) chooseKind(kind);
  history.replaceState(null, "", "/");
  return button;
}

function chooseKind(wanted) {
  for (const form of document.querySelectorAll(".chooser")) {
    form.elements.kind.value = wanted;
    const kind = form.elements.kind.value;
    form.querySelector(".rules").textContent = kinds[kind].rules;
    for (const button of form.querySelectorAll("[data-level]")) button.hidden = !kinds[kind].levels.includes(button.dataset.level);
    remember("kind", kind);
  }
}
