/** Puts the styles, the script and the engine into one page, under a policy that forbids every request. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** It comes last, so that the first screen shows while it is still being read. */
function engineTag(): string {
  return `<script id="engine" type="text/plain">${readFileSync("made/engine.txt", "latin1")}</script>`;
}

function policy(script: string): string {
  const hash = createHash("sha256").update(script).digest("base64");
  const rules = [
    "default-src 'none'",
    `script-src 'sha256-${hash}' 'wasm-unsafe-eval'`,
    "style-src 'unsafe-inline'",
    "img-src data: blob:",
    "font-src data:",
    // The engine's workers, and a PDF on its way to the printer.
    "worker-src blob:",
    "frame-src blob:",
    "object-src blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${rules.join("; ")}" />`;
}

export function oneFile(): Plugin {
  return {
    name: "one-file",
    enforce: "post",
    transformIndexHtml: (html, { server }) => (server ? html.replace("</body>", () => `${engineTag()}</body>`) : html),
    generateBundle(_, bundle) {
      const take = (ending: string): string => {
        const [name, file] = Object.entries(bundle).find(([name]) => name.endsWith(ending)) ?? [];
        if (name === undefined || file === undefined) throw new Error(`the build made no ${ending} file`);
        delete bundle[name];
        return file.type === "chunk" ? file.code : file.source.toString();
      };
      const script = take(".js").replace(/<(\/script|!--)/gi, "\\x3c$1");
      const styles = take(".css");
      const source = take(".html")
        .replace(/<script .*?<\/script>|<link rel="stylesheet".*?>/g, "")
        .replace("<title>", () => `${policy(script)}\n<style>${styles}</style>\n<title>`)
        .replace("</body>", () => `<script>${script}</script>\n${engineTag()}\n</body>`);
      this.emitFile({ type: "asset", fileName: "hexpress.html", source });
      this.emitFile({ type: "asset", fileName: "STUDIO-NOTICES.txt", source: readFileSync("made/notices.txt") });
    },
  };
}
