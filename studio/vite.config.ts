import { defineConfig } from "vite";
import { oneFile } from "./tools/one-file.ts";

export default defineConfig({
  plugins: [oneFile()],
  // A page on the disk can start no module worker, and can fetch no asset.
  worker: { format: "iife" },
  build: {
    assetsInlineLimit: Number.POSITIVE_INFINITY,
    chunkSizeWarningLimit: 2000,
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: { output: { format: "iife" } },
  },
});
