import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { ADDRESS, build, test } from "./studio";

const { templates } = JSON.parse(readFileSync("made/catalogue.json", "utf8"));

function differing(ours, theirs) {
  const paths = new Set([...Object.keys(ours), ...Object.keys(theirs)]);
  return [...paths].filter((path) => !ours[path] || !theirs[path]?.equals(ours[path]));
}

async function everything(studio) {
  await studio.button("Other formats").click();
  const { name, bytes } = await studio.download("Everything in this project");
  return name.endsWith(".zip") ? unzipSync(bytes) : { [name]: bytes };
}

// The seeds are then the same in every run. `LUCK=0.42` tries others.
test.beforeEach(({ page }) =>
  page.addInitScript(
    (luck) => {
      Math.random = () => luck;
    },
    Number(process.env.LUCK ?? 0.1977),
  ),
);

for (const { name, title } of templates) {
  test(`the template ${name} gives the command line's files, byte for byte`, async ({ studio }) => {
    await studio.start(title);
    const [ours, theirs] = [await everything(studio), build(await studio.saved())];
    expect(Object.keys(theirs).some((path) => path.endsWith(".pdf"))).toBe(true);
    expect(differing(ours, theirs)).toEqual([]);
  });
}

test("so do the other formats, and settings with no seed once they are saved", async ({ studio }) => {
  await studio.page.goto(ADDRESS);
  const formats = "dpi: 40\nformats: [png, paint, svg-pages, cut, json, vtt, md, csv]";
  await studio.drop({
    "a.yaml": `${formats}\njobs: [{kind: dungeon, columns: 1, rows: 1}, {kind: hexmap, reveal: [B2]}]`,
  });
  await studio.settled();
  expect(differing(await everything(studio), build(await studio.saved()))).toEqual([]);
});

test("the players' PDF has a button of its own", async ({ studio }) => {
  await studio.start("Dungeon");
  const theirs = build(await studio.saved());
  for (const [button, file] of [
    ["Download PDF", "dungeon.pdf"],
    ["Players’ PDF", "dungeon-players.pdf"],
  ]) {
    const { name, bytes } = await studio.download(button);
    expect(name).toBe(file);
    expect(bytes.equals(theirs[file])).toBe(true);
  }
});
