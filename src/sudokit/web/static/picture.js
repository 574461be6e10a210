// Takes a picture from the camera, a file, a paste or a drop, and has the server read it.

import {call} from "./api.js";
import {byId} from "./page.js";
import {Sighting} from "./sighting.js";

const SMALL_BYTES = 1_500_000, LONGEST_SIDE = 2600;
const [input, choose, complaint] = ["file", "choose", "complaint"].map(part => byId(`picture-${part}`));
const sighting = new Sighting(byId("sighting"), complaint);
let pending;

/** A phone's photo has far more pixels than reading needs, and its owner may pay for each. */
async function shrunk(file) {
  if (file.size < SMALL_BYTES) return file;
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return file; // the server knows more formats, such as HEIC
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const pen = Object.assign(canvas.getContext("2d"), {fillStyle: "white", imageSmoothingQuality: "high"});
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({type: "image/jpeg", quality: 0.9});
}

async function read(file) {
  pending?.abort();
  const {signal} = (pending = new AbortController());
  complaint.textContent = "";
  choose.setAttribute("aria-busy", true);
  try {
    sighting.open(await call("POST", "/picture", await shrunk(file), {signal}));
  } catch (error) {
    if (signal.aborted) return;
    complaint.textContent = error.message;
  }
  choose.removeAttribute("aria-busy");
}

function offer(event, {files}) {
  const file = [...files].find(each => each.type.startsWith("image/"));
  if (!file) return;
  event.preventDefault();
  read(file);
}

for (const [button, isCamera] of [[choose, false], [byId("picture-camera"), true]]) {
  button.addEventListener("click", () => {
    if (isCamera) input.setAttribute("capture", "environment");
    else input.removeAttribute("capture");
    input.click();
  });
}
input.addEventListener("change", () => {
  if (input.files.length) read(input.files[0]);
  input.value = ""; // so that the same file can be chosen again
});
// A spreadsheet's cells come as text and as a picture of it. The text is the better one.
addEventListener("paste", event => {
  const isText = event.target.matches?.("textarea, input") && event.clipboardData.getData("text/plain").includes("\n");
  if (!isText) offer(event, event.clipboardData);
});
addEventListener("drop", event => offer(event, event.dataTransfer));
addEventListener("dragover", event => event.dataTransfer.types.includes("Files") && event.preventDefault());
