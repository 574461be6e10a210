// The one owner of the explain page's work: the sketch, its history, and what the server has said of it.

import {Courier} from "./courier.js";
import {pastedOver, same} from "./sketch.js";

const MOST_UNDOS = 200;
// A hard puzzle may take the server minutes.
const PATIENCE = 180_000;

export class Desk {
  past = [];
  future = [];
  /** The view that has been asked for, until it is answered. */
  question = null;
  /** Text that is not on the board yet. It `isSent` to be read, or has a `complaint`, or is still being typed. */
  unread;
  /** `{text, cells}`. Once the sketch has changed it `isStale`, and frames only the cells that have not. */
  flaw = null;

  /** The work is kept in the page's own entry of the browser's history, where Back and a reload find it. */
  constructor({sketch, layout, answer, unread}, {onChange, onAnswer, onReplace}) {
    const served = {sketch, unread, drawing: {layout, outline: sketch.outline}, flaw: answer?.flaw ?? null};
    Object.assign(this, served, history.state?.work, {answer, onChange, onAnswer, onReplace});
    this.courier = new Courier(() => this.#errand(), onChange);
  }

  get isDrawn() {
    return same(this.drawing.outline, this.sketch.outline);
  }

  /** `edit` changes a copy of the sketch. */
  change(edit) {
    const next = structuredClone(this.sketch);
    edit(next);
    if (same(next, this.sketch)) return;
    this.past = [...this.past.slice(1 - MOST_UNDOS), this.sketch];
    this.future = [];
    this.#take(next);
  }

  /** With another puzzle. */
  replace(sketch) {
    this.change(next => Object.assign(next, sketch));
    this.onReplace();
  }

  undo() {
    this.#replay(this.past, this.future);
  }

  redo() {
    this.#replay(this.future, this.past);
  }

  type(text) {
    this.unread = {text};
    this.settle();
  }

  paste(text) {
    Object.assign(this, {unread: {text, isSent: true}, question: null});
    this.#restart();
  }

  ask(view) {
    this.question = view;
    this.#restart();
  }

  /** Saves the work, shows it, and sends what is owed. */
  settle() {
    const {sketch, drawing, flaw, unread} = this;
    // The address never names another position than the board's.
    const address = this.answer?.link ?? (this.past.length || this.future.length ? "/explain" : undefined);
    history.replaceState({...history.state, work: {sketch, drawing, flaw, unread}}, "", address);
    this.onChange();
    this.courier.wake();
  }

  #restart() {
    this.courier.drop();
    this.settle();
  }

  #replay(from, to) {
    if (!from.length) return;
    to.push(this.sketch);
    this.#take(from.pop());
  }

  #take(sketch) {
    const isUntouched = cell => ["givens", "digits", "marks"].every(layer => sketch[layer][cell] === this.sketch[layer][cell]);
    const cells = same(sketch.outline, this.sketch.outline) && this.flaw?.cells.filter(isUntouched);
    const wasAsking = this.question;
    Object.assign(this, {sketch, flaw: cells?.length ? {...this.flaw, cells, isStale: true} : null, answer: null, question: null});
    if (wasAsking) this.courier.drop();
    this.settle();
  }

  /** An answer counts only while what it answers is still wanted. */
  #errand() {
    const {unread, sketch, question} = this, {outline} = sketch;
    const errand = (path, body, isWanted, answered, refused, patience) => {
      const ifWanted = take => news => {
        if (isWanted()) take(news);
        this.settle();
      };
      return {method: "POST", path: `/board/${path}`, body, urgency: 0, patience, answered: ifWanted(answered), refused: ifWanted(refused)};
    };
    if (unread.isSent) {
      const refused = ({message}) => Object.assign(this, {unread: {text: unread.text, complaint: message}, question: null});
      return errand("paste", {text: unread.text}, () => this.unread === unread, read => this.#takePasted(read), refused);
    }
    if (!this.isDrawn) {
      const drawn = drawing => (this.drawing = {...this.drawing, ...drawing, outline});
      return errand("draw", outline, () => same(this.sketch.outline, outline), drawn, ({message}) => drawn({flaw: {text: message, cells: []}}));
    }
    if (!question) return null;
    const answered = answer => {
      Object.assign(this, {question: null, answer: answer.link ? answer : null, flaw: answer.flaw});
      this.settle();
      this.onAnswer(answer);
    };
    const isWanted = () => this.sketch === sketch && this.question === question;
    return errand(`ask/${question}`, sketch, isWanted, answered, ({message}) => answered({flaw: {text: message, cells: []}}), PATIENCE);
  }

  #takePasted({sketch, layout}) {
    const {question} = this;
    Object.assign(this, {unread: {text: ""}, question: null, flaw: null, answer: null, drawing: {layout, outline: sketch.outline}});
    this.replace(pastedOver(this.sketch, sketch));
    this.question = question;
  }
}
