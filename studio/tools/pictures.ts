/** Redraws the manual's pictures of the studio. */

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import sharp from "sharp";
import { chromiumPath } from "./chromium";

const browser = await chromium.launch({ executablePath: chromiumPath() });
const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en-US", bypassCSP: true });

async function keep(name: string): Promise<void> {
  await sharp(await page.screenshot())
    .png({ palette: true, dither: 0 })
    .toFile(`../docs/pictures/${name}.png`);
}

await page.addInitScript("Math.random = () => 0.1977");
await page.goto(pathToFileURL(resolve("dist/hexpress.html")).href);
await page.getByRole("button", { name: "Hex map", exact: true }).waitFor();
await keep("studio-home");
await page.getByRole("button", { name: "Hex map", exact: true }).click();
await page.locator(".sheet").waitFor();
await page.waitForFunction("[...document.querySelectorAll('.sample')].every((sample) => sample.width !== 300)");
await keep("studio");
await page.locator(".brand").click();
await page.locator('[data-template="cellar"]').click();
await page.getByRole("tab", { name: "Draw" }).click();
await page.locator('.board[aria-busy="false"] .sheet').waitFor();
await page.waitForFunction("[...document.querySelectorAll('.sample')].every((sample) => sample.width !== 300)");
/** To the middle of a square. */
async function moveTo(column: number, row: number): Promise<void> {
  const { x, y }: { x: number; y: number } = await page.evaluate(
    `new DOMPoint(${column - 0.5}, ${row - 0.5}).matrixTransform(document.querySelector(".board svg").getScreenCTM()).toJSON()`,
  );
  await page.mouse.move(x, y, { steps: 3 });
}
await moveTo(2, 16);
await page.mouse.down();
await moveTo(7, 20);
await page.getByText("6 × 5").waitFor();
await keep("studio-drawing");
await browser.close();
