/**
 * The studio's benchmark, as Markdown: all of it, or the parts that are named. It needs the built page, and for `jobs` a
 * release build of the program or `HEXPRESS`.
 */

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "@playwright/test";
import type { Catalogue, Kind } from "../src/engine/messages";
import { chromiumPath } from "./chromium";

const PAGE = resolve("dist/hexpress.html");
const PROGRAM = process.env.HEXPRESS ?? resolve("../target/release/hexpress");
const ROUNDS = 9;
/** So that the native program draws no piece that is not on the first page. */
const FIRST_PAGE: Record<string, string> = {
  tiles: "print: [1..2]",
  geomorphs: "print: [1..2]",
  dungeon: "print: [map]",
  pointcrawl: "print: [map]",
};

const catalogue: Catalogue = JSON.parse(readFileSync("made/catalogue.json", "utf8"));
const browser = await chromium.launch({ executablePath: chromiumPath() });
const folder = mkdtempSync(join(tmpdir(), "hexpress-"));
const median = (values: number[]): number => values.toSorted((one, other) => one - other)[values.length >> 1] ?? 0;
const row = (...cells: (string | number)[]): void =>
  console.log(`| ${cells.map((cell) => (typeof cell === "number" ? Math.round(cell) : cell)).join(" | ")} |`);

async function open(): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
    bypassCSP: true,
    offline: true,
  });
  await page.addInitScript(`
    window.__name = (same) => same;
    window.times = { blocked: 0 };
    new PerformanceObserver((list) => list.getEntries().forEach((task) => (times.blocked = Math.max(times.blocked, task.duration)))).observe({ type: "longtask" });
    new PerformanceObserver((list) => (times.firstScreen ??= list.getEntriesByName("first-contentful-paint")[0]?.startTime)).observe({ type: "paint" });
    window.Worker = class extends Worker {
      constructor(...all) {
        super(...all);
        this.addEventListener("message", ({ data }) => (data.isReady && (times.engine = performance.now()), (times.heard = performance.now())));
      }
    };
    const put = CanvasRenderingContext2D.prototype.putImageData;
    CanvasRenderingContext2D.prototype.putImageData = function (...all) {
      put.apply(this, all);
      if (this.canvas.closest(".sheet")) window.onPainted?.();
    };
  `);
  await page.goto(pathToFileURL(PAGE).href);
  return page;
}

const quiet = (page: Page): Promise<unknown> =>
  page.waitForFunction("performance.now() - times.heard > 400", null, { polling: 200 });

async function start(kind: Kind): Promise<Page> {
  const page = await open();
  await page.getByRole("button", { name: kind.title, exact: true }).click();
  await page.locator(".sheet").waitFor();
  await quiet(page);
  return page;
}

/** From the click to the page's pixels on the canvas. A kind with no dice changes its style instead. */
function change(page: Page, kind: Kind, round: number): Promise<number> {
  const style = 1 - (round % 2);
  return page.evaluate(`new Promise((done) => {
    const [started, list] = [performance.now(), document.querySelector('[data-key="style"] select')];
    window.onPainted = () => done(performance.now() - started);
    if (${kind.isRolled}) document.querySelector(".roll").click();
    else if (!list) document.querySelectorAll('[data-key="style"] input')[${style}].click();
    else (list.value = ["colour", "primary"][${style}]), list.dispatchEvent(new Event("change", { bubbles: true }));
  })`);
}

/** A booklet's pages cannot be chosen, so the time is that from the program's start until its first page is written. */
function native(kind: Kind, dpi: number, seed: number): number {
  writeFileSync(
    join(folder, "hexpress.yaml"),
    `seed: ${seed}\njobs: [{kind: ${kind.name}, dpi: ${dpi}, formats: [png-pages], ${FIRST_PAGE[kind.name] ?? ""}}]`,
  );
  rmSync(join(folder, "output"), { recursive: true, force: true });
  const started = Date.now();
  execFileSync(PROGRAM, ["build", "--quiet"], { cwd: folder });
  return statSync(join(folder, "output", kind.name, "page-01.png")).mtimeMs - started;
}

async function opening(): Promise<void> {
  const starts: { firstScreen: number; engine: number }[] = [];
  for (let round = 0; round < 5; round++) {
    const page = await open();
    await page.waitForFunction("times.engine");
    await quiet(page);
    starts.push(await page.evaluate("times"));
    await page.close();
  }
  console.log(`The page is ${(statSync(PAGE).size / 1e6).toFixed(2)} MB.`);
  console.log(
    `Its first screen shows after ${Math.round(median(starts.map((one) => one.firstScreen)))} ms, and the engine is ready after ${Math.round(median(starts.map((one) => one.engine)))} ms.`,
  );
}

async function jobs(): Promise<void> {
  row("Default job", "Studio, ms", "Native, ms", "Ratio");
  row("---", "---", "---", "---");
  for (const kind of catalogue.kinds) {
    const page = await start(kind);
    const height: number = await page.evaluate(
      "(({width, height}) => Math.max(width, height))(document.querySelector('.sheet canvas'))",
    );
    const [ours, theirs]: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      ours.push(await change(page, kind, round));
      await quiet(page);
      await page.waitForTimeout(600);
      theirs.push(native(kind, Math.round(height / 11), round));
    }
    row(kind.name, median(ours), median(theirs), (median(ours) / median(theirs)).toFixed(2));
    await page.close();
  }
}

