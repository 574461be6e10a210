// Turns keys, taps and drags on the board into edits, by the mode that is chosen.

import {Keypad} from "./keypad.js";
import {byId} from "./page.js";
import {encage, erase, isCage, note, write} from "./sketch.js";

export class Pen {
  /** A cell of the cage that is being drawn. */
  #anchor = null;
  /** Whether its sum was the last thing to change. Then more digits add to the sum, and a tap starts the next cage. */
  #isSumming = false;
  /** The cell that typing has run on to. */
  #ranOnTo = null;
  /** The cell that a drag last passed over. */
  #dragged = null;

  constructor(desk, board, onChange) {
    Object.assign(this, {desk, board, onChange});
    this.mode = this.likelyMode;
    this.keypad = new Keypad(byId("keypad"), digit => this.#enter(digit));
    board.onSelect = () => (this.#ranOnTo = null);
    board.root.addEventListener("keydown", event => this.#type(event));
    board.root.addEventListener("pointerdown", event => this.#press(this.#cellAt(event)));
    board.root.addEventListener("pointermove", event => event.buttons && this.#drag(this.#cellAt(event)));
    addEventListener("pointerup", () => (this.#dragged = null));
    byId("sum").addEventListener("input", ({target}) => this.#setSum(target.value));
    byId("sum").addEventListener("focus", ({target}) => target.select());
    byId("remove-cage").addEventListener("click", () => this.#removeCage());
    byId("cage").addEventListener("submit", event => {
      event.preventDefault();
      this.choose("cages");
      board.select(board.selected);
    });
  }

  get cage() {
    return this.#cageOf(this.desk.sketch, this.#anchor);
  }

  /** A puzzle that has a grade, or that somebody has begun, lacks no given. */
  get likelyMode() {
    const {answer, sketch: {givens, digits, marks}} = this.desk;
    return answer?.grade || marks.some(Boolean) || digits.some((digit, cell) => digit !== givens[cell]) ? "digits" : "givens";
  }

  choose(mode) {
    [this.mode, this.#anchor, this.#isSumming] = [mode, null, false];
    this.onChange();
  }

  #cageOf({outline}, cell) {
    return outline.clues.find(clue => isCage(clue) && clue.cells.includes(cell));
  }

  #cellAt({clientX, clientY}) {
    return this.board.squares.indexOf(document.elementFromPoint(clientX, clientY)?.closest(".square"));
  }

  #enter(digit, mode = this.mode) {
    if (this.board.selected === null) this.board.select(0);
    const cell = this.board.selected;
    this.desk.change(sketch => {
      if (mode === "regions") sketch.outline.regions[cell] = digit || sketch.outline.regions[cell];
      else if (!digit) erase(sketch, cell);
      else if (mode === "marks") note(sketch, cell, digit);
      else write(sketch, cell, digit, mode === "givens");
    });
  }

  #type(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (this.mode === "cages") return this.#typeCage(event);
    const {board} = this, cell = board.selected, runsOn = ["givens", "regions"].includes(this.mode);
    const digit = event.key === " " && runsOn ? 0 : board.grid.digitOf(event);
    if (digit === null) return;
    event.preventDefault();
    if (!runsOn || event.key === "Delete") return this.#enter(digit, event.shiftKey && /\W/.test(event.key) ? "marks" : this.mode);
    // As in a text, Backspace takes back what was typed last. In a filled cell that was chosen, it clears that cell.
    if (event.key === "Backspace") {
      if (cell === this.#ranOnTo || !this.desk.sketch.digits[cell]) board.select(Math.max(0, cell - 1));
      return this.#enter(0);
    }
    this.#enter(digit);
    if (cell + 1 === board.squares.length) return (this.#ranOnTo = null);
    board.select(cell + 1);
    this.#ranOnTo = cell + 1;
  }

  #typeCage(event) {
    const sum = String(this.cage?.value ?? "");
    if (event.key === " ") this.#toggle(this.board.selected);
    else if (event.key === "Enter") this.choose("cages");
    else if (event.key === "Delete") this.#removeCage();
    else if (event.key === "Backspace") this.#setSum(sum.slice(0, -1));
    else if (/^\d$/.test(event.key)) this.#setSum(this.#isSumming ? (sum + event.key).slice(-3) : event.key);
    else return;
    event.preventDefault();
  }

  #press(cell) {
    if (cell < 0) return;
    this.#dragged = cell;
    if (this.mode === "cages") this.#toggle(cell);
  }

  #drag(cell) {
    const from = this.#dragged;
    if (from === null || cell < 0 || cell === from) return;
    this.#dragged = cell;
    if (this.mode === "regions") this.desk.change(({outline: {regions}}) => (regions[cell] = regions[from]));
    if (this.mode === "cages" && this.cage && !this.#cageOf(this.desk.sketch, cell)) this.#toggle(cell);
  }

  /** A cell of another cage opens that one. Any other joins or leaves the open cage, or starts one. */
  #toggle(cell) {
    const open = this.#isSumming ? null : this.cage, own = this.#cageOf(this.desk.sketch, cell);
    this.#isSumming = false;
    if (own && own !== open) {
      this.#anchor = cell;
      return this.onChange();
    }
    this.#anchor = own ? own.cells.find(other => other !== cell) : (open?.cells[0] ?? cell);
    this.desk.change(sketch => {
      if (open) encage(sketch, cell, own ? null : this.#cageOf(sketch, this.#anchor));
      else sketch.outline.clues.push({cells: [cell], value: null, name: "", source: ""});
    });
  }

  #setSum(text) {
    const digits = text.replace(/\D/g, "");
    this.#isSumming = true;
    if (this.cage) this.desk.change(sketch => (this.#cageOf(sketch, this.#anchor).value = digits ? Number(digits) : null));
  }

  #removeCage() {
    const cells = this.cage?.cells ?? [];
    this.desk.change(sketch => cells.forEach(cell => encage(sketch, cell, null)));
  }
}
