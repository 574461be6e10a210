// What the player has written, with its history. Each move gives its cell, or null if it changed nothing.

import {bit} from "./grid.js";

const MOST_UNDOS = 500;

/**
 * Beside the `digits`, a cell has centre `notes`, `corners`, and the automatic candidates that are `struck` out.
 * A digit only hides the notes that it rules out, so they are back when it goes. Those written after it are `defiant`.
 */
export class Sheet {
  constructor(grid, givens, saved) {
    Object.assign(this, {grid, givens, past: saved?.past ?? [], future: saved?.future ?? []});
    const blanks = ["notes", "corners", "struck", "defiant"].map(layer => [layer, grid.blank()]);
    this.layers = {digits: [...givens], ...Object.fromEntries(blanks), ...saved?.layers};
  }

  get digits() {
    return this.layers.digits;
  }

  get lastCell() {
    return this.past.at(-1)?.[0][1] ?? this.givens.indexOf(0);
  }

  /** The notes that show. */
  notes(automatic) {
    const shown = layer => this.grid.cells.map(cell => this.#shown(cell, layer));
    return {marks: shown(automatic ? "struck" : "notes"), corners: shown("corners")};
  }

  write(cell, digit) {
    const overruled = this.grid.peers[cell].map(peer => ["defiant", peer, this.layers.defiant[peer] & ~bit(digit)]);
    return this.#change([["digits", cell, digit], ...overruled]);
  }

  toggleNote(cell, digit, layer) {
    const note = bit(digit), mask = this.layers[layer][cell], ruledOut = note & ~this.grid.candidates(this.digits, cell);
    if (this.digits[cell] || (layer === "struck" && ruledOut)) return null;
    if (layer === "struck" || this.#shown(cell, layer) & note) return this.#change([[layer, cell, mask ^ note]]);
    return this.#change([[layer, cell, mask | note], ["defiant", cell, this.layers.defiant[cell] | ruledOut]]);
  }

  /** The digit goes first, and the notes beneath it next time. */
  erase(cell, automatic) {
    const layers = this.digits[cell] ? ["digits"] : [automatic ? "struck" : "notes", "corners"];
    return this.#change(layers.map(layer => [layer, cell, 0]));
  }

  undo() {
    return this.#replay(this.past, this.future);
  }

  redo() {
    return this.#replay(this.future, this.past);
  }

  toJSON() {
    return {layers: this.layers, past: this.past, future: this.future};
  }

  #shown(cell, layer) {
    if (this.digits[cell]) return 0;
    const open = this.grid.candidates(this.digits, cell), mask = this.layers[layer][cell];
    return layer === "struck" ? open & ~mask : mask & (open | this.layers.defiant[cell]);
  }

  /** Makes one move of `[layer, cell, value]` edits. */
  #change(edits) {
    const real = edits.filter(([layer, cell, value]) => !this.givens[cell] && this.layers[layer][cell] !== value);
    if (!real.length) return null;
    this.past = [...this.past.slice(1 - MOST_UNDOS), this.#swap(real)];
    this.future = [];
    return real[0][1];
  }

  #replay(from, to) {
    const move = from.pop();
    if (!move) return null;
    to.push(this.#swap(move));
    return move[0][1];
  }

  /** Applies the edits, and gives those that reverse them. */
  #swap(edits) {
    return edits.map(([layer, cell, value]) => {
      const before = this.layers[layer][cell];
      this.layers[layer][cell] = value;
      return [layer, cell, before];
    });
  }
}
