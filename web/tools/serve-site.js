// Serves build/site until interrupted. The environment variable PORT chooses the port.

import { serveBuild } from "./server.js";

const { PORT } = process.env;
try {
  const { url } = await serveBuild("site", PORT ? Number(PORT) : undefined);
  console.log(`The lab and the games are at ${url}  (Ctrl+C stops the server)`);
} catch (error) {
  console.error(`Cannot serve the site${PORT ? ` on PORT=${PORT}` : ""}: ${error.message}`);
  process.exit(1);
}
