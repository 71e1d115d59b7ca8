// Runs tests/tour.py on the trimmed library and the browser wheel, which lie in the given folder.
import { loadPyodide } from "../../web/node_modules/pyodide/pyodide.mjs";

const folder = process.argv[2];
const pyodide = await loadPyodide({ stdLibURL: `${folder}/library.zip` });
pyodide.mountNodeFS("/shipped", folder);
pyodide.runPython(`
import sys
sys.path[:0] = ["/shipped", "/shipped/engine.whl"]
from bullscows.bridge import handle
from tour import tour
print(len(tour(handle).records), "records")
`);
