// The one owner of this browser's game: the server's last word, the player's sheet, and the requests still owed.
//
// Every change goes through a method here, and is saved before anything is sent. What to send follows from `owed`
// alone, so a lost answer, a reload or another tab can always carry on. The page only shows it.

import {call} from "./api.js";
import {Courier} from "./courier.js";
import {Grid, fromLine, toLine} from "./grid.js";
import {recall, remember} from "./page.js";
import {Sheet} from "./sheet.js";

// What may be owed, least urgent first, with its route.
const ROUTES = {refresh: "", check: "/check", hint: "/hint", name: "/finish", giveUp: "/give-up", finish: "/finish"};
const OUT_OF_DATE = 409, DEAL_MILLISECONDS = 40_000;

export class Game {
  #courier = new Courier(() => this.#nextErrand(), () => this.#tell("changed"));
  #options;
  #listener;
  #classic;

  /**
   * `options` has `automatic` and `checking`. The `listener` hears `changed`, and then any news: `ended`,
   * `checked(wrongCells, cell)` or `refused(request, cause)`. A game saved without a layout has the `classic` one.
   */
  constructor(options, classic, listener) {
    [this.#options, this.#classic, this.#listener] = [options, classic, listener];
    this.#load(recall("game"));
    // Another tab may play the same game, also while this page sleeps behind the Back button.
    addEventListener("storage", event => event.key === "sudokit.game" && this.#catchUp());
    addEventListener("pageshow", event => event.persisted && (this.#catchUp(), this.resume()));
  }

  /** `none`, `playing`, `finishing` or `giving-up` until the server has heard, then `solved` or `given-up`. */
  get phase() {
    if (this.state?.status !== "playing") return this.state?.status ?? "none";
    return this.owed.finish ? "finishing" : this.owed.giveUp ? "giving-up" : "playing";
  }

  get isPlaying() {
    return this.phase === "playing";
  }

  get hasUnsavedTime() {
    return this.phase === "finishing" || (this.phase === "solved" && this.state.ranked && this.state.name === null);
  }

  get trouble() {
    return this.#courier.trouble;
  }

  get seconds() {
    const since = this.state.status === "playing" ? (this.owed.finish?.at ?? Date.now()) - this.heard : 0;
    return Math.floor((this.state.milliseconds + Math.max(0, since)) / 1000);
  }

  get wrongCells() {
    return this.grid.cells.filter(cell => this.wrong.includes(`${cell}=${this.sheet.digits[cell]}`));
  }

  /** Takes up a saved game where it was left. */
  resume() {
    if (!this.state) return;
    this.#owe("refresh");
    this.#finishIfComplete();
    this.#commit();
  }

  /** `wish` is the body for a new game. The old one stays whole if it fails, and is given up otherwise. */
  async deal(wish) {
    const {layout, ...state} = await call("POST", "/games", wish, {signal: AbortSignal.timeout(DEAL_MILLISECONDS)});
    // The daily puzzle comes back as the game that it already is.
    if (state.id === this.state?.id) return;
    if (this.state?.status === "playing") call("POST", `/games/${this.state.id}/give-up`).catch(() => {});
    this.#load({state, layout});
    this.#courier.drop();
    this.#commit();
  }

  /** Makes a move on the sheet, if play is on. `change` gives the move's cell, or null if it changed nothing. */
  move(change) {
    const before = [...this.sheet.digits], cell = this.isPlaying ? change(this.sheet) : null;
    if (cell === null) return null;
    if (this.hint?.aboutNotes || this.#hintIsFollowed()) this.hint = null;
    const digit = this.sheet.digits[cell], isNewDigit = digit > 0 && digit !== before[cell];
    if (!this.#finishIfComplete() && isNewDigit && this.#options.checking) this.#oweCheck(cell);
    this.#commit();
    return cell;
  }

  check() {
    if (!this.isPlaying) return;
    this.#oweCheck();
    this.#commit();
  }

  /** A hint is the player's until they have followed it: asking again shows it again. */
  askHint({withNotes = true} = {}) {
    if (!this.isPlaying || this.owed.hint) return;
    if (this.hint && withNotes) return this.readHint(this.hint.at);
    const {marks, corners} = this.sheet.notes(this.#options.automatic), lists = masks => masks.map(mask => this.grid.digitsIn(mask));
    const notes = withNotes ? {cell: lists(marks), box: lists(corners)} : undefined;
    this.#owe("hint", {body: {grid: toLine(this.sheet.digits), notes}});
    this.#commit();
  }

  /** The player is at that stage of the hint or, with null, has closed it. */
  readHint(at) {
    const {hint} = this;
    if (!hint || (at === null ? !hint.isOpen : hint.isOpen && at === hint.at)) return;
    Object.assign(hint, {isOpen: at !== null, at: at ?? hint.at});
    if (!hint.isOpen && this.#hintIsFollowed()) this.hint = null;
    this.#commit();
  }

  giveUp() {
    if (!this.isPlaying) return;
    this.#end("giveUp");
    this.#commit();
  }

  sign(name) {
    if (this.phase !== "solved" || this.owed.name) return;
    this.#owe("name", {body: {grid: this.state.solution, name}});
    this.#commit();
  }

  toJSON() {
    const {state, heard, layout, sheet, wrong, hint, owed} = this;
    return {state, heard, layout, sheet, wrong, hint, owed};
  }

  /** `heard` is when `state` came. `wrong` lists "cell=digit" for what the server has called wrong. */
  #load(saved) {
    const {state = null, heard = Date.now(), layout = this.#classic, sheet, wrong = [], hint, owed = {}} = saved ?? {};
    if (state?.id !== this.state?.id || !this.grid) this.grid = new Grid(layout);
    Object.assign(this, {state: state && {kind: "classic", ...state}, heard, layout, wrong, owed, hint: hint?.digits ? hint : null});
    this.sheet = new Sheet(this.grid, state ? fromLine(state.puzzle) : this.grid.blank(), sheet);
  }

  #catchUp() {
    this.#load(recall("game") ?? this.toJSON());
    this.#tell("changed");
  }

  #commit() {
    remember("game", this);
    this.#tell("changed");
    this.#courier.wake();
  }

  #tell(news, ...details) {
    this.#listener[news](...details);
  }

  /** Its key goes with every try, so that the server counts it once. */
  #owe(request, details = {}) {
    this.owed[request] = {key: crypto.getRandomValues(new Uint32Array(3)).join("-"), ...details};
  }

  /** It takes the place of an earlier check, as it covers the whole board. Without a `cell`, the player asked for it. */
  #oweCheck(cell) {
    const isAwaited = this.owed.check && this.owed.check.cell === undefined;
    this.#owe("check", {body: {grid: toLine(this.sheet.digits)}, cell: isAwaited ? undefined : cell});
  }

  /** From here on the sheet takes no moves, and nothing else is worth sending. */
  #end(request, details) {
    Object.assign(this, {owed: {}, hint: null});
    this.#owe(request, details);
  }

  #finishIfComplete() {
    const isComplete = this.isPlaying && this.grid.isComplete(this.sheet.digits);
    if (isComplete) this.#end("finish", {body: {grid: toLine(this.sheet.digits)}, at: Date.now()});
    return isComplete;
  }

  #hintIsFollowed() {
    const {hint, sheet: {digits}} = this;
    if (!hint || hint.aboutNotes) return false;
    return hint.placements.every(([cell, digit]) => digits[cell] === digit) && hint.mistakes.every(cell => digits[cell] !== hint.digits[cell]);
  }

