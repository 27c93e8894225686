/** The wall of figures. */

import { expect } from "@playwright/test";
import { test } from "./studio";

test("figures stand in groups, and are found by the names that books use", async ({ page, studio }) => {
  await studio.start("Counters");
  await expect(page.getByRole("list", { name: "The dead" }).getByRole("button", { name: "Add Ghoul" })).toBeAttached();
  await page.getByRole("searchbox").fill("Dire wolves");
  await expect(studio.button("Add Wolves")).toBeVisible();
  await page.getByRole("searchbox").fill("acol");
  await expect(page.locator(".wall li")).toHaveCount(1);
  await studio.button("Add Acolyte").click();
  await studio.shows("1 counter");
  expect(await studio.text()).toContain("acolyte");
});

test("a hero's looks are chosen from pictures", async ({ page, studio }) => {
  await studio.start("Counters");
  await studio.button("Add Fighter").click();
  await page.getByText("1 × Fighter").click();
  const choice = (row: string, name: string) =>
    page.getByRole("radiogroup", { name: row, exact: true }).getByRole("radio", { name, exact: true });
  for (const [row, name] of [
    ["Hair", "Braids"],
    ["Hair colour", "Red"],
    ["Headgear", "None"],
  ] as const) {
    await choice(row, name).click();
    await expect(choice(row, name)).toBeChecked();
  }
  await studio.settled();
  expect(await studio.text()).toMatch(/hair: "?braids red/);
});
