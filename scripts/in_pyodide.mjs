// `node scripts/in_pyodide.mjs MODULE [ARG…]` is `python -m MODULE` in the pinned Pyodide, with
// the checkout as its working folder. PYODIDE_PACKAGES may name a folder of pure-Python packages.
import { fileURLToPath } from "node:url";
import { loadPyodide } from "../web/node_modules/pyodide/pyodide.mjs";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/checkout", fileURLToPath(new URL("..", import.meta.url)));
if (process.env.PYODIDE_PACKAGES) pyodide.mountNodeFS("/packages", process.env.PYODIDE_PACKAGES);

process.exitCode = pyodide.runPython(`
import os, runpy, sys

os.chdir("/checkout")
# Plugins among those packages may need threads or sockets.
os.environ.update(HYPOTHESIS_NO_PLUGINS="1", PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
sys.dont_write_bytecode = True
sys.path[:0] = ["/checkout", "/checkout/scripts", "/packages"]
sys.argv = ${JSON.stringify(process.argv.slice(2))}
status = 0
try:
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
except SystemExit as stop:
    status = int(stop.code or 0)
status
`);
