// A static file server for this machine only, used by `make serve` and the browser tests.

import { fileURLToPath } from "node:url";
import { context } from "esbuild";

/** Serves a folder under build/. With no port it takes the first free one from 8000. */
export async function serveBuild(folder, port) {
  const server = await context({});
  const servedir = fileURLToPath(new URL(`../../build/${folder}`, import.meta.url));
  const address = await server.serve({ servedir, host: "127.0.0.1", port });
  return { url: `http://127.0.0.1:${address.port}/`, stop: () => server.dispose() };
}
