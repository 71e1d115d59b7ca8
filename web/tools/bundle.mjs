// Reads a JSON list of esbuild option objects, and writes the JSON list of their outputs.
// Packages are resolved from the working folder, since an installed builder keeps them in a cache.
import { createRequire } from "node:module";
import { join } from "node:path";
import { json } from "node:stream/consumers";

/** @type {typeof import("esbuild")} */
const esbuild = createRequire(join(process.cwd(), "package.json"))("esbuild");
const nodePaths = [join(process.cwd(), "node_modules")];
const jobs = /** @type {import("esbuild").BuildOptions[]} */ (await json(process.stdin));

try {
  const results = await Promise.all(
    jobs.map((job) => esbuild.build({ ...job, nodePaths, write: false })),
  );
  process.stdout.write(JSON.stringify(results.map((result) => result.outputFiles[0]?.text)));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
