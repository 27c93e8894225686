/** The README's recipes, without the Text tab. */

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ADDRESS, build, test } from "./studio";

const readme = readFileSync("../README.md", "utf8");
const block = (name) => readme.split(`${name}\n`)[1].split("```")[0];

/** What the command line makes of the saved project. */
async function made(studio, job) {
  await studio.settled();
  return JSON.parse(build(await studio.saved(), "--format", "json")[`${job}.json`]);
}

test("river tiles on A4", async ({ studio }) => {
  await studio.start("Wilderness tiles");
  await studio.field("Paper").selectOption("a4");
  await studio.field("Tile size").fill("2.5in");
  await studio.field("How many").fill("18");
  await studio.field("Plains").click();
  await studio.field("River").click();
  await expect(studio.field("River")).toBeChecked();
  await studio.shows("18 tiles on 2 pages");
  const { pages, content } = await made(studio, "tiles");
  expect(Math.round(Math.max(pages[0].width, pages[0].height))).toBe(842);
  expect(JSON.stringify(content)).toContain('"river"');
});

test("a party, six orcs and a dragon, with a battlemap", async ({ studio, page }) => {
  await studio.start("Counters");
  for (const name of ["Fighter", "Wizard", "Dwarf", "Thief", ...Array(6).fill("Orc")])
    await studio.button(`Add ${name}`).click();
  await page.getByRole("searchbox").fill("drag");
  await studio.button("Add Dragon").click();
  const piece = async (name) => {
    await page.locator(".piece summary", { hasText: name }).click();
    return page.locator(".piece[open]").last();
  };
  await (await piece("Wizard")).getByLabel("Sex").selectOption("female");
  await (await piece("Dwarf")).getByLabel("Label").fill("Borri");
  await (await piece("Dragon")).getByLabel("Hexes").fill("7");
  await studio.button("Add").click();
  await studio.button("Battlemap").click();
  await studio.field("Cave").click();
  await expect(studio.field("Cave")).toBeChecked();
  const counters = (await made(studio, "counters")).content.counters;
  expect(counters.map((one) => one.label).join(" ")).toMatch(/^Fighter Wizard Borri Thief (Orc ){6}Dragon/);
  expect([counters[1].sex, counters.at(-1).hexes]).toEqual(["female", 7]);
  expect((await made(studio, "battlemap")).content.scene).toBe("cave");
});

test("a hex map to colour", async ({ studio }) => {
  await studio.start("Hex map");
  await studio.field("To colour in").click();
  await expect(studio.field("To colour in")).toBeChecked();
  await studio.settled();
  await studio.button("Other formats").click();
  const { name, bytes } = await studio.download("Pages to colour in Paint");
  expect([name, bytes.subarray(1, 4).toString()]).toEqual(["hexmap-paint-01.png", "PNG"]);
});

test("counters from a spreadsheet", async ({ studio, page }) => {
  await page.goto(ADDRESS);
  const chooser = page.waitForEvent("filechooser");
  await studio.button("Open a file").click();
  await (await chooser).setFiles({
    name: "army.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(block("```csv army.csv")),
  });
  await studio.shows("23 counters");
});

test("a Text Mapper file as a poster", async ({ studio, page }) => {
  await page.goto(ADDRESS);
  await studio.drop({ "marches.txt": block("```text marches.txt") });
  await studio.field("Title").fill("The Marches");
  await studio.field("Hex size").selectOption("Another…");
  await studio.field("Another hex size").fill("1in");
  await expect.poll(async () => Math.round((await made(studio, "hexmap")).pages[0].pieces[0].height)).toBe(180);
  await expect(studio.button("The Marches")).toBeVisible();
});
