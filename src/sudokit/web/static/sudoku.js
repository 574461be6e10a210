// The 9x9 grid. A cell is an index from 0 to 80, a blank is 0, and bit 0 of a mask is digit 1.

export const CELLS = [...Array(81).keys()];
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const rowOf = cell => Math.floor(cell / 9);
export const columnOf = cell => cell % 9;
const boxOf = cell => 3 * Math.floor(rowOf(cell) / 3) + Math.floor(columnOf(cell) / 3);

/** Each cell's row, column and box. */
export const HOUSES = CELLS.map(cell => [rowOf, columnOf, boxOf].map(of => CELLS.filter(other => of(other) === of(cell))));
export const PEERS = CELLS.map(cell => [...new Set(HOUSES[cell].flat())].filter(other => other !== cell));

export const bit = digit => (digit ? 1 << (digit - 1) : 0);
export const digitsIn = mask => DIGITS.filter(digit => mask & bit(digit));
export const fromLine = line => [...line].map(sign => Number(sign) || 0);
export const toLine = digits => digits.map(digit => digit || ".").join("");
export const cellAt = ([row, column]) => 9 * (row - 1) + column - 1;
export const nameOf = cell => `Row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;

export const candidates = (digits, cell) => PEERS[cell].reduce((mask, peer) => mask & ~bit(digits[peer]), 511);
export const clashes = (digits, cell) => digits[cell] > 0 && PEERS[cell].some(peer => digits[peer] === digits[cell]);
export const isComplete = (digits, cells = CELLS) => cells.every(cell => digits[cell] && !clashes(digits, cell));
