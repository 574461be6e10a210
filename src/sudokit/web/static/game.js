// One game: the server's word on it, and what this browser keeps beside that.

import {call, recall, remember} from "./page.js";
import {Sheet} from "./sheet.js";
import {CELLS, cellAt, digitsIn, fromLine, toLine} from "./sudoku.js";

export class Game {
  #line = Promise.resolve();

  static async start(level) {
    return new Game({state: await call("POST", "/games", {level})});
  }

  static saved() {
    const saved = recall("game");
    return saved?.state ? new Game(saved) : null;
  }

  /** `wrong` lists "cell=digit" for what the server has called wrong; `hint` is the last one that was paid for. */
  constructor({state, heard = Date.now(), sheet, wrong = [], hint = null, solution = null}) {
    Object.assign(this, {state, heard, wrong, hint, solution});
    this.sheet = new Sheet(fromLine(state.puzzle), sheet);
  }

  save() {
    remember("game", this);
  }

  get isPlaying() {
    return this.state.status === "playing";
  }

  get seconds() {
    return Math.floor((this.state.milliseconds + (this.isPlaying ? Math.max(0, Date.now() - this.heard) : 0)) / 1000);
  }

  get wrongCells() {
    return CELLS.filter(cell => this.wrong.includes(`${cell}=${this.sheet.digits[cell]}`));
  }

  async refresh() {
    await this.#ask("GET", "");
  }

  async check() {
    const grid = toLine(this.sheet.digits);
    const {wrong} = await this.#ask("POST", "/check", {grid});
    this.#noteWrong(wrong, grid);
    return wrong.length;
  }

  /** The last hint is free to see again while the board stays as it was. */
  hintFor(marks) {
    return this.hint?.board === toLine(this.sheet.digits) + marks ? this.hint : null;
  }

  async buyHint(marks) {
    const grid = toLine(this.sheet.digits);
    const {kind, cells, steps, stages} = await this.#ask("POST", "/hint", {grid, marks: marks.map(digitsIn)});
    if (kind === "mistake") this.#noteWrong(cells, grid);
    this.hint = {board: grid + marks, stages, at: 0, placements: steps.at(-1)?.placements ?? []};
  }

  async finish(name) {
    await this.#ask("POST", "/finish", {grid: toLine(this.sheet.digits), name});
  }

  async giveUp() {
    this.solution = fromLine((await this.#ask("POST", "/give-up")).solution);
  }

  #noteWrong(cells, grid) {
    this.wrong = [...new Set([...this.wrong, ...cells.map(cellAt).map(cell => `${cell}=${grid[cell]}`)])];
  }

  /** Requests go one after another, so that the last answer is also the newest. */
  #ask(method, action, body) {
    const asked = this.#line.then(async () => {
      const answer = await call(method, `/games/${this.state.id}${action}`, body);
      Object.assign(this, {state: answer.game ?? answer, heard: Date.now()});
      return answer;
    });
    this.#line = asked.catch(() => {});
    return asked;
  }
}
