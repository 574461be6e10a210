const form = document.querySelector("form");
form.hidden = false;
form.addEventListener("submit", (event) => {
  event.preventDefault();
  document.getElementById(`puzzle-${form.elements[0].valueAsNumber}`).click();
});
