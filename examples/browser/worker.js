// Sudokit under Pyodide, in a worker so that a hard position does not freeze the page.

import {loadPyodide} from "./node_modules/pyodide/pyodide.mjs";

const SOURCE = `
import json
import sudokit
from sudokit.reports.svg import hint_svg

def hint(puzzle, state, detail):
    try:
        found = sudokit.hint(puzzle, state or None, detail)
    except sudokit.SudokitError as error:
        return json.dumps({"text": str(error), "svg": ""})
    return json.dumps({"text": found.text, "svg": hint_svg(found, detail)})

hint
`;

async function load() {
  const [pyodide, archive] = await Promise.all([loadPyodide(), fetch("sudokit.zip")]);
  if (!archive.ok) throw new Error("sudokit.zip is missing: run build.py");
  pyodide.unpackArchive(await archive.arrayBuffer(), "zip");
  return pyodide.runPython(SOURCE);
}

const loading = load();
onmessage = async ({data: {puzzle, state, detail}}) => {
  try {
    postMessage(JSON.parse((await loading)(puzzle, state, detail)));
  } catch (error) {
    postMessage({text: error.message, svg: ""});
  }
};
