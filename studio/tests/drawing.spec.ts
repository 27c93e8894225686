/** Drawing on maps and dungeons, by mouse and by touch. */

import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { Hand } from "./hand";
import { ADDRESS, build, test } from "./studio";

async function isSameOnTheCommandLine(studio, file: string) {
  const theirs = build(await studio.saved());
  await studio.page.getByRole("tab", { name: "Form" }).click();
  expect((await studio.download("Download PDF")).bytes.equals(theirs[file])).toBe(true);
}

for (const [name, use] of Object.entries({
  mouse: {},
  touch: { hasTouch: true, viewport: { width: 390, height: 780 } },
})) {
  test.describe(`by ${name}`, () => {
    test.use(use);

    test("a dungeon is drawn, undone, redone, reloaded, and built to the same bytes", async ({ page, studio }) => {
      const hand = new Hand(studio, name === "touch");
      await studio.start("Draw a dungeon of your own");
      await hand.draw([1.5, 1.5], [5.5, 4.5]);
      await hand.draw([11.5, 1.5], [15.5, 5.5]);
      await hand.take("Passage").then(() => hand.draw([3.5, 3.5], [8, 3.7], [13.5, 3.4]));
      await hand.take("Door", "Secret").then(() => hand.draw([6.1, 3.5]));
      await hand.take("Things", "Chest").then(() => hand.draw([14.5, 2.5]));
      await hand.take("Seen").then(() => hand.draw([2.5, 2.5]));
      await hand.take("Select").then(() => hand.draw([12.5, 4.5]));
      await studio.field("Name").fill("Vault");
      const drawn = `
    plan:
      rooms:
        - {at: B2..F5}
        - {at: L2..P6, name: Vault}
      passages:
        - [F4, L4]
      doors:
        G4 west: secret
      things:
        O3: chest
    reveal: [1]
`;
      await expect.poll(() => hand.text()).toContain(drawn);
      for (let step = 0; step < 3; step++) await studio.button("Undo").click();
      expect(await hand.text()).toMatch(/G4 west: secret\n$/);
      for (let step = 0; step < 3; step++) await studio.button("Redo").click();
      await studio.settled();
      await page.reload();
      await studio.settled();
      expect(await hand.text()).toContain(drawn);
      await isSameOnTheCommandLine(studio, "dungeon.pdf");
    });

    test("so is a hex map", async ({ page, studio }) => {
      const hand = new Hand(studio, name === "touch");
      await studio.start("Paint a map of your own");
      const first = await hand.text();
      await hand.draw([1.55, 2.1], [1.55, 4.1]);
      await hand.take("Places", "Castle").then(() => hand.draw([4.1, 3.6]));
      await hand.take("River").then(() => hand.draw([5.9, 1.6], [5.9, 5.6]));
      const drawn = `${first}    edits:\n      B2..B4: forest\n      E4: castle\n    add_rivers:\n      - [G2, G6]\n`;
      expect(await hand.text()).toBe(drawn);
      await studio.button("Erase").click();
      await hand.draw([5.9, 5.6]);
      expect(await hand.text()).toContain("[G2, G5]");
      for (let step = 0; step < 4; step++) await studio.button("Undo").click();
      expect(await hand.text()).toBe(first);
      for (let step = 0; step < 3; step++) await studio.button("Redo").click();
      await studio.settled();
      await page.reload();
      await studio.settled();
      expect(await hand.text()).toBe(drawn);
      await isSameOnTheCommandLine(studio, "hexmap.pdf");
    });

    test("a room over another is refused before it is let go, and the map holds still", async ({ page, studio }) => {
      const hand = new Hand(studio, name === "touch");
      await studio.start("Draw a dungeon of your own");
      const place = await page.locator(".sheet").boundingBox();
      await hand.draw([5.5, 5.5], [9.5, 9.5]);
      const before = await hand.text();
      await hand.press([1.5, 1.5], [6.5, 6.5]);
      await expect(page.locator(".pointed")).toHaveText("This room overlaps room 1 at F6.");
      await expect(page.locator(".aim.refused")).toBeVisible();
      await hand.lift();
      expect(await hand.text()).toBe(before);
      expect(await page.locator(".sheet").boundingBox()).toEqual(place);
    });
  });
}

