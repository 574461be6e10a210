// The board on the screen: it shows what it is given, and keeps the selection.
// Its lines, shading and clues are the server's picture, on which it lays clear squares.

import {bit} from "./grid.js";
import {element} from "./page.js";
import {_} from "./words.js";

const MOVES = {ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1]};
// A cell's width in the server's pictures.
const CELL = 60;

export class Board {
  selected = null;
  onSelect = () => {};
  #picture;
  // How many marks stand side by side in a square.
  #across;

  constructor(root) {
    this.root = root;
    this.table = root.querySelector(".grid");
    this.table.addEventListener("keydown", event => this.move(event));
  }

  /** Makes it an empty board of that `Grid`. */
  lay(grid) {
    Object.assign(this, {grid, selected: null});
    this.table.replaceChildren();
    this.root.classList.toggle("tagged", grid.tagged);
    const {size, side} = grid, across = (this.#across = Math.ceil(Math.sqrt(size)));
    for (const [name, value] of Object.entries({size: side, across, down: Math.ceil(size / across)})) this.root.style.setProperty(`--${name}`, value);
    const rows = Array.from({length: side}, () => element("div", this.table, {role: "row"}));
    this.squares = grid.cells.map(cell => {
      const square = element("div", rows[grid.rowOf(cell)], {role: "gridcell", class: "square"});
      square.style.gridColumn = grid.columnOf(cell) + 1;
      element("span", square, {"aria-hidden": true});
      for (const layer of ["marks", "corners"]) element("div", square, {class: layer, "aria-hidden": true});
      square.addEventListener("pointerdown", () => this.select(cell));
      square.addEventListener("focus", () => cell !== this.selected && this.select(cell));
      return square;
    });
    this.#picture = null;
    this.draw(null);
    this.show({givens: grid.blank(), digits: grid.blank()});
  }

  /** Takes another `Grid` of the same size, and keeps what it shows. */
  redraw(grid) {
    this.grid = grid;
    this.root.classList.toggle("tagged", grid.tagged);
    for (const square of this.squares) square.look = square.notes = null;
    this.draw(null);
    this.#paint();
  }

  select(cell) {
    this.selected = cell;
    this.#paint();
    this.squares[cell]?.focus({preventScroll: true});
    this.onSelect(cell);
  }

  /** Follows an arrow key, going round at the edges and over gaps. */
  move(event) {
    if (!(event.key in MOVES) || event.altKey || event.metaKey || event.defaultPrevented) return;
    event.preventDefault();
    const [down, right] = MOVES[event.key], {grid, selected} = this, {side} = grid, middle = Math.floor(side / 2) + 1;
    if (selected === null) return this.select(grid.cellAt([middle, middle]));
    const moved = (from, by) => ((from + by + side) % side) + 1;
    for (let far = 1; far < side; far++) {
      const cell = grid.cellAt([moved(grid.rowOf(selected), far * down), moved(grid.columnOf(selected), far * right)]);
      if (cell >= 0) return this.select(cell);
    }
  }

  /**
   * `marks` and `corners` hold a mask for each cell; `wrong` and `revealed` are lists of cells.
   * Each mark has its own place, as in the server's pictures, with the `corners` among them in colour.
   * If `centred`, the marks gather in the middle and the `corners` stand around them.
   */
  show({givens, digits, marks = this.grid.blank(), corners = this.grid.blank(), centred = false, wrong = [], revealed = []}) {
    this.view = {givens, digits, marks, corners, centred, wrong, revealed};
    this.root.classList.toggle("centred-marks", centred);
    this.#paint();
  }

  /**
   * Shows one of the server's pictures of a position in place of the board's own digits, or takes it away.
   * If it is a picture of those `digits`, any that the board has changed since stay in view.
   */
  draw(svg, digits) {
    this.squares.forEach((square, cell) => square.toggleAttribute("data-newer", Boolean(svg && digits) && digits[cell] !== this.view.digits[cell]));
    const picture = svg ?? this.grid.backdrop, holder = this.root.querySelector(".drawing");
    if (picture === this.#picture) return;
    holder.innerHTML = this.#picture = picture;
    this.root.classList.toggle("drawn", Boolean(svg));
    // Names of rows and clues outside the grid take a margin, within which the squares must meet their cells.
    const {x, y, width, height} = holder.firstElementChild.viewBox.baseVal, side = CELL * this.grid.side;
    const share = (part, whole) => `${(100 * part) / whole}%`;
    Object.assign(this.table.style, {left: share(-x, width), top: share(-y, height), width: share(side, width), height: share(side, height)});
    if (svg) this.root.scrollIntoView({block: "nearest"});
  }

  /** A wave of colour through the cells, outwards from one. */
  ripple(cells, from) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const {grid} = this;
    for (const cell of cells) {
      const distance = Math.hypot(grid.rowOf(cell) - grid.rowOf(from), grid.columnOf(cell) - grid.columnOf(from));
      this.squares[cell].animate([{backgroundColor: "var(--ripple)", offset: 0.35}], {duration: 650, delay: 45 * distance});
    }
  }

  #paint() {
    const {givens, digits, marks, corners, centred, wrong, revealed} = this.view, {grid, selected} = this;
    const sought = digits[selected];
    this.squares.forEach((square, cell) => {
      const digit = digits[cell], [centre, corner] = digit ? [0, 0] : [marks[cell], corners[cell]];
      const states = {
        given: givens[cell] > 0,
        wrong: wrong.includes(cell),
        clash: grid.clashes(digits, cell),
        revealed: revealed.includes(cell),
        near: grid.peers[selected]?.includes(cell),
        same: digit > 0 && digit === sought,
      };
      const className = ["square", ...Object.keys(states).filter(state => states[state])].join(" ");
      const tabIndex = cell === (selected ?? 0) ? 0 : -1;
      // Only what has changed is touched, so that a move costs next to no layout.
      const notes = [centre, corner, centred, (centre | corner) & bit(sought)].join();
      const look = [className, digit, notes, cell === selected, tabIndex].join();
      if (look === square.look) return;
      if (notes !== square.notes) this.#writeNotes(square, centre, corner, sought);
      Object.assign(square, {look, notes, className, tabIndex});
      square.firstChild.textContent = grid.symbolOf(digit);
      square.setAttribute("aria-label", this.#describe(cell, states, centre, corner));
      square.setAttribute("aria-selected", cell === selected);
      square.setAttribute("aria-readonly", states.given);
    });
  }

  #writeNotes(square, centre, corner, sought) {
    const {grid} = this, {centred} = this.view, [, middle, rim] = square.children;
    const across = this.#across;
    for (const [layer, mask] of [[middle, centred ? centre : centre | corner], [rim, centred ? corner : 0]]) {
      layer.replaceChildren();
      for (const digit of grid.digitsIn(mask)) {
        const note = element("i", layer);
        note.textContent = grid.symbolOf(digit);
        note.classList.toggle("same", digit === sought);
        note.classList.toggle("corner", layer === rim || (!centred && Boolean(corner & bit(digit))));
        if (!centred) note.style.gridArea = `${Math.ceil(digit / across)} / ${((digit - 1) % across) + 1}`;
      }
    }
  }

  #describe(cell, states, centre, corner) {
    const {grid} = this, spelled = mask => grid.digitsIn(mask).map(digit => grid.symbolOf(digit)).join(" ");
    const words = [
      grid.symbolOf(this.view.digits[cell]) || _("empty"),
      states.given && _("given"),
      states.wrong && _("wrong"),
      states.clash && _("repeated"),
      centre && _("notes {digits}", {digits: spelled(centre)}),
      corner && _("corner notes {digits}", {digits: spelled(corner)}),
    ];
    return `${grid.nameOf(cell)}: ${words.filter(Boolean).join(", ")}`;
  }
}
