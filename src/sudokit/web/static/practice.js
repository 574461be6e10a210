// One exercise: the player names a cell on which the technique bears.

import {Board} from "./board.js";
import {Grid, fromLine} from "./grid.js";
import {byId, pageData} from "./page.js";
import {Stages} from "./stages.js";

const {puzzle, grid, marks, answers, help, layout} = pageData();
const board = new Board(document.querySelector(".board"));
board.lay(new Grid(layout));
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
  else byId("verdict").textContent = `${board.grid.nameOf(board.selected)} is not one. Try another.`;
}

board.show({givens: fromLine(puzzle), digits: fromLine(grid), marks});
board.onSelect = () => {
  byId("answer").disabled = false;
  byId("verdict").textContent = "";
};
board.root.addEventListener("keydown", event => event.key === "Enter" && answer());
byId("answer").addEventListener("click", answer);
byId("help").addEventListener("click", () => open(help, false));
