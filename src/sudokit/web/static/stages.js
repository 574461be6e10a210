// The card that tells a hint one stage at a time.

import {_} from "./words.js";

export class Stages {
  stages = [];
  at = 0;

  /** `onStage` gets each stage as it is shown, and null when the card closes. */
  constructor(card, onStage) {
    Object.assign(this, {card, onStage});
    this.part("more").onclick = () => this.go(this.at + 1);
    this.part("back").onclick = () => this.go(this.at - 1);
    this.part("close")?.addEventListener("click", () => this.close());
  }

  get isOpen() {
    return !this.card.hidden;
  }

  get isAtEnd() {
    return this.at === this.stages.length - 1;
  }

  part(name) {
    return this.card.querySelector(`[data-part=${name}]`);
  }

  open(stages, at = 0) {
    this.stages = stages;
    this.card.hidden = false;
    this.go(at);
  }

  close() {
    if (!this.isOpen) return;
    this.card.hidden = true;
    this.onStage(null);
  }

  go(at) {
    const stage = this.stages[(this.at = at)], pressed = document.activeElement;
    this.part("title").textContent = stage.title;
    this.part("count").textContent = this.stages.length > 1 ? _("{number} of {total}", {number: at + 1, total: this.stages.length}) : "";
    Object.assign(this.part("text"), {textContent: stage.text, scrollTop: 0});
    this.part("back").hidden = at === 0;
    this.part("more").hidden = this.isAtEnd;
    this.onStage(stage);
    if (pressed.hidden) this.part("text").focus({preventScroll: true});
  }
}
