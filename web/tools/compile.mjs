// `node compile.mjs FOLDER [LIBRARY]` runs FOLDER/job.py in Pyodide, with FOLDER as its working
// folder and LIBRARY, if given, in place of the standard library.
import { createRequire } from "node:module";
import { join } from "node:path";

/** @type {typeof import("pyodide")} */
const { loadPyodide } = createRequire(join(process.cwd(), "package.json"))("pyodide");
const [folder = ".", stdLibURL] = process.argv.slice(2);

try {
  // Without a fixed hash seed, the order of a set constant differs from build to build.
  const env = { PYTHONHASHSEED: "0" };
  const pyodide = await loadPyodide({ stdLibURL, env });
  pyodide.mountNodeFS("/job", folder);
  pyodide.FS.chdir("/job");
  pyodide.runPython(new TextDecoder().decode(pyodide.FS.readFile("job.py")));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
