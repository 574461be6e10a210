// The edits that can be made to a sketch (see sketch.py). Each changes the one that it is given.

import {bit} from "./grid.js";

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
export const isCage = clue => !clue.source;

/** `grid` is `{size, boxes, samurai, cells}`, as the server lists them. */
export function blank({size, boxes, samurai, cells}) {
  const none = () => Array(cells).fill(0);
  const outline = {size, box: boxes[0] ?? null, samurai, regions: null, alphabet: "1-G", rules: [], clues: []};
  return {outline, givens: none(), digits: none(), marks: none(), marks_are_clues: false};
}

/** A digit that mends another keeps its role. The same digit again takes the role that is asked for. */
export function write({givens, digits}, cell, digit, asGiven) {
  const isGiven = digits[cell] && digits[cell] !== digit ? givens[cell] > 0 : asGiven;
  [givens[cell], digits[cell]] = [isGiven ? digit : 0, digit];
}

export function note({digits, marks}, cell, digit) {
  if (!digits[cell]) marks[cell] ^= bit(digit);
}

/** The digit goes first, and the marks beneath it next time. */
export function erase({givens, digits, marks}, cell) {
  if (digits[cell]) givens[cell] = digits[cell] = 0;
  else marks[cell] = 0;
}

/** Moves the cell into the cage, or with `null` out of any. */
export function encage({outline}, cell, cage) {
  for (const each of outline.clues.filter(isCage)) each.cells = each.cells.filter(other => other !== cell);
  cage?.cells.push(cell);
  outline.clues = outline.clues.filter(each => each.cells.length || !isCage(each));
}

/** The boxes, or else the rows, as the regions that a jigsaw starts from. */
export function boxesAsRegions({size, box}) {
  const [high, wide] = box ?? [1, size];
  return Array.from({length: size * size}, (_none, cell) => high * Math.floor(cell / size / high) + Math.floor((cell % size) / wide) + 1);
}

/** Bare digits say nothing of rules, so they take those that were set for them. Nothing else outlives a paste. */
export function pastedOver(old, pasted) {
  const {regions, rules, clues, alphabet} = pasted.outline;
  const isBare = !regions && !rules.length && !clues.length && pasted.givens.length === old.givens.length;
  const isSamePuzzle = same(old.givens, pasted.givens) || (!old.givens.some(Boolean) && !old.outline.clues.length);
  const hasRules = old.outline.regions || old.outline.rules.length || old.outline.clues.length;
  return isBare && isSamePuzzle && hasRules ? {...pasted, outline: {...old.outline, alphabet}} : pasted;
}
