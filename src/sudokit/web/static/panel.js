// Everything around the board that shows how the game stands.

import {byId, clock, counted, sentence} from "./page.js";

const TOAST_MILLISECONDS = 3500;
let toastTimer;

export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), TOAST_MILLISECONDS);
}

/** For screen readers alone. */
export function speak(text) {
  byId("spoken").textContent = text;
}

export function showClock(game) {
  const time = clock(game.seconds);
  if (byId("clock").textContent !== time) byId("clock").textContent = time;
}

export function showPanel(game, {noting, canHint}) {
  const {state, sheet} = game;
  Object.assign(byId("level"), {textContent: sentence(state.level), className: `level ${state.level}`});
  byId("mistakes").textContent = state.mistakes;
  showClock(game);
  byId("controls").hidden = byId("give-up").hidden = byId("abandoning").hidden = !game.isPlaying;
  byId("result").hidden = game.isPlaying;
  if (!game.isPlaying) showResult(state);
  byId("new-game").classList.toggle("primary", !game.isPlaying && byId("score").hidden);

  byId("controls").classList.toggle("noting", noting);
  byId("notes").setAttribute("aria-pressed", noting);
  byId("undo").disabled = !sheet.past.length;
  byId("redo").disabled = !sheet.future.length;
  byId("hint").disabled = !canHint;
  byId("hint").setAttribute("aria-label", `Hint, ${state.hints_left} left`);
  byId("hints-left").textContent = state.hints_left;
  byId("keypad").querySelectorAll("small").forEach((count, slot) => {
    const left = Math.max(0, 9 - sheet.digits.filter(digit => digit === slot + 1).length);
    count.textContent = left || "";
    count.parentNode.classList.toggle("spent", !left);
    count.parentNode.setAttribute("aria-label", `${noting ? "Note " : ""}${slot + 1}, ${left} left`);
  });
}

function showResult(state) {
  const won = state.status === "solved";
  byId("result").classList.toggle("won", won);
  byId("verdict").textContent = won ? `Solved in ${clock(state.seconds)}` : "You gave up";
  byId("tally").textContent = `${counted(state.mistakes, "mistake")} · ${counted(state.hints, "hint")}`;
  byId("rank").textContent = standing(state);
  byId("score").hidden = !state.ranked || state.name !== null;
  byId("walkthrough").href = `/games/${state.id}/walkthrough`;
  byId("leaderboard").href = `/leaderboard/${state.level}`;
}

function standing({status, ranked, rank, name, level}) {
  if (status !== "solved") return "The walkthrough shows how each digit follows.";
  if (!ranked) return `Only times from ${byId("rank").dataset.range} are ranked.`;
  if (name === null) return `That is good for rank ${rank} at the ${level} level.`;
  return `\u2068${name}\u2069, you are ranked ${rank} at the ${level} level.`;
}
