// The play page: turns keys and taps into the game's methods, and shows the game whenever it changes.

import {Board} from "./board.js";
import {choiceInAddress, watchChoosers} from "./chooser.js";
import {Game} from "./game.js";
import {fromLine} from "./grid.js";
import {Keypad} from "./keypad.js";
import {byId, pageData, recall, remember} from "./page.js";
import {showClock, showPanel, speak, toast} from "./panel.js";
import {Stages} from "./stages.js";
import {_, ngettext} from "./words.js";

const options = {automatic: false, checking: true, ...recall("options")};
const game = new Game(options, pageData().classic, {changed: show, ended, checked, refused});
const board = new Board(document.querySelector(".board"));
const keypad = new Keypad(byId("keypad"), enter);
const hintCard = new Stages(byId("stages"), turnedTo);
// What a digit key writes, and the notes that Shift stands for.
let pen = "digits", lastNotes = "notes";
// A move lifts the hint's picture off the board, so that the player sees what they did.
let isHintDrawn = true;

function show() {
  byId("welcome").hidden = Boolean(game.state);
  byId("game").hidden = !game.state;
  if (!game.state) return;
  const {grid, sheet: {givens, digits}, hint} = game;
  if (board.grid !== grid) {
    board.lay(grid);
    keypad.lay(grid);
    pen = "digits";
  }
  if (game.state.solution) {
    const solution = fromLine(game.state.solution), isShown = game.phase === "given-up";
    board.show({givens, digits: solution, revealed: grid.cells.filter(cell => isShown && digits[cell] !== solution[cell])});
  } else {
    board.show({givens, digits, ...game.sheet.notes(options.automatic), centred: !options.automatic, wrong: game.wrongCells});
  }
  if (!hint?.isOpen) hintCard.close();
  else if (!hintCard.isOpen || hintCard.stages !== hint.stages) hintCard.open(hint.stages, hint.at);
  board.draw(hint?.isOpen && isHintDrawn ? hint.stages[hint.at].svg : null, hint?.digits);
  byId("fill-in").hidden = !hintCard.isAtEnd || !hint?.placements.some(([cell, digit]) => digits[cell] !== digit);
  byId("without-notes").hidden = !hint?.aboutNotes;
  showPanel(game, keypad, pen);
}

function ended() {
  if (game.phase === "solved") board.ripple(game.grid.cells, game.sheet.lastCell);
  board.select(null);
  byId("result").focus();
}

/** `cell` is the one whose digit led to the check, unless the player asked for it. */
function checked(wrong, cell) {
  if (cell === undefined) toast(wrong.length ? ngettext("{count} digit is wrong.", "{count} digits are wrong.", wrong.length) : _("No mistakes so far."));
  else if (wrong.includes(cell)) speak(_("{cell} is wrong.", {cell: game.grid.nameOf(cell)}));
}

function refused(request, cause) {
  if (request === "name") byId("name-complaint").textContent = cause;
  else toast(cause);
}

async function deal(wish, button) {
  if (document.querySelector(".chooser [aria-busy=true]")) return;
  button.ariaBusy = true;
  byId("deal-complaint").textContent = "";
  try {
    await game.deal(wish);
    byId("choose").close();
    scrollTo(0, 0);
    if (game.isPlaying) board.select(game.sheet.lastCell);
  } catch (error) {
    if (byId("choose").open) byId("deal-complaint").textContent = error.message;
    else toast(error.message);
  }
  button.ariaBusy = false;
}

function move(change) {
  isHintDrawn = false;
  const cell = game.move(change);
  if (cell === null) return show();
  board.select(cell);
  speak(board.squares[cell].ariaLabel);
  const {grid, sheet: {digits}} = game;
  if (!game.isPlaying || !digits[cell]) return;
  board.ripple(new Set(grid.houses.filter(house => house.includes(cell) && grid.isComplete(digits, house)).flat()), cell);
  if (!digits.includes(0)) toast(_("The grid is full, but a digit is repeated."));
}

