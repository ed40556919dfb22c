// Runs compile_zip.py in Pyodide, because bytecode only suits the Python version that made it.
// Usage: node compile.mjs PYODIDE_FOLDER STDLIB_ZIP SOURCE_ZIP TARGET_ZIP OPTIMISATION_LEVEL
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, stdLibURL, source, target, level] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
  // Column numbers only draw carets under source lines, which the page does not have. Line numbers stay.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ indexURL: folder, stdLibURL, env });
  pyodide.FS.writeFile("source.zip", readFileSync(source));
  pyodide.runPython(readFileSync(new URL("compile_zip.py", import.meta.url), "utf8"));
  pyodide.globals.get("compile_zip")("source.zip", "target.zip", Number(level));
  writeFileSync(target, pyodide.FS.readFile("target.zip"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
