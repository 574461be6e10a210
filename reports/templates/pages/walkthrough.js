"use strict";
const byId = id => document.getElementById(id);
const slides = [...document.querySelectorAll(".slide")];
const page = document.body.classList;
let current = slides[0];

// Folded steps are passed over, unless the reader has gone into their fold.
function neighbour(direction) {
  const fold = current.closest(".fold");
  const route = slides.filter(slide => [null, fold].includes(slide.closest(".fold")));
  return route[route.indexOf(current) + direction];
}

function show(slide) {
  if (!slide) return;
  const left = current.closest(".fold"), entered = slide.closest(".fold");
  if (left) left.open = false;
  if (entered) entered.open = true;
  current.classList.remove("current");
  (current = slide).classList.add("current");
  byId("where").textContent = slide.dataset.where;
  byId("previous").disabled = !neighbour(-1);
  byId("next").disabled = !neighbour(1);
  byId("progress").style.width = 100 * slides.indexOf(slide) / (slides.length - 1) + "%";
  if (page.contains("paging")) scrollTo(0, 0);
  else slide.scrollIntoView();
}

function go(slide) {
  if (!slide) return;
  show(slide);
  // A notebook's frame has no address of its own.
  if (location.protocol !== "about:") history.pushState(null, "", "#" + slide.id);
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

// Pointing at a cell's name shows the cell.
const spot = document.createElementNS("http://www.w3.org/2000/svg", "path");
spot.classList.add("spot");
addEventListener("pointerover", event => {
  spot.remove();
  if (!event.target.matches(".cell")) return;
  const [row, column] = event.target.textContent.match(/\d+/g);
  spot.setAttribute("d", `M${60 * column} ${60 * row}h-60v-60h60z`);
  event.target.closest(".spread").querySelector(".sudokit-board").append(spot);
});
for (const words of document.querySelectorAll(".words")) {
  const walker = document.createTreeWalker(words, NodeFilter.SHOW_TEXT), texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(text => !text.parentNode.closest("code"))) {
    text.replaceWith(...text.data.split(/\b(r\d+c\d+)\b/).map((piece, index) =>
      index % 2 ? Object.assign(document.createElement("span"), {className: "cell", textContent: piece}) : piece));
  }
}

page.add("paging");
document.querySelector("nav").hidden = false;
followAddress();
