import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./tools/chromium";

export default defineConfig({
  testDir: "tests",
  timeout: 180_000,
  expect: { timeout: Number(process.env.PATIENCE ?? 60_000) },
  workers: 1,
  reporter: "list",
  use: {
    actionTimeout: Number(process.env.PATIENCE ?? 60_000),
    offline: true,
    locale: "en-US",
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: chromiumPath() },
  },
});