function enter(digit, shifted = false) {
  const cell = board.selected, layer = !shifted ? pen : pen === "digits" ? lastNotes : "digits";
  if (cell === null) return;
  move(sheet => {
    if (!digit || (layer === "digits" && sheet.digits[cell] === digit)) return sheet.erase(cell, options.automatic);
    if (layer === "digits") return sheet.write(cell, digit);
    return sheet.toggleNote(cell, digit, layer === "notes" && options.automatic ? "struck" : layer);
  });
}

function togglePen(notes) {
  [pen, lastNotes] = [pen === notes ? "digits" : notes, notes];
  show();
  speak({digits: _("Notes off"), notes: _("Centre notes on"), corners: _("Corner notes on")}[pen]);
}

function hint() {
  if (!game.hint && !game.state.hints_left) return toast(_("You have used all the hints of this game. Check still works."));
  isHintDrawn = true;
  game.askHint();
  show();
}

function turnedTo(stage) {
  isHintDrawn = true;
  game.readHint(stage ? hintCard.at : null);
}

function fillIn() {
  for (const [cell, digit] of game.hint.placements) move(sheet => sheet.write(cell, digit));
}

function sign(event) {
  event.preventDefault();
  byId("name-complaint").textContent = "";
  remember("name", byId("name").value);
  game.sign(byId("name").value);
}

const undo = () => move(sheet => sheet.undo()), redo = () => move(sheet => sheet.redo());
const shortcuts = {z: event => (event.shiftKey ? redo() : undo()), y: redo};
const letters = {
  n: () => togglePen("notes"),
  m: () => togglePen("corners"),
  c: () => game.check(),
  h: () => (hintCard.isOpen && isHintDrawn && !hintCard.isAtEnd ? hintCard.go(hintCard.at + 1) : hint()),
  escape: () => hintCard.close(),
};

/** Letters act wherever digits do, or a note's digit would be entered for want of its N. */
function onKey(event) {
  if (!game.isPlaying || document.querySelector("dialog[open]") || event.altKey) return;
  if (!event.target.closest("#stages")) board.move(event);
  // On a keyboard of another script, a letter is known by its place.
  const key = (/^[\x20-\x7e]+$/.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
  const digit = game.grid.digitOf(event), isShortcut = event.ctrlKey || event.metaKey;
  // Where the digits themselves need Shift, as on a French keyboard, it does not ask for a note.
  const action = digit === null ? (isShortcut ? shortcuts : letters)[key] : () => enter(digit, event.shiftKey && !/^\d$/.test(event.key));
  if (!action) return;
  event.preventDefault();
  if (isShortcut || !event.repeat) action(event);
}

const clicks = {
  undo,
  redo,
  notes: letters.n,
  corners: letters.m,
  check: letters.c,
  hint,
  "fill-in": fillIn,
  "without-notes": () => game.askHint({withNotes: false}),
  "new-game": () => byId("choose").showModal(),
  "back-to-score": () => (byId("choose").close(), byId("name").focus()),
  "give-up": () => byId("confirm").showModal(),
  "really-give-up": () => game.giveUp(),
  "full-screen": () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
};
for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener("click", action);
for (const name of Object.keys(options)) {
  byId(name).checked = options[name];
  byId(name).onchange = () => {
    options[name] = byId(name).checked;
    remember("options", options);
    show();
  };
}
watchChoosers(deal);
document.querySelector(".tools").addEventListener("mousedown", event => event.preventDefault());
byId("score").addEventListener("submit", sign);
byId("name").value = recall("name") ?? "";
byId("full-screen").hidden = !document.fullscreenEnabled;
addEventListener("keydown", onKey);
setInterval(() => game.state && showClock(game), 200);

show();
game.resume();
if (game.isPlaying) board.select(game.sheet.lastCell);
// A link to a game never ends another, or drops a time that is not saved, without asking.
const choice = choiceInAddress();
if (choice && (game.isPlaying || game.hasUnsavedTime)) byId("choose").showModal();
else choice?.click();
