// How to launch the system's Chromium: the one named by CHROMIUM, or the first on PATH.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const found = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error("No Chromium is on PATH. Install it, or name it in CHROMIUM.");
  return found;
}

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? findChromium(),
  args: ["--disable-gpu", "--disable-quic"],
};
