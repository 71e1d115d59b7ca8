// Writes the strokes of the bull and the cow as JSON, for the script that draws the cover and icons.
import { strokesOf } from "../src/widgets/doodles.ts";

const [hard, medium] = [strokesOf("hard", "ready", false), strokesOf("medium", "ready", false)];
console.log(JSON.stringify({ hard, medium }));
