// Run a Python file of this folder in real Pyodide. It needs Node, and is not part of CI:
//
//   npm install --prefix FOLDER pyodide
//   node tests/pyodide/run.mjs FOLDER try_guard.py
//
// Any wheels in FOLDER are installed first. docs/platforms.md says how to get the NumPy that try_course.py needs.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const [folder, script] = process.argv.slice(2);
const { loadPyodide } = createRequire(resolve(folder, "package.json"))("pyodide");
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", fileURLToPath(new URL("../..", import.meta.url)));
pyodide.mountNodeFS("/wheels", resolve(folder));
try {
  pyodide.runPython(`
import glob, runpy, site, sys, zipfile
for wheel in glob.glob("/wheels/*.whl"):
    zipfile.ZipFile(wheel).extractall(site.getsitepackages()[0])
sys.dont_write_bytecode = True
sys.path.insert(0, "/project")
runpy.run_path(${JSON.stringify(`/project/tests/pyodide/${script}`)})
`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
