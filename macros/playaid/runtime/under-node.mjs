// node under-node.mjs PYODIDE_FOLDER EXPRESSION < ZIP > ZIP
// Evaluates an expression of python314.py in Pyodide, with `files` read from the zip.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const [folder, expression] = process.argv.slice(2);
const input = await buffer(process.stdin);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ indexURL: folder, env: { PYTHONHASHSEED: "0" } });

pyodide.FS.writeFile("/input.zip", input);
pyodide.runPython(readFileSync(new URL("python314.py", import.meta.url), "utf-8"));
pyodide.runPython("files = unpack(open('/input.zip', 'rb').read())");
process.stdout.write(pyodide.runPython(`pack(${expression})`).toJs());