test("a rolled room is read, rolled again and moved, and a new seed asks first", async ({ page, studio }) => {
  const hand = new Hand(studio, false);
  await page.goto(ADDRESS);
  await studio.drop({ "a.yaml": "seed: 1\njobs:\n  - kind: dungeon\n    stock: true\n    plan: {rooms: [B2..F5]}\n" });
  await page.getByRole("tab", { name: "Draw" }).click();
  await hand.take("Select").then(() => hand.draw([3.5, 3.5]));
  await studio.button("Roll this again").click();
  await expect.poll(() => hand.text()).toContain("restock: [1]");
  await hand.draw([3.5, 3.5], [5.5, 4.5]);
  await expect.poll(() => hand.text()).toContain("D3..H6");
  await expect(page.locator(".handle").first()).toHaveAttribute("cx", "3");
  await hand.draw([8, 6], [10, 8]);
  await expect.poll(() => hand.text()).toContain("D3..J8");
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);

  await studio.drop({ "b.yaml": "seed: 1\njobs:\n  - kind: hexmap\n    edits: {B2: ice}\n" });
  await studio.shows("hexes");
  await studio.button("Roll again").click();
  await studio.button("Roll afresh, without my changes").click();
  await expect.poll(() => hand.text()).not.toContain("edits");
});

test("a campaign follows its map, and a hex's entry has a die", async ({ page, studio }) => {
  const hand = new Hand(studio, false);
  await studio.start("Campaign");
  await page.getByRole("tab", { name: "Draw" }).click();
  await hand.take("Terrain", "Hills").then(() => hand.draw([4.1, 3.6]));
  await hand.take("Places", "Ruin").then(() => hand.draw([4.1, 3.6]));
  await hand.take("Select").then(() => hand.draw([4.1, 3.6]));
  await studio.field("Name").fill("Owl Keep");
  await expect(page.locator(".entry p").first()).toContainText("Owl Keep");
  await studio.button("Roll this again").click();
  await expect.poll(() => hand.text()).toContain("restock: [E4]");
});

test("a pen draws though a palm comes down, a fill stops at other ground, and a loss is told", async ({
  page,
  studio,
}) => {
  const hand = new Hand(studio, false);
  await studio.start("Paint a map of your own");
  await page.locator(".board").evaluate((board) => {
    board.setPointerCapture = () => {};
    const send = (type: string, pointerType: string, y: number, buttons: number) => {
      const at = new DOMPoint(1.55, y).matrixTransform(board.querySelector("svg").getScreenCTM());
      const pointer = { pointerType, pointerId: pointerType.length, isPrimary: true, buttons };
      board.dispatchEvent(new PointerEvent(type, { clientX: at.x, clientY: at.y, ...pointer }));
    };
    send("pointerdown", "pen", 1.1, 1);
    send("pointerdown", "touch", 9, 1);
    send("pointercancel", "touch", 9, 0);
    send("pointerup", "pen", 18.1, 0);
  });
  await expect.poll(() => hand.text()).toContain("B1..B18: forest");
  await hand.take("Fill", "Water").then(() => hand.draw([0.7, 4.6]));
  expect(await hand.text()).toContain("A1..A18: water\n");

  await studio.drop({ "a.yaml": "jobs:\n  - kind: dungeon\n    plan: {rooms: [B2..F5], things: {F2: chest}}\n" });
  await studio.shows("1 room");
  await page.getByRole("tab", { name: "Draw" }).click();
  await hand.take("Select").then(() => hand.draw([3.5, 3.5]));
  await page.locator(".handle").first().waitFor();
  await hand.draw([6, 5], [5, 5]);
  await expect(page.locator(".notice")).toContainText("That left no place for 1 thing.");
});

test("a die rolls one tile again", async ({ studio }) => {
  await studio.start("Dungeon tiles");
  await studio.button("Roll tile 2 again").click();
  await expect.poll(() => studio.text()).toContain("reroll: [2]");
});

test("a plan that is dropped, as text or as a spreadsheet, can be drawn on", async ({ page, studio }) => {
  const rows = ["#######", "#..#..#", "#..+..#", "#######"];
  for (const [file, between] of [
    ["cellar.txt", ""],
    ["cellar.csv", ","],
  ]) {
    await page.goto(ADDRESS);
    if (between) await page.locator(".brand").click();
    await studio.drop({ [file]: rows.map((row) => [...row].join(between)).join("\n") });
    await studio.shows("2 rooms");
    await page.getByRole("tab", { name: "Draw" }).click();
    const hand = new Hand(studio, false);
    await hand.draw([10.5, 1.5], [12.5, 3.5]);
    expect(await hand.text()).toContain(`source: ${file}\n    edits:\n      rooms:\n        - {at: K2..M4}`);
  }
});
