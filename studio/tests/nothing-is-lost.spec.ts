import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { chromiumPath } from "../tools/chromium";
import { ADDRESS, Studio, test } from "./studio";

const ARMY = { "army.csv": "Name,Count\nPikes,7\n" };

test("a reload returns to the project, with its files and a text that does not build", async ({ studio, page }) => {
  await page.goto(ADDRESS);
  await studio.drop(ARMY);
  await studio.shows("7 counters");
  const good = await studio.text();
  await studio.setText(`${good}    oops: [`);
  await page.reload();
  await expect(page.getByRole("alert")).toBeVisible();
  expect(await studio.text()).toBe(`${good}    oops: [`);
  await studio.button("Undo").click();
  await studio.shows("7 counters");
});

test("a change that had not reached the database when the tab closed is there", async ({ studio, context }) => {
  await studio.start("Lair table");
  await studio.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => new IDBRequest();
  });
  await studio.field("Title").fill("Last words");
  await expect(studio.button("Last words")).toBeVisible();
  await studio.page.close();
  const again = new Studio(await context.newPage());
  await again.page.goto(ADDRESS);
  await expect(again.field("Title")).toHaveValue("Last words");
});

test("a crash of the whole browser loses nothing", async () => {
  const profile = mkdtempSync(join(tmpdir(), "hexpress-"));
  const launch = async () => {
    const context = await chromium.launchPersistentContext(profile, { executablePath: chromiumPath(), offline: true });
    const studio = new Studio(await context.newPage());
    await studio.page.goto(ADDRESS);
    return studio;
  };
  const before = await launch();
  await before.drop(ARMY);
  await before.field("Project name").fill("The siege");
  await before.settled();
  const context = before.page.context();
  (await context.newCDPSession(before.page)).send("Browser.crash").catch(() => {});
  await context.waitForEvent("close");
  const after = await launch();
  await expect(after.field("Project name")).toHaveValue("The siege");
  await after.shows("7 counters");
  await after.page.context().close();
});

test("Undo and Redo cover forms, the die, typing, files and a deleted job", async ({ studio, page }) => {
  await studio.start("Lair table");
  const texts = [await studio.text()];
  const steps = [
    () => studio.field("Columns").fill("9"),
    () => studio.button("Roll again").click(),
    () => studio.drop(ARMY),
    () => studio.button("Delete “Counters”").click(),
    () => studio.setText("jobs: [{kind: lairs, rows: 2}]"),
  ];
  for (const step of steps) {
    await page.getByRole("tab", { name: "Form" }).click();
    await step();
    await expect.poll(() => studio.text()).not.toBe(texts.at(-1));
    await studio.settled();
    texts.push(await studio.text());
  }
  for (const text of texts.slice(0, -1).reverse()) {
    await page.keyboard.press("Control+z");
    expect(await studio.text()).toBe(text);
  }
  await expect(studio.button("Undo")).toBeDisabled();
  expect(Object.keys(await studio.saved())).toEqual(["hexpress.yaml"]);
  for (const text of texts.slice(1, 4)) {
    await studio.button("Redo").click();
    expect(await studio.text()).toBe(text);
  }
  await studio.button("Counters").click();
  await studio.shows("7 counters");
});

test("a deleted project can be brought back, also later", async ({ studio, page }) => {
  await page.goto(ADDRESS);
  await studio.drop(ARMY);
  await studio.settled();
  await studio.button("hexpress: all projects").click();
  await studio.button("Delete Army").click();
  await expect(page.locator(".project")).toHaveCount(0);
  await page.reload();
  await page.getByText("Deleted projects").click();
  await studio.button("Bring back").click();
  await page.locator(".project").click();
  await studio.shows("7 counters");
});

