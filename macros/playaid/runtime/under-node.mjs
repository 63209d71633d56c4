// node under-node.mjs PYODIDE_FOLDER EXPRESSION < ZIP > ZIP
// Evaluates an expression in Pyodide, with the two modules below, and `files` read from the zip.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const [folder, expression] = process.argv.slice(2);
const input = await buffer(process.stdin);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ indexURL: folder, env: { PYTHONHASHSEED: "0" } });

pyodide.FS.writeFile("/input.zip", input);
pyodide.FS.mkdirTree("/home/pyodide/playaid/runtime");
for (const name of ["python314", "pyodide_internals"]) {
  const source = readFileSync(new URL(`${name}.py`, import.meta.url));
  pyodide.FS.writeFile(`playaid/runtime/${name}.py`, source);
  pyodide.runPython(`from playaid.runtime.${name} import *`);
}
pyodide.runPython("files = unpack(open('/input.zip', 'rb').read())");
process.stdout.write(pyodide.runPython(`pack(${expression})`).toJs());
