// Runs precompile.py under Pyodide, which is the only Python that can make the browser's bytecode.
// Arguments: Pyodide's folder, then NAME=FOLDER for each folder that the script sees as /NAME.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, ...mounts] = process.argv.slice(2);
/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
// With a fixed hash seed, the same sources give the same bytes. Tracebacks keep their lines, but not their columns.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
for (const mount of mounts) {
  const at = mount.indexOf("=");
  pyodide.mountNodeFS(`/${mount.slice(0, at)}`, mount.slice(at + 1));
}
try {
  pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(String(error).trim().split("\n").at(-1));
  process.exitCode = 1;
}
