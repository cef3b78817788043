// Runs building/rehearsal.py in Pyodide, with the source and the build's folder mounted.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const path = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));

// Bytecode without docstrings and column numbers is much smaller.
const env = { PYTHONOPTIMIZE: "2", PYTHONNODEBUGRANGES: "1", GEMTABLE_PURE: "1" };
const python = await loadPyodide({ env });
python.mountNodeFS("/src", path("src"));
python.mountNodeFS("/stage", path("build/app"));
try {
  await python.runPythonAsync(readFileSync(path("building/rehearsal.py"), "utf8"));
  await python.runPythonAsync("await rehearse()");
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
process.exit(0);
