// Reads a JSON list of esbuild option objects, and writes the JSON list of their outputs.
// Packages are resolved from the working folder, since an installed builder keeps them in a cache.
import { createRequire } from "node:module";
import { join } from "node:path";
import { json } from "node:stream/consumers";

const require = createRequire(join(process.cwd(), "package.json"));
/** @type {typeof import("esbuild")} */
const esbuild = require("esbuild");
const nodePaths = [join(process.cwd(), "node_modules")];
/** @typedef {import("esbuild").BuildOptions} Job */
const jobs = /** @type {Job[]} */ (await json(process.stdin));

/** @type {(job: Job) => Promise<string | undefined>} */
async function build(job) {
  const { outputFiles } = await esbuild.build({ ...job, nodePaths, write: false });
  return outputFiles[0]?.text;
}

try {
  process.stdout.write(JSON.stringify(await Promise.all(jobs.map(build))));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
