// The fields for a sketch's size, boxes and rules, and the list of the clues that came with a paste.

import {byId, element} from "./page.js";
import {blank, boxesAsRegions, isCage} from "./sketch.js";
import {_} from "./words.js";

const JIGSAW = "jigsaw";

export class RulesForm {
  #listed;

  /** Each of the `grids` has its shapes of box, the usual one first. */
  constructor(desk, grids, onJigsaw) {
    Object.assign(this, {desk, grids, switches: [...document.querySelectorAll("[data-rule]")]});
    const onChange = (field, edit) => field.addEventListener("change", () => desk.change(sketch => edit(sketch, field)));
    byId("size").addEventListener("change", ({target}) => desk.replace(blank(grids[target.value])));
    onChange(byId("alphabet"), ({outline}, {value}) => (outline.alphabet = value));
    onChange(byId("marks-are-clues"), (sketch, {checked}) => (sketch.marks_are_clues = checked));
    onChange(byId("box"), ({outline}, {value}) => {
      Object.assign(outline, value === JIGSAW ? {regions: boxesAsRegions(outline)} : {regions: null, box: JSON.parse(value)});
    });
    byId("box").addEventListener("change", () => desk.sketch.outline.regions && onJigsaw());
    for (const each of this.switches) {
      onChange(each, ({outline}) => (outline.rules = this.switches.filter(({checked}) => checked).map(({dataset}) => dataset.rule)));
    }
  }

  /** The choice under "Size" that the board has now. */
  get grid() {
    return this.grids[this.#chosen];
  }

  get #chosen() {
    const {size, samurai} = this.desk.sketch.outline;
    return this.grids.findIndex(grid => grid.size === size && grid.samurai === samurai);
  }

  show({outline, marks_are_clues}) {
    const {size, box, regions, alphabet, rules, clues} = outline, shapes = this.grid.boxes;
    const options = shapes.length ? shapes.map(shape => new Option(shape.join("×"), JSON.stringify(shape))) : [new Option(_("No boxes"), "null")];
    byId("box").replaceChildren(...options, new Option(_("Jigsaw"), JIGSAW));
    byId("box").value = regions ? JIGSAW : JSON.stringify(box);
    byId("size").value = this.#chosen;
    byId("rules").toggleAttribute("data-samurai", outline.samurai);
    byId("alphabet").value = alphabet;
    byId("alphabet").parentElement.hidden = size <= 9;
    byId("marks-are-clues").checked = marks_are_clues;
    for (const each of this.switches) each.checked = rules.includes(each.dataset.rule);
    this.#list(clues);
  }

  /** The rows are made anew only when other clues come, so that a field keeps the focus. */
  #list(clues) {
    const listed = clues.map(clue => clue.source).join();
    if (listed !== this.#listed) {
      this.#listed = listed;
      byId("clues").replaceChildren();
      clues.forEach((clue, index) => isCage(clue) || this.#addRow(clue, index));
    }
    for (const field of byId("clues").querySelectorAll("input")) field.value = clues[field.dataset.index].value;
  }

  #addRow({name, value}, index) {
    const row = element("li", byId("clues"));
    element("span", row).textContent = name;
    if (value !== null) {
      const field = element("input", row, {type: "number", min: 0, max: 999, step: 1, required: "", "aria-label": name, "data-index": index});
      field.onchange = () => field.reportValidity() && this.desk.change(({outline}) => (outline.clues[index].value = field.valueAsNumber));
    }
    const remove = element("button", row, {type: "button"});
    remove.textContent = _("Remove");
    remove.onclick = () => this.desk.change(({outline}) => outline.clues.splice(index, 1));
  }
}