  #nextErrand() {
    const urgency = Object.keys(ROUTES).findLastIndex(each => this.owed[each]), request = Object.keys(ROUTES)[urgency];
    if (!request) return null;
    const {id} = this.state, asked = this.owed[request];
    const body = request === "finish" ? {...asked.body, waited: Math.max(0, Date.now() - asked.at)} : asked.body;
    const post = {method: "POST", path: `/games/${id}${ROUTES[request]}`, body};
    // An answer counts only for the game that asked, and settles only the very request that it answers.
    const settling = heed => outcome => {
      if (this.state?.id !== id) return;
      const isAwaited = this.owed[request]?.key === asked.key;
      if (isAwaited) delete this.owed[request];
      const news = heed.call(this, request, asked, outcome);
      this.#commit();
      if (news && isAwaited) this.#tell(...news);
    };
    return {
      ...(request === "refresh" || asked.conflict ? {method: "GET", path: `/games/${id}`} : post),
      key: asked.key,
      urgency,
      answered: settling(this.#heedAnswer),
      refused: settling(this.#heedRefusal),
    };
  }

  #heedAnswer(request, asked, answer) {
    const {layout = this.layout, ...state} = answer.game ?? answer, wasOn = this.state.status === "playing";
    // Another tab may have heard of the end first.
    if (wasOn || state.status !== "playing") Object.assign(this, {state, layout, heard: Date.now()});
    if (this.state.status !== "playing") {
      Object.assign(this, {hint: null, owed: this.owed.name && state.name === null ? {name: this.owed.name} : {}});
      return wasOn || request === "name" ? ["ended"] : null;
    }
    if (asked.conflict) return ["refused", request, asked.conflict];
    if (request === "hint") this.#keepHint(answer, fromLine(asked.body.grid));
    if (request === "check") return ["checked", this.#noteWrong(answer.wrong, fromLine(asked.body.grid)), asked.cell];
    return null;
  }

  /** A conflict means that the game has moved on, as after a lost answer. Only the server's word on it settles that. */
  #heedRefusal(request, asked, error) {
    if (error.status === OUT_OF_DATE) {
      this.owed[request] ??= {...asked, conflict: error.message};
      return null;
    }
    // A full grid with no repeats can still miss a cage's sum. Play goes on, and its last digit is due a check.
    if (request === "finish" && this.#options.checking) this.#oweCheck(this.sheet.lastCell);
    return ["refused", request, error.message];
  }

  #keepHint({kind, cells, steps, stages, about_notes: aboutNotes}, digits) {
    const placements = (steps.at(-1)?.placements ?? []).map(placed => [this.grid.cellAt(placed), placed[2]]);
    const mistakes = kind === "mistake" && !aboutNotes ? this.#noteWrong(cells, digits) : [];
    this.hint = {stages, at: 0, isOpen: true, digits, placements, mistakes, aboutNotes};
  }

  #noteWrong(positions, digits) {
    const cells = positions.map(position => this.grid.cellAt(position));
    this.wrong = [...new Set([...this.wrong, ...cells.map(cell => `${cell}=${digits[cell]}`)])];
    return cells;
  }
}
