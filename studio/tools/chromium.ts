import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** `CHROMIUM` if that is set, or else the one on the path. */
export function chromiumPath(): string {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? places.find((place) => existsSync(place));
  if (!found) throw new Error("install Chromium, or set CHROMIUM to its path");
  return found;
}
