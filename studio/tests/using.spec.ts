import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { ADDRESS, Studio, test } from "./studio";

const PORTRAIT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>';

test("the first screen shows with no engine at all", async ({ studio, page }) => {
  await page.addInitScript("window.Worker = class { postMessage() {} }");
  await page.goto(ADDRESS);
  await expect(studio.button("Hex map").locator("img")).toHaveJSProperty("naturalWidth", 560);
});

test("the paper follows the locale, and a second click prints the engine's PDF", async ({ browser }) => {
  const studio = new Studio(await browser.newPage({ locale: "de-DE" }));
  await studio.start("Lair table");
  await expect(studio.field("Paper")).toHaveValue("a4");
  await studio.button("Print").click();
  await expect(studio.page.locator("#printer")).toHaveAttribute("src", /^blob:/);
  await expect(studio.page.getByRole("status")).toContainText("Actual size");
  await studio.page.close();
});

test("a form shows only keys that have an effect, and keeps the text's comments", async ({ studio }) => {
  await studio.start("A dungeon of two levels");
  await expect(studio.field("Rooms")).toBeHidden();
  await expect(studio.field("Stock the rooms").locator(":checked")).toHaveText("Automatic");
  await studio.field("Rooms, with battlemaps").click();
  await expect(studio.field("Rooms")).toHaveValue("12");
  await expect(studio.field("Levels")).toBeHidden();
  expect(await studio.text()).toContain("# add vtt for a virtual tabletop");
});

test("bad input gets its message beside the field, and the last good picture stays, dimmed", async ({
  studio,
  page,
}) => {
  await studio.start("Wilderness tiles");
  const picture = await studio.picture();
  await studio.field("Tile size").fill("huge");
  await expect(studio.field("Tile size")).toHaveAccessibleDescription(/huge.* not a length/);
  await expect(page.locator(".sheet.dimmed")).toBeVisible();
  expect(await studio.picture()).toBe(picture);
  await expect(studio.button("Print")).toBeDisabled();
  await studio.field("Tile size").fill("3in");
  await expect(page.locator(".sheet.dimmed")).toBeHidden();
});

test("the editor completes, explains, and marks a problem at its place", async ({ studio, page }) => {
  await studio.start("Hex map");
  await (await studio.editor()).press("Control+End");
  await page.keyboard.type("    clim");
  await page.getByRole("option", { name: "climate" }).click();
  await page.keyboard.type("tr");
  await page.getByRole("option", { name: "tropical" }).click();
  await page.locator(".cm-line .key", { hasText: "climate" }).hover();
  await expect(page.locator(".key-help")).toContainText("What grows");
  await page.keyboard.type("ish");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("tropicalish");
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("Line 7");
});

test("the die rolls, lays six, and goes back in one click", async ({ studio, page }) => {
  await studio.start("Battlemap");
  const first = await studio.picture();
  await studio.button("Choose from six").click();
  await expect(page.locator('.six button[aria-busy="false"]')).toHaveCount(6);
  const seed = (await page.locator(".six button").nth(4).innerText()).replace(/\D/g, "");
  await page.locator(".six button").nth(4).click();
  await expect.poll(() => studio.picture()).not.toBe(first);
  expect(await studio.text()).toContain(`seed: ${seed}`);
  await studio.button("Last roll").click();
  await expect.poll(() => studio.picture()).toBe(first);
});

test("a zoomed page is drawn again for the screen's own pixels", async ({ studio, page }) => {
  await studio.start("Battlemap");
  await page.locator(".frame").dblclick();
  const sharp = page.locator("canvas.sharp");
  await expect(sharp).toBeVisible();
  expect(await sharp.evaluate((one) => one.width / one.getBoundingClientRect().width)).toBeCloseTo(1, 1);
});

