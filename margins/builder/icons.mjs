// Writes icon-SIZE.png for each size into the working folder.
// Usage: node icons.mjs NODE_MODULES SVG BACKGROUND SIZE...
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, source, background, ...sizes] = process.argv.slice(2);
const folder = join(modules, "@resvg/resvg-wasm");
const { initWasm, Resvg } = await import(pathToFileURL(join(folder, "index.mjs")));
await initWasm(readFileSync(join(folder, "index_bg.wasm")));
for (const size of sizes) {
  const icon = new Resvg(readFileSync(source), { background, fitTo: { mode: "width", value: Number(size) } });
  writeFileSync(`icon-${size}.png`, icon.render().asPng());
}
