// The board on the screen: it shows what it is given, and keeps the selection.

import {CELLS, DIGITS, PEERS, bit, clashes, columnOf, digitsIn, nameOf, rowOf} from "./sudoku.js";

const MOVES = {ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1]};
const BLANK = CELLS.map(() => 0);

function element(tag, parent, attributes = {}) {
  const made = parent.appendChild(document.createElement(tag));
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/** The digit that a key stands for on any layout, with or without Shift; 0 for the keys that erase. */
export function digitOf(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.key in MOVES) return null;
  if (["Backspace", "Delete", "."].includes(event.key)) return 0;
  const sign = /^\d$/.test(event.key) ? event.key : event.code.match(/^Digit(\d)$/)?.[1];
  return sign ? Number(sign) : null;
}

export class Board {
  selected = null;
  onSelect = () => {};

  constructor(root) {
    this.root = root;
    const grid = root.querySelector(".grid");
    const rows = DIGITS.map(() => element("div", grid, {role: "row"}));
    this.squares = CELLS.map(cell => {
      const square = element("div", rows[rowOf(cell)], {role: "gridcell", class: "square"});
      element("span", square, {"aria-hidden": true});
      const marks = element("div", square, {class: "marks", "aria-hidden": true});
      // Every mark is always there and only shows or hides, so that a move costs next to no layout.
      for (const digit of DIGITS) element("i", marks).textContent = digit;
      square.addEventListener("pointerdown", () => this.select(cell));
      square.addEventListener("focus", () => cell !== this.selected && this.select(cell));
      return square;
    });
    grid.addEventListener("keydown", event => this.move(event));
    this.show({givens: BLANK, digits: BLANK});
  }

  select(cell) {
    this.selected = cell;
    this.paint();
    this.squares[cell]?.focus({preventScroll: true});
    this.onSelect(cell);
  }

  /** Follows an arrow key, going round at the edges. */
  move(event) {
    if (!(event.key in MOVES) || event.altKey || event.metaKey || event.defaultPrevented) return;
    event.preventDefault();
    const [down, right] = MOVES[event.key], from = this.selected;
    this.select(from === null ? 40 : 9 * ((rowOf(from) + down + 9) % 9) + ((columnOf(from) + right + 9) % 9));
  }

  /** `marks` holds a mask for each cell; `wrong` and `revealed` are lists of cells. */
  show({givens, digits, marks = BLANK, wrong = [], revealed = []}) {
    this.view = {givens, digits, marks, wrong, revealed};
    this.paint();
  }

  paint() {
    const {givens, digits, marks, wrong, revealed} = this.view, {selected} = this;
    const sought = digits[selected];
    this.squares.forEach((square, cell) => {
      const digit = digits[cell], mask = digit ? 0 : marks[cell];
      const states = {
        given: givens[cell] > 0,
        wrong: wrong.includes(cell),
        clash: clashes(digits, cell),
        revealed: revealed.includes(cell),
        near: PEERS[selected]?.includes(cell),
        same: digit > 0 && digit === sought,
      };
      const classes = ["square", ...Object.keys(states).filter(state => states[state])].join(" ");
      const look = [classes, digit, mask, mask & bit(sought), cell === selected, cell === (selected ?? 0)].join();
      if (look === square.look) return;
      Object.assign(square, {look, className: classes, tabIndex: cell === (selected ?? 0) ? 0 : -1});
      if (Number(square.firstChild.textContent) !== digit) square.firstChild.textContent = digit || "";
      square.lastChild.childNodes.forEach((mark, slot) => {
        const state = !(mask & bit(slot + 1)) ? "" : slot + 1 === sought ? "noted same" : "noted";
        if (mark.className !== state) mark.className = state;
      });
      const words = [
        digit || "empty",
        states.given && "given",
        states.wrong && "wrong",
        states.clash && "repeated",
        mask && `notes ${digitsIn(mask).join(" ")}`,
      ];
      square.setAttribute("aria-label", `${nameOf(cell)}: ${words.filter(Boolean).join(", ")}`);
      square.setAttribute("aria-selected", cell === selected);
      square.setAttribute("aria-readonly", states.given);
    });
  }

  /** Lays one of the server's pictures over the board, or takes it away. */
  draw(svg) {
    this.root.querySelector(".drawing").innerHTML = svg ?? "";
    this.root.classList.toggle("drawn", Boolean(svg));
    if (svg) this.root.scrollIntoView({block: "nearest"});
  }

  /** A wave of colour through the cells, outwards from one. */
  ripple(cells, from) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const cell of cells) {
      const distance = Math.hypot(rowOf(cell) - rowOf(from), columnOf(cell) - columnOf(from));
      const peak = {backgroundColor: "var(--sk-placed-tint)", offset: 0.35};
      this.squares[cell].animate([peak], {duration: 650, delay: 45 * distance});
    }
  }
}

/** Calls `enter` with each digit that is tapped. The board keeps the focus, so the keyboard goes on working. */
export function watchKeypad(keypad, enter) {
  keypad.addEventListener("mousedown", event => event.preventDefault());
  keypad.addEventListener("click", event => {
    const key = event.target.closest("[data-digit]");
    if (key) enter(Number(key.dataset.digit), event.shiftKey);
  });
}
