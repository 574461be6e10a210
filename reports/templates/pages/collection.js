"use strict";
const collator = new Intl.Collator(document.documentElement.lang);
const keyOf = cell => cell.dataset.key ?? cell.textContent;

for (const heading of document.querySelectorAll("#puzzles th")) {
  const button = document.createElement("button");
  button.append(...heading.childNodes);
  heading.append(button);
  button.onclick = () => {
    const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    const compare = "text" in heading.dataset ? collator.compare : (a, b) => a - b;
    const body = heading.closest("table").tBodies[0];
    const keyed = [...body.rows].map(row => [keyOf(row.cells[heading.cellIndex]), row]);
    keyed.sort(([a], [b]) => direction * compare(a, b));
    body.replaceChildren(...keyed.map(([, row]) => row));
    for (const other of heading.parentNode.cells) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  };
}
