// The explain page's form. The grid and the text stay in step while the text is a plain 9x9 puzzle.

import {call} from "./api.js";
import {Board} from "./board.js";
import {Grid, fromLine, toLine} from "./grid.js";
import {Keypad} from "./keypad.js";
import {byId, pageData} from "./page.js";

const grid = new Grid(pageData());
const board = new Board(document.querySelector(".table .board"));
board.lay(grid);
const text = byId("puzzle");
let digits;

function followText() {
  const cells = text.value.replace(/\s/g, "");
  const isPlain = /^[.\d]{0,81}$/.test(cells);
  // Otherwise a stray tap would replace what was pasted.
  board.root.inert = byId("keypad").inert = !isPlain;
  digits = isPlain ? fromLine(cells.padEnd(81, ".")) : grid.blank();
  board.show({givens: digits, digits});
}

function enter(digit) {
  const cell = board.selected ?? 0;
  digits[cell] = digit;
  text.value = toLine(digits).match(/.{9}/g).join("\n");
  followText();
  return cell;
}

text.addEventListener("input", followText);
new Keypad(byId("keypad"), digit => board.select(enter(digit))).lay(grid);
// Typing runs on through the grid, with 0, a dot or a space for a blank.
board.root.addEventListener("keydown", event => {
  const digit = event.key === " " ? 0 : grid.digitOf(event);
  if (digit === null) return;
  event.preventDefault();
  const step = {Backspace: -1, Delete: 0}[event.key] ?? 1;
  board.select(Math.min(80, Math.max(0, enter(digit) + step)));
});

// Without this the form still works, but a long paste would make a long address.
byId("puzzle-form").addEventListener("submit", async event => {
  event.preventDefault();
  const button = event.submitter;
  button.setAttribute("aria-busy", true);
  try {
    const {link} = await call("POST", "/link", Object.fromEntries(new FormData(event.target)));
    location.assign(button.value === "grade" ? link : `${link}&view=${button.value}`);
  } catch (error) {
    byId("complaint").textContent = error.message;
    button.removeAttribute("aria-busy");
  }
});
followText();
