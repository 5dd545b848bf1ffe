// Serves all of build/ while the tests run, which puts the site under a sub-path.

import { serveBuild } from "../../tools/server.js";

export default async function serve() {
  const { url, stop } = await serveBuild("", 0);
  process.env.SITE_URL = `${url}site/`;
  return stop;
}
