// The play page: turns keys and taps into moves and requests.

import {Board, digitOf, watchKeypad} from "./board.js";
import {Game} from "./game.js";
import {byId, counted, recall, remember} from "./page.js";
import {showClock, showPanel, speak, toast} from "./panel.js";
import {Stages} from "./stages.js";
import {CELLS, HOUSES, cellAt, isComplete, nameOf} from "./sudoku.js";

const GONE = [403, 404], OVER = 409;
const options = {automatic: false, checking: true, ...recall("options")};
const board = new Board(document.querySelector(".board"));
const hintCard = new Stages(byId("stages"), showStage);
let game = Game.saved(), noting = false, dealing = false;

const marks = () => game.sheet.marks(options.automatic);

function show() {
  byId("welcome").hidden = Boolean(game);
  byId("game").hidden = !game;
  if (!game) return;
  const {sheet: {givens, digits}, solution} = game;
  if (solution) board.show({givens, digits: solution, revealed: CELLS.filter(cell => digits[cell] !== solution[cell])});
  else board.show({givens, digits, marks: marks(), wrong: game.wrongCells});
  if (!game.isPlaying || !game.hintFor(marks())) hintCard.close();
  showPanel(game, {noting, canHint: game.state.hints_left > 0 || Boolean(game.hintFor(marks()))});
}

function showAndSave() {
  show();
  game?.save();
}

/** Runs requests, then shows where the game stands. A failure loses nothing that the player wrote. */
async function attempt(requests) {
  const asked = game;
  try {
    await requests();
  } catch (error) {
    toast(error.message);
    if (error.status === OVER) await game?.refresh().catch(() => {});
    if (GONE.includes(error.status) && game === asked) remember("game", (game = null));
  }
  showAndSave();
}

async function newGame(level) {
  if (dealing) return;
  dealing = true;
  await attempt(async () => {
    const left = game;
    game = await Game.start(level);
    noting = false;
    byId("choose").close();
    if (left?.isPlaying) left.giveUp().catch(() => {});
    show();
    scrollTo(0, 0);
    board.select(game.sheet.givens.indexOf(0));
  });
  dealing = false;
}

function enter(digit, shifted = false) {
  const cell = board.selected;
  if (!game?.isPlaying || cell === null) return;
  const {sheet} = game, asNote = noting !== shifted;
  let changed;
  if (!digit || (!asNote && sheet.digits[cell] === digit)) changed = sheet.erase(cell, options.automatic);
  else if (asNote) changed = sheet.toggleNote(cell, digit, options.automatic);
  else changed = sheet.write(cell, digit);
  if (!changed) return;
  showAndSave();
  speak(board.squares[cell].getAttribute("aria-label"));
  if (sheet.digits[cell]) judge(cell);
}

/** Follows up a digit that has just been written. */
function judge(cell) {
  const {digits} = game.sheet, judged = game;
  if (isComplete(digits)) return finish(cell);
  board.ripple(new Set(HOUSES[cell].filter(house => isComplete(digits, house)).flat()), cell);
  if (!options.checking) {
    if (!digits.includes(0)) toast("The grid is full, but a digit is repeated.");
    return;
  }
  attempt(async () => {
    await judged.check();
    if (judged.wrongCells.includes(cell)) speak(`${nameOf(cell)} is wrong.`);
  });
}

const finish = (lastCell = 40) => attempt(async () => {
  await game.finish();
  board.select(null);
  show();
  board.ripple(CELLS, lastCell);
  byId("result").focus();
});

function check() {
  // This is also how to try again, if the server was out of reach at the last digit.
  if (isComplete(game.sheet.digits)) return finish();
  attempt(async () => {
    const wrong = await game.check();
    toast(wrong ? `${counted(wrong, "digit")} ${wrong === 1 ? "is" : "are"} wrong.` : "No mistakes so far.");
  });
}

function travel(direction) {
  const cell = game.sheet[direction]();
  if (cell === null) return;
  showAndSave();
  board.select(cell);
  if (isComplete(game.sheet.digits)) finish(cell);
}

