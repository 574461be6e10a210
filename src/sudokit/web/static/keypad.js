// The keys under a board, one for each of its digits.

import {element} from "./page.js";

export class Keypad {
  keys = [];

  /** Calls `enter` with each digit that is tapped, 0 to erase. The board keeps the focus, so the keyboard goes on working. */
  constructor(root, enter) {
    this.root = root;
    root.addEventListener("mousedown", event => event.preventDefault());
    root.addEventListener("click", event => {
      const key = event.target.closest("[data-digit]");
      if (key) enter(Number(key.dataset.digit), event.shiftKey);
    });
  }

  lay(grid) {
    for (const key of this.keys) key.remove();
    this.keys = grid.digits.map(digit => {
      const key = element("button", this.root, {type: "button", "data-digit": digit});
      key.textContent = grid.symbolOf(digit);
      element("small", key, {"aria-hidden": true});
      return key;
    });
    this.root.prepend(...this.keys);
    this.root.style.setProperty("--keys", grid.size === 6 ? 7 : grid.size > 9 ? 6 : 5);
  }
}
