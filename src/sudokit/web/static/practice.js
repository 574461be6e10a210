// One exercise: the player names a cell on which the technique bears.

import {Board} from "./board.js";
import {Grid, fromLine} from "./grid.js";
import {byId, pageData} from "./page.js";
import {Stages} from "./stages.js";
import {_} from "./words.js";

const {puzzle, grid, marks, answers, help, layout} = pageData();
const board = new Board(document.querySelector(".board"));
board.lay(new Grid(layout));
const card = new Stages(byId("stages"), stage => board.draw(stage?.svg));

function open(stages, isRight) {
  byId("verdict").textContent = "";
  card.card.classList.toggle("right", isRight);
  card.open(stages);
}

function answer() {
  const found = answers[board.selected];
  if (found) return open([{...found, title: _("Right: {technique}", {technique: found.title})}], true);
  if (card.card.classList.contains("right")) card.close();
  byId("verdict").textContent = _("{cell} is not one. Try another.", {cell: board.grid.nameOf(board.selected)});
}

board.show({givens: fromLine(puzzle), digits: fromLine(grid), marks});
board.onSelect = () => {
  byId("answer").disabled = false;
  byId("verdict").textContent = "";
};
board.root.addEventListener("keydown", event => event.key === "Enter" && answer());
byId("answer").addEventListener("click", answer);
byId("help").addEventListener("click", () => open(help, false));