/** In cells. */
interface Stroke {
  choice: string;
  points: [number, number][];
}

/** From letting go to the patch on the screen, and from opening the board to all of it. The two are timed in turn. */
async function strokes(name: string, job: string, all: Stroke[], target: number): Promise<void> {
  const page = await open();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.yaml", mimeType: "", buffer: Buffer.from(`seed: 1977\njobs:\n  - ${job}\n`) });
  const timed = (action: string): Promise<number> =>
    page.evaluate(`new Promise((done) => {
      const started = performance.now();
      window.onPainted = () => document.querySelector(".board") && done(performance.now() - started);
      ${action};
    })`);
  const pixels =
    "((canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data)(document.querySelector('.sheet canvas'))";
  const rest = async (): Promise<void> => {
    await page.locator('.frame[aria-busy="false"] .sheet').waitFor({ timeout: 0 });
    await page.waitForTimeout(800);
    await quiet(page);
  };
  const redraw = async (): Promise<number> => {
    await page.locator("#tab-Text").click();
    await rest();
    const time = await timed("document.querySelector('#tab-Draw').click()");
    await rest();
    return time;
  };
  await redraw();
  const [patches, wholes, unlike]: [number[], number[], number[]] = [[], [], []];
  for (const { choice, points } of all) {
    await page.locator(".choices").getByRole("button", { name: choice, exact: true }).click();
    await quiet(page);
    patches.push(
      await timed(`
        const [board, points] = [document.querySelector(".board"), ${JSON.stringify(points)}];
        board.setPointerCapture = () => {};
        const send = (type, [x, y]) => {
          const at = new DOMPoint(x, y).matrixTransform(board.querySelector("svg").getScreenCTM());
          board.dispatchEvent(new PointerEvent(type, { clientX: at.x, clientY: at.y, isPrimary: true }));
        };
        send("pointerdown", points[0]);
        send("pointerup", points[1])`),
    );
    await rest();
    await page.evaluate(`window.patched = ${pixels}; 0`);
    wholes.push(await redraw());
    unlike.push(
      await page.evaluate(
        `${pixels}.filter((value, at) => Math.abs(value - patched[at]) > 48).length / patched.length`,
      ),
    );
  }
  const shares = patches.map((patch, index) => (wholes[index] ?? 0) / patch);
  const [usual, worst] = [median(shares), Math.min(...shares)].map((share) => `1/${share.toFixed(1)}`);
  const verdict = `1/${target} ${median(shares) >= target ? "met" : "missed"}`;
  row(
    name,
    median(patches),
    median(wholes),
    `${usual} (${worst})`,
    `${(100 * Math.max(...unlike)).toFixed(3)}%`,
    verdict,
  );
  await page.close();
}

async function drawing(): Promise<void> {
  const allOver = (stroke: (across: number, down: number) => Stroke): Stroke[] =>
    [0, 1, 2].flatMap((down) => [0, 1, 2].map((across) => stroke(across, down)));
  row("Stroke", "Patch, ms", "Whole redraw, ms", "Share (worst)", "Pixels unlike", "Target");
  row("---", "---", "---", "---", "---", "---");
  const hexes = allOver((across, down) => ({
    choice: ["Jungle", "Mountains", "Desert"][(across + down) % 3] ?? "",
    points: [6.6, 8.6].map((y) => [9.3 + 13.86 * across, y + 10 * down]),
  }));
  await strokes(
    "Three hexes of a 52 × 34 map in full art",
    "{kind: hexmap, columns: 52, rows: 34, hex: 1in}",
    hexes,
    20,
  );
  // Between the corners of four rooms.
  const rooms = allOver((across, down) => ({
    choice: ["Square", "Round", "Cave"][(across + down) % 3] ?? "",
    points: [0, 2].map((step) => [30.5 + 20 * across + step, 24.5 + 24 * down + step]),
  }));
  await strokes(
    "A new room in a dungeon of 60",
    "{kind: dungeon, method: rooms, rooms: 60, battlemaps: none}",
    rooms,
    5,
  );
}

async function typing(): Promise<void> {
  const page = await start(catalogue.kinds[0] as Kind);
  const typeInto = async (label: string, words: string): Promise<string> => {
    await page.getByLabel(label, { exact: true }).press("Control+End");
    await quiet(page);
    await page.evaluate("times.blocked = 0");
    await page.keyboard.type(words, { delay: 90 });
    await quiet(page);
    const blocked: number = await page.evaluate("times.blocked");
    return blocked > 0 ? `${blocked} ms` : "under 50 ms";
  };
  const inForm = await typeInto("Title", "The Marches of the Western Sea, and what lies beyond them");
  await page.getByRole("tab", { name: "Text" }).click();
  const inText = await typeInto(
    "Settings text",
    "    climate: tropical\ncolumns: 52\nrows: 34\nwater: 0.35\nlairs: true",
  );
  console.log(`The longest block while typing: ${inForm} in a form, and ${inText} in the text.`);
}

const PARTS: Record<string, () => Promise<void>> = { start: opening, jobs, drawing, typing };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`there is no part “${name}”; use any of: ${Object.keys(PARTS).join(", ")}`);
  await part();
  console.log();
}
await browser.close();
