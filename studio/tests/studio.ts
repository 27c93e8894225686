/** The built page, used as a referee would use it, and the command line to compare it with. */

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, type Page, test as plain } from "@playwright/test";
import { unzipSync } from "fflate";

export const ADDRESS = pathToFileURL(resolve("dist/hexpress.html")).href;
const PROGRAM = process.env.HEXPRESS ?? resolve("../target/debug/hexpress");

export type Files = Record<string, Uint8Array | string>;

export class Studio {
  constructor(readonly page: Page) {}

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(label: string) {
    return this.page.getByLabel(label, { exact: true });
  }

  async start(kind: string) {
    await this.page.goto(ADDRESS);
    await this.button(kind).click();
    await this.settled();
  }

  /** The preview is of the text as it is, and the text is stored. */
  async settled() {
    await expect(this.page.locator('.frame[aria-busy="false"] .sheet')).toBeVisible();
    await expect(this.page.locator('[data-is-stored="true"]')).toBeAttached();
  }

  async shows(summary: string | RegExp) {
    await expect(this.page.locator(".summary")).toContainText(summary);
  }

  async editor() {
    await this.page.getByRole("tab", { name: "Text" }).click();
    return this.field("Settings text");
  }

  async text() {
    const lines = (await this.editor()).locator(".cm-line");
    return (await lines.allTextContents()).join("\n");
  }

  async setText(text: string) {
    await (await this.editor()).press("Control+a");
    await this.page.keyboard.insertText(text);
  }

  async drop(files: Files) {
    const sent = Object.entries(files).map(([name, bytes]) => [name, [...Buffer.from(bytes)]]);
    const dataTransfer = await this.page.evaluateHandle((sent) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of sent) transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    }, sent);
    await this.page.dispatchEvent("body", "drop", { dataTransfer });
  }

  async download(button: string) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(button).click()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /** The files of **Save project**. */
  async saved(): Promise<Files> {
    const { name, bytes } = await this.download("Save project");
    return name.endsWith(".zip") ? unzipSync(bytes) : { "hexpress.yaml": bytes };
  }

  picture() {
    return this.page
      .locator(".sheet canvas")
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  }
}

/** What the command line makes of a project's files, by path. */
export function build(files: Files, ...flags: string[]) {
  const folder = mkdtempSync(join(tmpdir(), "hexpress-"));
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  execFileSync(PROGRAM, ["build", "--quiet", ...flags], { cwd: folder });
  const made = readdirSync(join(folder, "output"), { recursive: true, withFileTypes: true }).filter((one) =>
    one.isFile(),
  );
  const paths = made.map((file) => join(file.parentPath, file.name));
  const own = paths.map((path) => [relative(join(folder, "output"), path), readFileSync(path)]);
  return Object.fromEntries(own.filter(([path]) => !path.startsWith(".") && path !== "index.html"));
}

/** Every test also fails on an uncaught error, a broken policy or a request. */
export const test = plain.extend<{ studio: Studio }>({
  studio: async ({ context, page }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => /^(https?|wss?):/.test(request.url()) && faults.push(request.url()));
    await use(new Studio(page));
    expect(faults).toEqual([]);
  },
});
