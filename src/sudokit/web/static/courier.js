// Takes requests to the server one at a time, and keeps at each until the server has answered it.

import {call} from "./api.js";
import {_} from "./words.js";

// Only these judge the request itself. Any other failure may pass.
const VERDICTS = [400, 409, 413, 422];
// In milliseconds. Each failure doubles the pause and the patience, up to the longest.
const SLOW = 3000, FIRST_PAUSE = 500, LONGEST_PAUSE = 10_000, FIRST_PATIENCE = 6000, LONGEST_PATIENCE = 40_000;

export class Courier {
  /** Why the server is not up to date, in words; empty if nothing is amiss. */
  trouble = "";
  #flight = null;
  #urgency;
  #endPause = null;

  /**
   * `next()` gives the most urgent errand, or null: `{method, path, body, key, urgency, patience, answered, refused}`.
   * It is asked anew before each try, so an errand that is no longer wanted is never repeated.
   */
  constructor(next, onTrouble) {
    Object.assign(this, {next, onTrouble});
    addEventListener("online", () => this.drop());
  }

  /** There may be a new errand. It doesn't wait for a less urgent one, which is repeated if it is still wanted. */
  wake() {
    if (!this.#flight) this.#run();
    else if (this.next()?.urgency > this.#urgency) this.drop();
    else this.#endPause?.();
  }

  /** Stops waiting, and asks for the next errand. */
  drop() {
    this.#flight?.abort();
    this.#endPause?.();
  }

  async #run() {
    try {
      for (let failures = 0, errand; (errand = this.next()); ) {
        [this.#flight, this.#urgency] = [new AbortController(), errand.urgency];
        const {answer, error} = await this.#try(errand, errand.patience ?? Math.min(FIRST_PATIENCE * 2 ** failures, LONGEST_PATIENCE));
        if (answer || VERDICTS.includes(error.status)) {
          failures = 0;
          this.#report("");
          if (answer) errand.answered(answer);
          else errand.refused(error);
        } else if (!this.#flight.signal.aborted) {
          this.#report(_("{cause} Your board is kept here, and this page keeps trying.", {cause: error.message}));
          await this.#pause(1000 * error.retryAfter || Math.min(FIRST_PAUSE * 2 ** failures++, LONGEST_PAUSE));
        }
      }
      this.#report("");
    } finally {
      this.#flight = null;
    }
  }

  async #try({method, path, body, key}, patience) {
    const slow = setTimeout(() => this.trouble || this.#report(_("The server is slow to answer. Your board is kept here.")), SLOW);
    const signal = AbortSignal.any([this.#flight.signal, AbortSignal.timeout(patience)]);
    try {
      return {answer: await call(method, path, body, {signal, headers: {"Idempotency-Key": key}})};
    } catch (error) {
      return {error};
    } finally {
      clearTimeout(slow);
    }
  }

  #pause(milliseconds) {
    return new Promise(resolve => setTimeout((this.#endPause = resolve), milliseconds));
  }

  #report(trouble) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.onTrouble();
  }
}