test("pictures become counters, a font is used, and a file that cannot be read changes nothing", async ({
  studio,
  page,
}) => {
  await page.goto(ADDRESS);
  await studio.drop({ "tom.svg": PORTRAIT, "ann.svg": PORTRAIT });
  await studio.shows("2 counters");
  await studio.drop({ "mine.ttf": readFileSync("../tests/files/bars.ttf") });
  await expect.poll(() => studio.text()).toContain("font: mine.ttf");
  const before = await studio.saved();
  for (const name of ["notes.docx", "torn.png", "torn.zip"]) {
    await studio.drop({ "fine.svg": PORTRAIT, [name]: "\0\0 nothing" });
    await expect(page.getByRole("alert")).toContainText(name);
  }
  expect(await studio.saved()).toEqual(before);
});

test("a saved project opens again as a new one, with its files", async ({ studio, page }) => {
  await studio.start("Two armies from a spreadsheet");
  const [picture, { name, bytes }] = [await studio.picture(), await studio.download("Save project")];
  await studio.button("hexpress: all projects").click();
  await studio.drop({ [name]: bytes });
  await studio.settled();
  expect(await studio.picture()).toBe(picture);
  await studio.button("hexpress: all projects").click();
  await expect(page.locator(".project")).toHaveCount(2);
});

test("a link makes a new project, and says what it leaves out and gives away", async ({ studio, page }) => {
  await studio.start("Two armies from a spreadsheet");
  const text = await studio.text();
  await studio.button("Copy link").click();
  await expect(page.getByRole("dialog")).toContainText(/referee’s secrets.*left out: army.csv/);
  const link = await studio.field("Link").inputValue();
  await studio.button("Close").click();
  await page.goto(link);
  await expect(page.getByRole("alert")).toContainText("no file army.csv");
  expect(await studio.text()).toBe(text);
  await studio.drop({ "army.csv": "Name\nPikes" });
  await studio.shows("1 counter");
  await page.goto(link.slice(0, -30));
  await expect(page.getByRole("alert")).toContainText("link is damaged");
  await studio.button("hexpress: all projects").click();
  await expect(page.locator(".project")).toHaveCount(2);
});

test("users' text stays text, and the policy forbids every request", async ({ page }) => {
  const [studio, markup] = [new Studio(page), "<img src=x onerror=document.title=1>"];
  await studio.start("Lair table");
  await studio.field("Title").fill(markup);
  await studio.field("Columns").fill(markup);
  await expect(studio.button(markup)).toBeVisible();
  await expect(page.getByRole("alert")).toContainText(markup);
  await expect(page.locator("img")).toHaveCount(0);
  const refused = await page.evaluate(async () => {
    const broken = new Promise((done) => addEventListener("securitypolicyviolation", done));
    fetch("data:,").catch(() => {});
    return (await broken).effectiveDirective;
  });
  expect(refused).toBe("connect-src");
});

test("a form works by keyboard alone", async ({ studio, page }) => {
  const tabTo = async (target) => {
    for (
      let presses = 0;
      presses < 60 && !(await target.evaluate((one) => one === document.activeElement));
      presses++
    ) {
      await page.keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
  };
  await page.goto(ADDRESS);
  await tabTo(studio.button("Hex map"));
  await page.keyboard.press("Enter");
  await tabTo(studio.field("Temperate"));
  await page.keyboard.press("ArrowRight");
  await expect(studio.field("Cold")).toBeChecked();
  await tabTo(studio.field("Columns slider"));
  await page.keyboard.press("ArrowLeft");
  await studio.shows("15 × 18 hexes");
});

for (const [width, height] of [
  [1440, 900],
  [390, 844],
]) {
  test.describe(`at ${width} pixels`, () => {
    test.use({ viewport: { width, height }, hasTouch: width < 500 });
    test("axe finds nothing serious, and nothing runs off the side", async ({ studio, page }) => {
      const press = (target) => (width < 500 ? target.tap() : target.click());
      const check = async () => {
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
        expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      };
      await page.goto(ADDRESS);
      await expect(studio.button("Counters")).toBeVisible();
      await check();
      await press(studio.button("Counters"));
      await press(studio.button("Add Orc"));
      await studio.shows("1 counter");
      await press(page.locator(".piece summary"));
      await press(page.getByText("More", { exact: true }));
      await check();
      await press(page.getByRole("tab", { name: "Text" }));
      await check();
    });
  });
}