async function hint() {
  const button = byId("hint");
  if (button.disabled || button.hasAttribute("aria-busy")) return;
  if (!game.hintFor(marks())) {
    button.setAttribute("aria-busy", true);
    await attempt(() => game.buyHint(marks()));
    button.removeAttribute("aria-busy");
    if (!game?.hint) return;
  } else if (hintCard.isOpen) {
    return hintCard.isAtEnd || hintCard.go(hintCard.at + 1);
  }
  if (game.hintFor(marks())) hintCard.open(game.hint.stages, game.hint.at);
}

function showStage(stage) {
  board.draw(stage?.svg);
  if (!stage) return;
  game.hint.at = hintCard.at;
  game.save();
  byId("fill-in").hidden = !hintCard.isAtEnd || !game.hint.placements.length;
}

function fillIn() {
  const cells = game.hint.placements.map(cellAt);
  game.hint.placements.forEach(([, , digit], index) => game.sheet.write(cells[index], digit));
  showAndSave();
  board.select(cells[0]);
  judge(cells[0]);
}

function toggleNotes() {
  noting = !noting;
  show();
  speak(noting ? "Notes on" : "Notes off");
}

async function saveScore(event) {
  event.preventDefault();
  const button = event.target.querySelector("button");
  button.disabled = true;
  byId("name-complaint").textContent = "";
  try {
    await game.finish(byId("name").value);
    remember("name", game.state.name);
    byId("result").focus();
  } catch (error) {
    byId("name-complaint").textContent = error.message;
    if (error.status === OVER) await attempt(() => game.refresh());
  }
  button.disabled = false;
  showAndSave();
}

function onKey(event) {
  if (!game?.isPlaying || document.querySelector("dialog[open]") || event.altKey) return;
  const key = event.key.toLowerCase(), digit = digitOf(event);
  if (!event.target.closest("#stages")) board.move(event);
  // Letters act only on the board, where they can't clash with a screen reader's own keys.
  const letters = event.target.closest(".board") && !event.repeat ? {n: toggleNotes, c: check, h: hint} : {};
  const actions = event.ctrlKey || event.metaKey
    ? {z: () => travel(event.shiftKey ? "redo" : "undo"), y: () => travel("redo")}
    : {...letters, escape: () => hintCard.close()};
  // Where the digits themselves need Shift, as on a French keyboard, it does not ask for a note.
  const shifted = event.shiftKey && !/\d/.test(key);
  const action = digit === null ? actions[key] : () => event.repeat || enter(digit, shifted);
  if (!action) return;
  event.preventDefault();
  action();
}

const clicks = {
  undo: () => travel("undo"),
  redo: () => travel("redo"),
  notes: toggleNotes,
  check,
  hint,
  "fill-in": fillIn,
  "new-game": () => byId("choose").showModal(),
  "give-up": () => byId("confirm").showModal(),
  "really-give-up": () => attempt(() => game.giveUp()).then(() => (board.select(null), byId("result").focus())),
  "full-screen": () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
};
for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener("click", action);
for (const choice of document.querySelectorAll("[data-level]")) choice.onclick = () => newGame(choice.dataset.level);
for (const name of Object.keys(options)) {
  byId(name).checked = options[name];
  byId(name).onchange = () => {
    options[name] = byId(name).checked;
    remember("options", options);
    show();
  };
}
watchKeypad(byId("keypad"), enter);
document.querySelector(".tools").addEventListener("mousedown", event => event.preventDefault());
byId("score").addEventListener("submit", saveScore);
byId("name").value = recall("name") ?? "";
byId("full-screen").hidden = !document.fullscreenEnabled;
addEventListener("keydown", onKey);
// The same game may be open in another tab.
addEventListener("storage", event => event.key === "sudokit.game" && ((game = Game.saved()), show()));
setInterval(() => game && showClock(game), 200);

show();
const wanted = [...document.querySelectorAll("[data-level]")].find(choice => location.hash === `#${choice.dataset.level}`);
if (wanted) history.replaceState(null, "", "/");
if (game) await attempt(() => game.refresh());
if (game?.isPlaying && isComplete(game.sheet.digits)) await finish();
// A link to a level never ends a game, or drops a score that still lacks its name, without asking.
if (wanted && game && (game.isPlaying || !byId("score").hidden)) byId("choose").showModal();
else wanted?.click();
