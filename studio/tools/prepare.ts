/** Writes what the page needs of the engine into `made/`: the engine itself, and what shows before it has loaded. */

import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import subsetFont from "subset-font";
import type { Answer, Answers, Ask, Shows } from "../src/engine/messages";
import { pack } from "../src/engine/packing";
import { startEngine } from "../src/engine/wasm";

const [WIDTH, HEIGHT] = [560, 400];
/** The first screen's pictures, where the middle of a kind's first page would not do it justice. */
const COVERS: Record<string, { seed?: string; keys?: string; shows: Shows }> = {
  hexmap: { keys: "columns: 10, rows: 8, hex: 0.7in, water: 0.25", shows: { detail: 0.9 } },
  counters: { keys: "packing: tight", shows: { window: { x: 60, y: 52, scale: 1.9 } } },
  dungeon: { shows: { detail: 0.72 } },
  sandbox: { shows: { window: { x: 30, y: 70, scale: 1.014 } } },
  battlemap: { keys: "scene: forest", shows: { detail: 0.95 } },
  tiles: { seed: "12", keys: "count: 1, size: 3.5in, features: 1, edges: [plains, river, road]", shows: "piece" },
  geomorphs: { keys: "rock: blue", shows: { detail: 1 } },
  bestiary: {
    keys: "creatures: [basilisk, bugbear, dragon, ghoul, goblin, griffon, kobold, medusa]",
    shows: { window: { x: 30, y: 30, scale: 1.9 } },
  },
  lairs: { shows: { window: { x: 14, y: 14, scale: 1.6 } } },
};

const wasm = readFileSync(process.argv[2] ?? "");
const call = await startEngine(wasm, 1, () => {});

function ask<A extends Ask>(request: A): Answer<Answers[A["ask"]]> {
  const reply = call(request, new Uint8Array());
  if ("refusal" in reply) throw new Error(reply.refusal.message);
  return reply as Answer<Answers[A["ask"]]>;
}

const catalogue = ask({ ask: "catalogue" }).value;
const covers: Record<string, string> = {};
for (const { name } of catalogue.kinds) {
  const { seed = "1977", keys = "", shows = { detail: 1 } } = COVERS[name] ?? {};
  const text = `jobs: [{kind: ${name}, ${keys}}]`;
  const { bytes } = ask({ ask: "sketch", text, seed, job: name, picture: { width: WIDTH, height: HEIGHT, shows } });
  const picture = sharp(bytes, { raw: { width: WIDTH, height: HEIGHT, channels: 4 } }).removeAlpha();
  covers[name] =
    `data:image/avif;base64,${(await picture.avif({ quality: 38, effort: 3, chromaSubsampling: "4:2:0" }).toBuffer()).toString("base64")}`;
}

mkdirSync("made", { recursive: true });
writeFileSync("made/catalogue.json", JSON.stringify({ ...catalogue, covers }));
// gzip, which browsers unpack by themselves, would make the page two megabytes larger.
const packed = execFileSync("xz", ["--check=crc32", "--lzma2=dict=32MiB,pb=0"], {
  input: wasm,
  maxBuffer: wasm.length,
});
writeFileSync("made/engine.txt", pack(packed));

const latin = `${String.fromCodePoint(...Array.from({ length: 0x160 }, (_, index) => 0x20 + index))}‘’“”–—…`;
for (const face of ["Regular", "Bold", "Italic"]) {
  const font = await subsetFont(readFileSync(`../fonts/Vollkorn-${face}.ttf`), latin, { targetFormat: "woff2" });
  writeFileSync(`made/${face}.woff2`, font);
}

const packages = execFileSync("npm", ["ls", "--omit=dev", "--all", "--parseable"], { encoding: "utf8" });
const notice = (folder: string): string => {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const terms = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return [`${name} ${version} (${license})`, ...terms.map((file) => readFileSync(join(folder, file), "utf8"))].join(
    "\n\n",
  );
};
writeFileSync("made/notices.txt", packages.trim().split("\n").slice(1).map(notice).join("\n\n"));
