"use strict";
const byId = id => document.getElementById(id);
const slides = [...document.querySelectorAll(".slide")];
const page = document.body.classList;
let current = slides[0], shownAt = 0;

// Folded steps are passed over, unless the reader has gone into their fold.
function neighbour(direction) {
  const fold = current.closest(".fold");
  const route = slides.filter(slide => [null, fold].includes(slide.closest(".fold")));
  return route[route.indexOf(current) + direction];
}

function settle(slide) {
  current.classList.remove("current");
  (current = slide).classList.add("current");
  byId("where").textContent = slide.dataset.where;
  byId("previous").disabled = !neighbour(-1);
  byId("next").disabled = !neighbour(1);
  byId("progress").style.width = 100 * slides.indexOf(slide) / (slides.length - 1) + "%";
}

function show(slide) {
  if (!slide) return;
  const left = current.closest(".fold"), entered = slide.closest(".fold");
  if (left) left.open = false;
  if (entered) entered.open = true;
  settle(slide);
  if (page.contains("paging")) scrollTo(0, 0);
  else slide.scrollIntoView();
  shownAt = scrollY;
}

// A notebook's frame has no address of its own.
const hasAddress = location.protocol !== "about:";

// On the long page, the reader is wherever they have scrolled to.
addEventListener("scroll", () => {
  if (page.contains("paging") || scrollY === shownAt) return;
  const line = innerHeight / 3;
  const slide = slides.find(each => !each.closest(".fold:not([open])") && each.getBoundingClientRect().bottom > line);
  if (!slide || slide === current) return;
  settle(slide);
  if (hasAddress) history.replaceState(null, "", "#" + slide.id);
});

function go(slide) {
  if (!slide) return;
  show(slide);
  if (hasAddress) history.pushState(null, "", "#" + slide.id);
}

const named = hash => slides.find(slide => "#" + slide.id === hash);
const followAddress = () => show(named(location.hash) || slides[0]);

byId("previous").onclick = () => go(neighbour(-1));
byId("next").onclick = () => go(neighbour(1));
byId("home").onclick = () => go(slides[0]);
byId("all").onclick = () => {
  byId("all").setAttribute("aria-pressed", !page.toggle("paging"));
  show(current);
};
addEventListener("hashchange", followAddress);
addEventListener("click", event => {
  const slide = named(event.target.closest("a")?.getAttribute("href"));
  if (!slide || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(slide);
});
addEventListener("keydown", event => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const slide = {ArrowLeft: neighbour(-1), ArrowRight: neighbour(1), Home: slides[0], End: slides.at(-1)}[event.key];
  if (!slide) return;
  event.preventDefault();
  go(slide);
});

// Paper is the same whatever the reader has folded away.
addEventListener("beforeprint", () => document.querySelectorAll(".novel").forEach(lesson => lesson.open = true));

const CELL = 60, CELL_NAME = /\b(r\d+c\d+)\b/g;
// Pencil marks, in pixels: smaller ones make a board zoomable, up to the second size.
const LEAST_MARK = 8, CLEAR_MARK = 11;

// The names of the rows and columns stay in view of a zoomed board.
function addRulers(board, svg) {
  const {x, width} = svg.viewBox.baseVal;
  board.style.setProperty("--margin", -100 * x / width + "%");
  for (const [kind, size] of [["columns", [width, -x]], ["rows", [-x, width]]]) {
    const ruler = svg.cloneNode();
    ruler.setAttribute("class", "ruler " + kind);
    ruler.setAttribute("viewBox", [x, x, ...size].join(" "));
    ruler.setAttribute("aria-hidden", true);
    for (const name of ["width", "height"]) ruler.removeAttribute(name);
    ruler.append(svg.querySelector("g").cloneNode(true));
    board.append(ruler);
  }
  const hint = Object.assign(document.createElement("span"), {className: "zoom", textContent: document.body.dataset.zoom});
  board.nextElementSibling?.append(hint);
}

// Brings a point of the board, in its own units, to the middle of the frame, with `span` units across it.
function zoom(board, left, top, span) {
  const {x, width} = board.firstChild.viewBox.baseVal, nearest = board.clientWidth * board.dataset.mark / CLEAR_MARK;
  span = Math.min(Math.max(span, nearest), width);
  board.classList.toggle("near", span === nearest);
  board.style.setProperty("--zoom", 100 * width / span + "%");
  const scale = board.clientWidth / span;
  board.scrollTo((left - (span + x) / 2) * scale, (top - (span + x) / 2) * scale);
}

// A board that is too small for its marks shows its pattern as large as will fit.
function fit(board) {
  const svg = board.firstChild, {x, width} = svg.viewBox.baseVal;
  if (!board.clientWidth || !board.classList.toggle("zoomable", board.dataset.mark * board.clientWidth / width < LEAST_MARK)) return;
  if (!board.querySelector(".ruler")) addRulers(board, svg);
  if (!board.dataset.focus) return zoom(board, 0, 0, width);
  const [top, left, bottom, right] = board.dataset.focus.split(" ").map(line => CELL * (line - 0.5));
  zoom(board, (left + right) / 2, (top + bottom) / 2, Math.max(right - left, bottom - top) + 1.5 * CELL - x);
}
const sizes = new ResizeObserver(entries => entries.forEach(entry => fit(entry.target)));
for (const board of document.querySelectorAll("[data-mark]")) {
  sizes.observe(board);
  board.onclick = event => {
    if (!board.classList.contains("zoomable")) return;
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(board.firstChild.getScreenCTM().inverse());
    zoom(board, at.x, at.y, board.classList.contains("near") ? Infinity : 0);
  };
}

// Pointing at a cell's name, or at a move, shows its cells.
const spot = document.createElementNS("http://www.w3.org/2000/svg", "path");
spot.classList.add("spot");
addEventListener("pointerover", event => {
  if (event.target.closest(".board")) return;
  spot.remove();
  document.querySelector(".pointed")?.classList.remove("pointed");
  const pointed = event.target.closest(".cell, .trial > summary, .premise, .moves > li:not(:has(.trial))");
  const cells = pointed?.textContent.match(CELL_NAME)?.map(name => name.match(/\d+/g));
  if (!cells) return;
  pointed.classList.add("pointed");
  spot.setAttribute("d", cells.map(([row, column]) => `M${CELL * column} ${CELL * row}h-${CELL}v-${CELL}h${CELL}z`).join(""));
  const board = pointed.closest(".spread").querySelector(".board");
  board.firstChild.append(spot);
  const frame = board.getBoundingClientRect(), {left, top, right, bottom} = spot.getBoundingClientRect();
  if (left < frame.left || top < frame.top || right > frame.right || bottom > frame.bottom) {
    const {x, y, width, height} = spot.getBBox();
    zoom(board, x + width / 2, y + height / 2, Math.max(width, height) + CELL);
  }
});

function markCellNames(words) {
  const walker = document.createTreeWalker(words, NodeFilter.SHOW_TEXT), texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  // A trial's moves are many, and are pointed at whole.
  for (const text of texts.filter(text => !text.parentNode.closest("code, .trial"))) {
    text.replaceWith(...text.data.split(CELL_NAME).map((piece, index) =>
      index % 2 ? Object.assign(document.createElement("span"), {className: "cell", textContent: piece}) : piece));
  }
}
document.querySelectorAll(".words").forEach(markCellNames);

const nav = document.querySelector("nav");
new ResizeObserver(() => document.body.style.setProperty("--nav", nav.offsetHeight + "px")).observe(nav);
page.add("paging");
nav.hidden = false;
followAddress();
