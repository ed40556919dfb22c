// Runs in_pyodide/compile_part.py, because bytecode only suits the Python version that made it.
// Usage: node compile.mjs PYODIDE_FOLDER STDLIB_ZIP PART SOURCE_ZIP TARGET [PACKAGES]
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, stdLibURL, part, source, target, packages] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
  // Column numbers only draw carets under source lines, which the page does not have. Line numbers stay.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ indexURL: folder, stdLibURL, env });
  pyodide.FS.writeFile("source.zip", readFileSync(source));
  if (packages) pyodide.FS.writeFile("packages.zst", readFileSync(packages));
  pyodide.runPython(readFileSync(new URL("in_pyodide/compile_part.py", import.meta.url), "utf8"));
  pyodide.globals.get(`compile_${part}`)();
  writeFileSync(target, pyodide.FS.readFile("target"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
