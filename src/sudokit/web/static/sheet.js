// What the player has written, with its history.

import {CELLS, PEERS, bit, candidates} from "./sudoku.js";

const MOST_UNDOS = 500;

/** `notes` are written by hand; `struck` are the automatic candidates that the player has ruled out. */
export class Sheet {
  constructor(givens, saved) {
    const blank = () => CELLS.map(() => 0);
    this.givens = givens;
    this.layers = saved?.layers ?? {digits: [...givens], notes: blank(), struck: blank()};
    this.past = saved?.past ?? [];
    this.future = saved?.future ?? [];
  }

  get digits() {
    return this.layers.digits;
  }

  marks(automatic) {
    const {digits, notes, struck} = this.layers;
    return CELLS.map(cell => (digits[cell] ? 0 : automatic ? candidates(digits, cell) & ~struck[cell] : notes[cell]));
  }

  /** The digit also leaves the notes of the cells that see it. */
  write(cell, digit) {
    const tidied = PEERS[cell].map(peer => ["notes", peer, this.layers.notes[peer] & ~bit(digit)]);
    return this.change([["digits", cell, digit], ...tidied]);
  }

  toggleNote(cell, digit, automatic) {
    if (this.digits[cell] || (automatic && !(candidates(this.digits, cell) & bit(digit)))) return false;
    const layer = automatic ? "struck" : "notes";
    return this.change([[layer, cell, this.layers[layer][cell] ^ bit(digit)]]);
  }

  /** The digit goes first, and the notes beneath it next time. */
  erase(cell, automatic) {
    return this.change([[this.digits[cell] ? "digits" : automatic ? "struck" : "notes", cell, 0]]);
  }

  /** Makes one move of `[layer, cell, value]` edits, and says whether it changed anything. */
  change(edits) {
    const real = edits.filter(([layer, cell, value]) => !this.givens[cell] && this.layers[layer][cell] !== value);
    if (!real.length) return false;
    this.past = [...this.past.slice(1 - MOST_UNDOS), this.swap(real)];
    this.future = [];
    return true;
  }

  /** Undo and redo give the cell of the move, or null if there is none. */
  undo() {
    return this.replay(this.past, this.future);
  }

  redo() {
    return this.replay(this.future, this.past);
  }

  replay(from, to) {
    const move = from.pop();
    if (!move) return null;
    to.push(this.swap(move));
    return move[0][1];
  }

  /** Applies the edits, and gives those that reverse them. */
  swap(edits) {
    return edits.map(([layer, cell, value]) => {
      const before = this.layers[layer][cell];
      this.layers[layer][cell] = value;
      return [layer, cell, before];
    });
  }

  toJSON() {
    return {layers: this.layers, past: this.past, future: this.future};
  }
}
