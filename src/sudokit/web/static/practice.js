// One exercise: the player names a cell on which the technique bears.

import {Board} from "./board.js";
import {byId, pageData} from "./page.js";
import {Stages} from "./stages.js";
import {fromLine, nameOf} from "./sudoku.js";

const {puzzle, grid, marks, answers, help} = pageData();
const board = new Board(document.querySelector(".board"));
const card = new Stages(byId("stages"), stage => {
  board.draw(stage?.svg);
  byId("task").hidden = Boolean(stage);
});

function open(stages, right) {
  card.card.classList.toggle("right", right);
  card.open(stages);
  card.part("text").focus({preventScroll: true});
}

function answer() {
  const found = answers[board.selected];
  if (found) open([{...found, title: `Right: ${found.title}`}], true);
  else byId("verdict").textContent = `${nameOf(board.selected)} is not one. Try another.`;
}

board.show({givens: fromLine(puzzle), digits: fromLine(grid), marks});
board.onSelect = () => {
  byId("answer").disabled = false;
  byId("verdict").textContent = "";
};
board.root.addEventListener("keydown", event => event.key === "Enter" && answer());
byId("answer").addEventListener("click", answer);
byId("help").addEventListener("click", () => open(help, false));
