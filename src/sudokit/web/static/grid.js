// A puzzle's empty grid, from the server's `layout`. A cell is an index in reading order, a blank is 0,
// and bit 0 of a mask is digit 1.

import {_} from "./words.js";

// A line of cells has these signs, whatever the puzzle's own symbols.
const SIGNS = "123456789ABCDEFG";

export const bit = digit => (digit ? 1 << (digit - 1) : 0);
export const fromLine = line => [...line].map(sign => SIGNS.indexOf(sign) + 1);
export const toLine = digits => digits.map(digit => SIGNS[digit - 1] ?? ".").join("");

export class Grid {
  constructor({size, side, places, symbols, houses, peers, tagged = false, backdrop}) {
    Object.assign(this, {size, side, places, symbols, houses, peers, tagged, backdrop});
    this.cells = [...peers.keys()];
    this.digits = symbols.map((_symbol, index) => index + 1);
  }

  blank() {
    return this.cells.map(() => 0);
  }

  rowOf(cell) {
    return this.places[cell][0] - 1;
  }

  columnOf(cell) {
    return this.places[cell][1] - 1;
  }

  /** From the API's `[row, column]`, which count from 1. It is -1 in a gap of a samurai. */
  cellAt([row, column]) {
    return this.places.findIndex(place => place[0] === row && place[1] === column);
  }

  nameOf(cell) {
    return _("Row {row}, column {column}", {row: this.rowOf(cell) + 1, column: this.columnOf(cell) + 1});
  }

  symbolOf(digit) {
    return this.symbols[digit - 1] ?? "";
  }

  digitsIn(mask) {
    return this.digits.filter(digit => mask & bit(digit));
  }

  candidates(digits, cell) {
    return this.peers[cell].reduce((mask, peer) => mask & ~bit(digits[peer]), (1 << this.size) - 1);
  }

  clashes(digits, cell) {
    return digits[cell] > 0 && this.peers[cell].some(peer => digits[peer] === digits[cell]);
  }

  /** Full, with no digit repeated. Other rules, such as sums, are the server's to judge. */
  isComplete(digits, cells = this.cells) {
    return cells.every(cell => digits[cell] && !this.clashes(digits, cell));
  }

  /** The digit that a key stands for on any keyboard, with or without Shift; 0 if it erases, else null. */
  digitOf(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return null;
    const sign = (!/^\d$/.test(event.key) && event.code.match(/^Digit(\d)$/)?.[1]) || event.key.toUpperCase();
    // Symbols of two characters, from 10 up, are typed as letters.
    const keys = this.symbols.map((symbol, index) => (symbol.length > 1 ? SIGNS[index] : symbol));
    return keys.indexOf(sign) + 1 || (["BACKSPACE", "DELETE", ".", "0"].includes(sign) ? 0 : null);
  }
}
