// The explain page. All that it shows follows from the desk and the pen.

import {Board} from "./board.js";
import {Desk} from "./desk.js";
import {Grid} from "./grid.js";
import {byId, pageData} from "./page.js";
import {Pen} from "./pen.js";
import {RulesForm} from "./rules-form.js";
import {blank, isCage} from "./sketch.js";
import {Stages} from "./stages.js";
import {_} from "./words.js";

const data = pageData(), text = byId("puzzle");
const [modes, questions] = ["mode", "ask"].map(name => document.querySelectorAll(`[data-${name}]`));
const board = new Board(document.querySelector(".editor .board"));
const desk = new Desk(data, {onChange: show, onAnswer, onReplace: () => pen.choose(pen.likelyMode)});
const pen = new Pen(desk, board, show);
const rules = new RulesForm(desk, data.grids, () => pen.choose("regions"));
const card = new Stages(byId("stages"), stage => board.draw(stage?.svg));
const shown = {};
const applies = mode => ({regions: Boolean(desk.sketch.outline.regions), cages: !desk.sketch.outline.samurai})[mode] ?? true;

function show() {
  const {sketch, drawing} = desk;
  if (!applies(pen.mode)) return pen.choose("givens");
  // A cage is often wrong until it is finished.
  const flaw = (desk.isDrawn && !pen.cage && drawing.flaw) || desk.flaw;
  showBoard(flaw?.cells ?? []);
  showAnswer();
  showControls();
  rules.show(sketch);
  announce("flaw", flaw?.text);
  byId("flaw").classList.toggle("stale", Boolean(flaw?.isStale));
}

function showBoard(framed) {
  const {layout} = desk.drawing, {outline, givens, digits, marks} = desk.sketch;
  if (layout !== shown.layout) {
    // A board that is laid anew would lose the focus, and the finger that is on it.
    if (layout.side === shown.layout?.side) board.redraw(new Grid(layout));
    else board.lay(new Grid(layout));
    pen.keypad.lay(board.grid);
    shown.layout = layout;
  }
  if ((board.root.inert = byId("keypad").inert = layout.places.length !== givens.length)) return;
  const none = board.grid.blank(), caged = outline.clues.filter(isCage).flatMap(cage => cage.cells), open = pen.cage?.cells ?? [];
  board.show(pen.mode === "regions" ? {givens: none, digits: outline.regions} : {givens, digits, marks});
  board.root.dataset.pen = pen.mode;
  board.squares.forEach((square, cell) => {
    square.toggleAttribute("data-framed", framed.includes(cell));
    square.dataset.cage = open.includes(cell) ? "open" : caged.includes(cell) ? "closed" : "";
    square.style.setProperty("--region", outline.regions?.[cell] ?? 0);
    square.ariaDescription = framed.includes(cell) ? _("doubtful") : null;
    square.ariaReadOnly = false;
  });
}

function showAnswer() {
  const {answer} = desk;
  if (answer === shown.answer) return;
  shown.answer = answer;
  if (answer?.stages) card.open(answer.stages);
  else card.close();
  Object.assign(byId("grade"), {innerHTML: answer?.grade ?? "", hidden: !answer?.grade});
  byId("sharing").hidden = !answer;
  byId("share").value = answer ? new URL(answer.link, location.href) : "";
  byId("copy").textContent = _("Copy");
}

function showControls() {
  const {mode, cage} = pen, {unread} = desk;
  for (const button of modes) {
    button.ariaPressed = button.dataset.mode === mode;
    button.hidden = !applies(button.dataset.mode);
  }
  for (const button of questions) button.ariaBusy = button.dataset.ask === desk.question;
  byId("keypad").hidden = mode === "cages";
  byId("cage").hidden = mode !== "cages";
  byId("regions-help").hidden = mode !== "regions";
  byId("sum").parentElement.disabled = !cage;
  byId("sum").value = cage?.value ?? "";
  byId("undo").disabled = !desk.past.length;
  byId("redo").disabled = !desk.future.length;
  announce("trouble", desk.courier.trouble);
  byId("read").ariaBusy = Boolean(unread.isSent);
  if (text.value !== unread.text) text.value = unread.text;
  announce("complaint", unread.complaint);
}

/** A screen reader would repeat words that are written again. */
function announce(id, words = "") {
  if (byId(id).textContent !== words) byId(id).textContent = words;
}

function onAnswer({walkthrough, grade, flaw, stages}) {
  if (grade && pen.mode !== "marks") pen.choose(pen.likelyMode);
  if (!walkthrough) return byId(flaw ? "flaw" : stages ? "stages" : "grade").scrollIntoView({block: "nearest"});
  document.querySelector("[data-ask=walkthrough]").ariaBusy = true;
  location.assign(walkthrough);
}

const read = () => text.value.trim() && desk.paste(text.value);
text.addEventListener("input", ({inputType}) => {
  desk.type(text.value);
  if (["insertFromPaste", "insertFromDrop"].includes(inputType)) read();
});
byId("paste").addEventListener("submit", event => {
  event.preventDefault();
  read();
});
addEventListener("paste", ({target, clipboardData}) => {
  const pasted = clipboardData.getData("text/plain");
  if (pasted.trim() && !clipboardData.files.length && !target.matches?.("textarea, input")) desk.paste(pasted);
});
for (const button of modes) {
  button.addEventListener("click", () => {
    card.close();
    pen.choose(button.dataset.mode);
    board.select(board.selected ?? 0);
  });
}
for (const button of questions) {
  button.addEventListener("click", () => {
    pen.choose(pen.mode === "regions" ? "givens" : pen.mode);
    if (!desk.unread.complaint) read();
    desk.ask(button.dataset.ask);
  });
}
byId("undo").addEventListener("click", () => desk.undo());
byId("redo").addEventListener("click", () => desk.redo());
byId("clear").addEventListener("click", () => desk.replace(blank(rules.grid)));
addEventListener("keydown", event => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key) || event.target === text) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) desk.redo();
  else desk.undo();
});
byId("share").addEventListener("focus", ({target}) => target.select());
byId("copy").addEventListener("click", async () => {
  byId("share").focus();
  // Browsers offer the clipboard only over HTTPS or on localhost; elsewhere the link stays selected.
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(byId("share").value);
  byId("copy").textContent = _("Copied");
});
desk.settle();
