// Everything around the board that shows how the game stands.

import {byId, clock, pageData} from "./page.js";
import {_, ngettext} from "./words.js";

const TOAST_MILLISECONDS = 3500;
const {kinds, levels, ranked} = pageData();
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

/** A screen reader would say a live region again if it were rewritten with the same words. */
function write(id, text) {
  if (byId(id).textContent !== String(text)) byId(id).textContent = text;
}

function showBusy(id, isBusy) {
  byId(id).setAttribute("aria-busy", Boolean(isBusy));
}

export function showClock(game) {
  write("clock", clock(game.seconds));
}

/** `pen` is what a digit key writes: `digits`, `notes` or `corners`. */
export function showPanel(game, keypad, pen) {
  const {state, isPlaying} = game;
  write("kind", kinds[state.kind].name);
  write("rules", kinds[state.kind].rules);
  write("level", levels[state.level]);
  byId("level").className = `level ${state.level}`;
  write("mistakes", state.mistakes);
  write("trouble", game.trouble);
  showClock(game);
  byId("controls").hidden = byId("give-up").hidden = byId("abandoning").hidden = !isPlaying;
  byId("unsaved").hidden = !game.hasUnsavedTime;
  byId("result").hidden = isPlaying;
  byId("new-game").classList.toggle("primary", state.status !== "playing" && !game.hasUnsavedTime);
  if (isPlaying) showTools(game, keypad, pen);
  else showResult(game);
}

function showTools({state, sheet, grid, hint, owed}, keypad, pen) {
  byId("controls").classList.toggle("noting", pen !== "digits");
  for (const each of ["notes", "corners"]) byId(each).setAttribute("aria-pressed", pen === each);
  byId("undo").disabled = !sheet.past.length;
  byId("redo").disabled = !sheet.future.length;
  showBusy("hint", owed.hint);
  byId("hint").classList.toggle("held", Boolean(hint));
  byId("hint").setAttribute("aria-label", hint ? _("Show the hint") : ngettext("Hint, {count} left", "Hint, {count} left", state.hints_left));
  write("hints-left", state.hints_left);
  keypad.keys.forEach((key, slot) => {
    const left = Math.max(0, grid.size - sheet.digits.filter(digit => digit === slot + 1).length), values = {digit: grid.symbolOf(slot + 1)};
    key.lastChild.textContent = left || "";
    key.classList.toggle("spent", !left);
    key.ariaLabel = pen === "digits"
      ? ngettext("{digit}, {count} left", "{digit}, {count} left", left, values)
      : ngettext("Note {digit}, {count} left", "Note {digit}, {count} left", left, values);
  });
}

function showResult(game) {
  const {state, phase} = game, isOver = state.status !== "playing", time = clock(game.seconds);
  const verdicts = {
    finishing: _("Finished in {time}", {time}),
    solved: _("Solved in {time}", {time}),
    "giving-up": _("You gave up"),
    "given-up": _("You gave up"),
  };
  byId("result").classList.toggle("won", phase === "solved");
  write("verdict", verdicts[phase]);
  write("tally", [
    ngettext("{count} mistake", "{count} mistakes", state.mistakes),
    ngettext("{count} hint", "{count} hints", state.hints),
  ].join(" · "));
  write("rank", standing(game));
  showBusy("rank", !isOver);
  byId("score").hidden = !(isOver && game.hasUnsavedTime);
  showBusy("save", game.owed.name);
  byId("onwards").hidden = !isOver;
  byId("walkthrough").href = `/games/${state.id}/walkthrough`;
  byId("leaderboard").href = `/leaderboard/${state.level}?kind=${state.kind}${state.day ? `&day=${state.day}` : ""}`;
}

function standing({phase, state: {rank, name}}) {
  if (phase === "finishing") return _("Sending your time…");
  if (phase === "giving-up") return _("Fetching the solution…");
  if (phase === "given-up") return _("The walkthrough shows how each digit follows.");
  if (rank === null) return ranked;
  if (name === null) return _("That is good for rank {rank}.", {rank});
  return _("{name}, you are ranked {rank}.", {name: `\u2068${name}\u2069`, rank});
}
