/** A mouse or a finger on the drawing board. Its points are in cells. */

import type { CDPSession } from "@playwright/test";
import type { Studio } from "./studio";

type Point = [number, number];

export class Hand {
  private screen: CDPSession | undefined;

  constructor(
    private readonly studio: Studio,
    private readonly isFinger: boolean,
  ) {}

  async take(tool: string, choice?: string) {
    await this.studio.button(tool).first().click();
    if (choice) await this.studio.button(choice).last().click();
  }

  private async touch(type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: { x: number; y: number }[]) {
    this.screen ??= await this.studio.page.context().newCDPSession(this.studio.page);
    await this.screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async press(...points: Point[]) {
    const { page } = this.studio;
    await page.locator('.board[aria-busy="false"] .sheet').waitFor();
    const { a, d, e, f } = await page.locator(".board svg").evaluate((svg) => {
      const { a, d, e, f } = svg.getScreenCTM();
      return { a, d, e, f };
    });
    for (const [index, [x, y]] of points.map(([x, y]) => [a * x + e, d * y + f]).entries()) {
      if (this.isFinger) await this.touch(index === 0 ? "touchStart" : "touchMove", { x, y });
      else await page.mouse.move(x, y, { steps: index === 0 ? 1 : 5 }).then(() => index === 0 && page.mouse.down());
    }
    await page.locator(".aim:not(.wet)").waitFor({ state: "attached" });
  }

  async lift() {
    await (this.isFinger ? this.touch("touchEnd") : this.studio.page.mouse.up());
    await this.studio.page.locator(".aim.wet").waitFor({ state: "detached" });
    await this.studio.settled();
  }

  async draw(...points: Point[]) {
    await this.press(...points);
    await this.lift();
  }

  /** Without leaving the board. */
  async text() {
    return Buffer.from((await this.studio.saved())["hexpress.yaml"]).toString();
  }
}
