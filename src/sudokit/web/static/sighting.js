// What was read from a picture, beside the picture, to be checked and mended.

import {call} from "./api.js";
import {Board} from "./board.js";
import {Grid, bit, fromLine, toLine} from "./grid.js";
import {Keypad} from "./keypad.js";
import {byId, element} from "./page.js";
import {_, ngettext} from "./words.js";

export class Sighting {
  constructor(root, complaint) {
    Object.assign(this, {root, complaint});
    this.board = new Board(root.querySelector(".board"));
    this.board.onSelect = () => this.#paint();
    this.keypad = new Keypad(byId("sighting-keypad"), digit => this.#enter(digit));
    this.board.root.addEventListener("keydown", event => {
      const digit = this.grid.digitOf(event);
      if (digit !== null) this.#enter(digit);
      else if (event.key === "Enter") this.#confirm();
    });
    const actions = {
      given: () => this.#swapRole(),
      notes: () => Object.assign(this, {isNoting: !this.isNoting}).#paint(),
      right: () => this.#confirm(),
      close: () => this.#close(),
    };
    for (const [name, action] of Object.entries(actions)) byId(`sighting-${name}`).addEventListener("click", action);
    for (const button of root.querySelectorAll("[data-view]")) button.addEventListener("click", () => this.#ask(button));
    if (history.state?.sighting) this.open(history.state.sighting);
  }

  /** Takes the answer of `POST /api/picture`. */
  open(read) {
    const grid = new Grid(read.layout), digits = fromLine(read.state);
    const marks = read.marks?.map(noted => noted.reduce((mask, digit) => mask | bit(digit), 0)) ?? grid.blank();
    const isGiven = fromLine(read.puzzle).map(Boolean), doubtful = new Set(read.doubtful.map(cell => grid.cellAt(cell)));
    // In a puzzle that nobody has begun, a digit that was missed is a given.
    if (read.state === read.puzzle && !marks.some(Boolean)) isGiven.fill(true);
    Object.assign(this, {read, grid, digits, marks, isGiven, doubtful, isNoting: false});
    this.root.hidden = false;
    this.board.lay(grid);
    this.keypad.lay(grid);
    const [photo, overlay] = this.root.querySelector(".sighting-photo").children;
    photo.src = read.photo;
    overlay.style.setProperty("--size", grid.size);
    overlay.replaceChildren();
    this.spots = grid.cells.map(cell => Object.assign(element("div", overlay), {onclick: () => this.board.select(cell)}));
    this.#selectDoubtful(0);
    this.root.scrollIntoView({block: "nearest"});
  }

  #close() {
    this.root.hidden = true;
    history.replaceState({...history.state, sighting: null}, "");
  }

  get #givens() {
    return this.digits.map((digit, cell) => (this.isGiven[cell] ? digit : 0));
  }

  #enter(digit) {
    const cell = this.board.selected;
    if (this.isNoting && digit) [this.digits[cell], this.marks[cell]] = [0, this.marks[cell] ^ bit(digit)];
    else [this.digits[cell], this.marks[cell]] = [digit, 0];
    this.doubtful.delete(cell);
    this.#paint();
  }

  #swapRole() {
    const cell = this.board.selected;
    this.isGiven[cell] = !this.isGiven[cell];
    this.doubtful.delete(cell);
    this.#paint();
  }

  #confirm() {
    this.doubtful.delete(this.board.selected);
    this.#selectDoubtful(this.board.selected);
  }

  #selectDoubtful(otherwise) {
    this.board.select([...this.doubtful][0] ?? otherwise);
  }

  #paint() {
    const {board, digits, marks, doubtful} = this, {selected} = board;
    board.show({givens: this.#givens, digits, marks});
    this.spots.forEach((spot, cell) => {
      const square = board.squares[cell];
      for (const each of [spot, square]) each.toggleAttribute("data-doubtful", doubtful.has(cell));
      spot.toggleAttribute("data-selected", cell === selected);
      square.ariaDescription = doubtful.has(cell) ? _("doubtful") : null;
      square.ariaReadOnly = false;
    });
    const strip = this.root.querySelector(".sighting-strip"), {offsetTop, offsetHeight} = this.spots[selected];
    strip.scrollTop = offsetTop + (offsetHeight - strip.clientHeight) / 2;
    byId("sighting-given").ariaPressed = this.isGiven[selected];
    byId("sighting-notes").ariaPressed = this.isNoting;
    byId("sighting-right").disabled = !doubtful.size;
    byId("sighting-advice").textContent = doubtful.size
      ? ngettext("Check the {count} doubtful cell, which has a dashed frame.", "Check the {count} doubtful cells, which have dashed frames.", doubtful.size)
      : _("Compare the board with your picture, and mend any cell.");
  }

  async #ask(button) {
    const {read, grid} = this, {box, regions} = read, marks = this.marks.map(mask => grid.digitsIn(mask));
    const position = {
      puzzle: toLine(this.#givens),
      state: toLine(this.digits),
      marks: this.marks.some(Boolean) ? marks.map(noted => noted.join("")).join(".") : undefined,
      box: box?.join("x"),
      regions: regions?.join(""),
    };
    // Going back from the answer finds the picture and the mended board again.
    const doubtful = [...this.doubtful].map(cell => [grid.rowOf(cell) + 1, grid.columnOf(cell) + 1]);
    history.replaceState({...history.state, sighting: {...read, ...position, box, regions, marks, doubtful}}, "");
    button.setAttribute("aria-busy", true);
    try {
      const {link} = await call("POST", "/link", position);
      location.assign(`${link}&view=${button.dataset.view}`);
    } catch (error) {
      this.complaint.textContent = error.message;
      this.complaint.scrollIntoView({block: "nearest"});
      button.removeAttribute("aria-busy");
    }
  }
}