test("two tabs on one project never overwrite each other", async ({ studio, context }) => {
  await studio.start("Lair table");
  const other = new Studio(await context.newPage());
  await other.page.goto(ADDRESS);
  await other.settled();
  await studio.field("Title").fill("First tab");
  await expect(studio.button("First tab")).toBeVisible();
  await studio.settled();
  await other.field("Title").fill("Second tab");
  await expect(other.field("Project name")).toHaveValue("Lair table (copy)");
  await other.settled();
  for (const [tab, title] of [
    [studio, "First tab"],
    [other, "Second tab"],
  ]) {
    await tab.page.reload();
    await expect(tab.field("Title")).toHaveValue(title);
  }
});

test("a tab that has no changes of its own takes up the other's", async ({ studio, context }) => {
  await studio.start("Lair table");
  const other = new Studio(await context.newPage());
  await other.page.goto(ADDRESS);
  await other.field("Title").fill("Second tab");
  await expect(other.button("Second tab")).toBeVisible();
  await other.settled();
  await studio.page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(studio.field("Title")).toHaveValue("Second tab");
});

for (const [fault, said, spoil] of [
  [
    "refused",
    "will not store your work",
    'IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError") }',
  ],
  [
    "full",
    "storage is full",
    'IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }',
  ],
]) {
  test(`storage that is ${fault} is told of, with the download`, async ({ studio, page }) => {
    await page.addInitScript(spoil);
    await page.goto(ADDRESS);
    await studio.button("Lair table").click();
    await expect(page.getByRole("alert")).toContainText(said);
    expect((await studio.download("Download the project")).bytes.toString()).toContain("kind: lairs");
  });
}

test("it asks the browser to keep its storage, and reminds of work that is in no file", async ({ studio, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Object.assign(window, { wasAsked: true }).wasAsked;
  });
  await studio.start("Lair table");
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  await expect(page.getByText("not yet in a file")).toBeVisible();
  for (let roll = 0; roll < 15; roll++) await studio.button("Roll again").click();
  await studio.download("Download the project");
  await expect(page.getByText("only in your browser")).toBeHidden();
  await expect(page.getByText("Saved to a file")).toBeVisible();
});

test("long work shows its progress, leaves the form alive, and can be cancelled", async ({ studio, page }) => {
  await studio.start("Wilderness tiles");
  await studio.field("How many").fill("3000");
  await studio.shows("3,000 tiles");
  await studio.button("Download PDF").click();
  await expect(page.locator("progress[value]")).toBeVisible();
  await studio.field("How many").fill("2");
  await expect.poll(() => studio.text()).toContain("count: 2");
  await studio.button("Cancel").click();
  await studio.button("Try again").click();
  await studio.shows("2 tiles");
  expect((await studio.download("Download PDF")).name).toBe("tiles.pdf");
});

test("a job that runs out of memory gives a message, and a fresh engine", async ({ studio, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 0.125 }));
  await studio.start("Lair table");
  await studio.setText("jobs: [{kind: hexmap, columns: 500, rows: 500, hex: 4mm}]");
  await expect(page.getByRole("alert")).toContainText("needs more memory");
  await studio.button("Undo").click();
  await studio.settled();
  await expect(page.getByRole("alert")).toBeHidden();
  expect((await studio.download("Download PDF")).name).toBe("lairs.pdf");
});

// The record is as the first studio stored it, and is never changed to make this pass.
test("a project in format 1 opens whole", async ({ studio, page }) => {
  await page.goto(ADDRESS);
  await expect(studio.button("Hex map")).toBeVisible();
  await page.evaluate(
    async ({ project, files }) => {
      const opening = indexedDB.open("hexpress");
      await new Promise((done) => opening.addEventListener("success", done));
      const write = opening.result.transaction(["projects", "files"], "readwrite");
      write.objectStore("projects").put(project);
      for (const [id, text] of Object.entries(files))
        write.objectStore("files").put(new TextEncoder().encode(text), id);
      await new Promise((done) => write.addEventListener("complete", done));
    },
    JSON.parse(readFileSync("tests/stored/format-1.json", "utf8")),
  );
  await page.reload();
  await page.locator(".project", { hasText: "The siege" }).click();
  await studio.shows("7 counters");
  await studio.button("Undo").click();
  await studio.shows("2 counters");
});
