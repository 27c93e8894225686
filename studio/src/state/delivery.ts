/** The ways out: the printer, downloads, the saved project and its link. */

import { deflateSync, strToU8, zipSync } from "fflate";
import { press } from "../engine/engine";
import type { Bytes } from "../engine/messages";
import { writeSeeds } from "./jobs";
import { refusal, tell } from "./notices";
import { LINK_START } from "./opening";
import { files, markSaved, project, text } from "./project";

type Made = [path: string, bytes: Bytes][];

function make(job: string | null, format: string | null): Promise<Made> {
  const request = { ask: "export", text: text.peek(), seed: project.peek()?.seed ?? "", job, format } as const;
  return press.run({ doing: "Making your files", files: files.peek() }, async (ask) => (await ask(request)).files);
}

function download(name: string, bytes: Bytes): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name.replace(/[/\\:*?"<>|]/g, "-");
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Stored, not packed: most of what goes in is packed already, and the page must not stall. */
function zipped(made: Made): Bytes {
  return zipSync(Object.fromEntries(made), { level: 0 }) as Bytes;
}

async function pdf(job: string, isForPlayers: boolean): Promise<Made[number]> {
  const found = (await make(job, "pdf")).find(([path]) => (path !== `${job}.pdf`) === isForPlayers);
  if (!found) throw refusal("this job has no such PDF", "try again when its page shows");
  return found;
}

export async function downloadPdf(job: string, isForPlayers: boolean): Promise<void> {
  download(...(await pdf(job, isForPlayers)));
}

export async function print(job: string): Promise<void> {
  const address = URL.createObjectURL(new Blob([(await pdf(job, false))[1]], { type: "application/pdf" }));
  const openPdf = (): void => void window.open(address);
  const frame = Object.assign(document.createElement("iframe"), { id: "printer", title: "The PDF", src: address });
  frame.onload = () => {
    try {
      frame.contentWindow?.print();
    } catch {
      // A page on the disk may not reach into its own frame.
      openPdf();
    }
  };
  const old = document.querySelector<HTMLIFrameElement>("#printer");
  if (old) URL.revokeObjectURL(old.src);
  old?.remove();
  document.body.append(frame);
  tell({
    message: "in the print window choose `Actual size` or `100%`, not “Fit to page”",
    wayOut: "if no window came up, open the PDF and print it from there",
    action: { label: "Open the PDF", run: openPdf },
  });
}

/** Of one job in one format, or else all that the settings ask for. Several files come as a zip. */
export async function downloadFiles(job: string | null, format: string | null): Promise<void> {
  const made = await make(job, format);
  const [only] = made;
  if (!only) throw refusal("this job has nothing to write in that format", "choose another");
  if (made.length === 1) download(...only);
  else download(`${job === null ? project.peek()?.name : `${job}-${format}`}.zip`, zipped(made));
}

export async function saveProject(): Promise<void> {
  await writeSeeds();
  const [name, settings] = [project.peek()?.name || "hexpress", strToU8(text.peek()) as Bytes];
  const own: Made = [...files.peek()].map(([path, { bytes }]) => [path, bytes]);
  if (own.length === 0) download(`${name}.yaml`, settings);
  else download(`${name}.zip`, zipped([["hexpress.yaml", settings], ...own]));
  markSaved();
}

export async function makeLink(): Promise<string> {
  await writeSeeds();
  const packed = deflateSync(strToU8(JSON.stringify({ name: project.peek()?.name, text: text.peek() })));
  const letters = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  return (
    location.href.replace(/#.*/, "") + LINK_START + letters.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "")
  );
}
