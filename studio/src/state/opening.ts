/** The ways in which a project starts, or takes in files: a kind, a template, a link, a drop. */

import { inflateSync, strFromU8, unzipSync } from "fflate";
import { capitalised, catalogue } from "../engine/catalogue";
import { clerk, type OwnFile, type OwnFiles, Refusal } from "../engine/engine";
import type { Bytes, Change, Kind } from "../engine/messages";
import { newVisit, takeAsBlank } from "./drawing";
import { edit, shownJob } from "./jobs";
import { refusal } from "./notices";
import { create, files, newId, newSeed, project } from "./project";

export const LINK_START = "#settings=";
const OPENING = "Opening";

function beginning(): { seed: string; country: string } {
  return { seed: newSeed(), country: new Intl.Locale(navigator.language).maximize().region ?? "" };
}

function asOwn(found: [string, Bytes][]): Map<string, OwnFile> {
  return new Map(found.map(([path, bytes]) => [path, { id: newId(), bytes }]));
}

export function startKind(kind: Kind): Promise<void> {
  return clerk.run({ name: "start", doing: OPENING }, async (ask) => {
    create(kind.title, (await ask({ ask: "start", kind: kind.name, ...beginning() })).value);
  });
}

/** On blank paper, with the tools at hand. */
export function startDrawing(kind: string, name: string): Promise<void> {
  return clerk.run({ name: "start", doing: OPENING }, async (ask) => {
    const { value: text } = await ask({ ask: "start", kind, ...beginning() });
    const sitting = { text, seed: "", subject: { job: 0, level: 0, spare: 0 }, isBlank: false, visit: newVisit() };
    create(name, (await ask({ ask: "board", sitting, act: { does: "clear" } })).value.text);
    takeAsBlank();
  });
}

export function startTemplate({ name, title }: { name: string; title: string }): Promise<void> {
  return clerk.run({ name: "start", doing: OPENING }, async (ask) => {
    const { value, files } = await ask({ ask: "template", name, ...beginning() });
    create(title, value, asOwn(files));
  });
}

/** If the address has settings in it, they become a new project. */
export function openLink(): boolean {
  if (!location.hash.startsWith(LINK_START)) return false;
  const packed = location.hash.slice(LINK_START.length).replace(/-/g, "+").replace(/_/g, "/");
  history.replaceState(null, "", location.href.replace(/#.*/, ""));
  let opened: { name: unknown; text: unknown };
  try {
    opened = JSON.parse(strFromU8(inflateSync(Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0)))));
  } catch {
    throw refusal("this link is damaged, or was cut short", "ask for it again, or for the saved project");
  }
  create(`${opened.name}`, `${opened.text}`);
  return true;
}

function tooLarge(name: string): Refusal {
  return refusal(`${name} is too large to open`, "check that it is the right file");
}

async function read(file: File): Promise<[string, Bytes][]> {
  if (file.size > catalogue.largestFile) throw tooLarge(file.name);
  const bytes = await file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => Promise.reject(refusal(`${file.name} cannot be read`, "drop files, not folders; a folder can come as a zip")),
  );
  if (!/\.zip$/i.test(file.name)) return [[file.name, bytes]];
  let room = catalogue.largestFile;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    room -= originalSize;
    if (room < 0) throw tooLarge(file.name);
    return !/\/$|(^|\/)(\.|__MACOSX)/.test(name);
  };
  try {
    return Object.entries(unzipSync(bytes, { filter })) as [string, Bytes][];
  } catch (error) {
    throw error instanceof Refusal ? error : refusal(`${file.name} is damaged, or is no zip`, "save it again");
  }
}

/** Returns whether one of them was settings, which then have the others beside them. */
function openAsProject(name: string, own: OwnFiles): Promise<boolean> {
  return clerk.run({ doing: OPENING, files: own }, async (ask) => {
    for (const path of [...own.keys()].filter((path) => /\.(ya?ml|txt)$/i.test(path))) {
      const { value } = await ask({ ask: "openSettings", path });
      if (value === null) continue;
      const folder = path.replace(/[^/]*$/, "");
      const beside = [...own].filter(([other]) => other !== path && other.startsWith(folder));
      create(name, value, new Map(beside.map(([other, file]) => [other.slice(folder.length), file])));
      return true;
    }
    return false;
  });
}

/** Settings make a new project. Other files get the job that fits them, or if one has none, nothing changes. */
export async function takeFiles(chosen: File[]): Promise<void> {
  const own = asOwn((await Promise.all(chosen.map(read))).flat());
  const name = capitalised(chosen[0]?.name.replace(/\.[^.]*$/, "") ?? "");
  if (own.size === 0) throw refusal(`${chosen[0]?.name ?? "what was dropped"} holds no files`, "choose another");
  if (await openAsProject(name, own)) return;
  const paths = [...own.keys()];
  if (project.peek()) {
    const job = shownJob.peek()?.index ?? 0;
    return edit((text) => ({ ask: "takeFiles", text, job, paths }), { files: new Map([...files.peek(), ...own]) });
  }
  await clerk.run({ doing: OPENING, files: own }, async (ask) => {
    const text = (await ask({ ask: "start", kind: null, ...beginning() })).value;
    create(name, (await ask({ ask: "takeFiles", text, job: 0, paths })).value.text, own);
  });
}

/** For a field that takes a file. */
export async function giveFile(job: number, key: string, file: File, within: Change["within"] = []): Promise<void> {
  const own = new Map([...files.peek(), ...asOwn(await read(file))]);
  await edit((text) => ({ ask: "change", text, job, key, within, value: file.name }), { files: own });
}
