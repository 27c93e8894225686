/**
 * Projects in the browser's own database. What a release stored must open in every later one: a change to these
 * records needs a new `format`, and a step in `load` that reads the old.
 */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { OwnFiles } from "../engine/engine";
import type { Bytes } from "../engine/messages";

/** The settings text, and by its path the id of each file. */
export interface Snapshot {
  text: string;
  files: Record<string, string>;
}

export interface Project {
  format: 1;
  id: string;
  name: string;
  /** For jobs whose settings give none. */
  seed: string;
  now: Snapshot;
  past: Snapshot[];
  future: Snapshot[];
  changedAt: number;
  /** How many changes no file on the user's disk has. */
  unsaved: number;
  isDeleted: boolean;
}

/** Its revision counts the writes, by which a tab learns that another has written. */
export type Stored = Project & { revision: number };

interface Schema extends DBSchema {
  projects: { key: string; value: Stored };
  files: { key: string; value: Bytes };
  /** A picture of each project, as a data address. */
  covers: { key: string; value: string };
  /** Under `open`, the id of the project that was last shown, or nothing for the first screen. */
  places: { key: "open"; value: string };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDB<Schema>("hexpress", 1, {
    upgrade(fresh) {
      fresh.createObjectStore("projects", { keyPath: "id" });
      fresh.createObjectStore("files");
      fresh.createObjectStore("covers");
      fresh.createObjectStore("places");
    },
  });
  return opened;
}

export function fileIds({ now, past, future }: Project): Set<string> {
  return new Set([now, ...past, ...future].flatMap((snapshot) => Object.values(snapshot.files)));
}

/** The newest first. */
export async function list(): Promise<(Stored & { cover: string | undefined })[]> {
  const store = await database();
  const projects = (await store.getAll("projects")).sort((one, other) => other.changedAt - one.changedAt);
  return Promise.all(projects.map(async (project) => ({ ...project, cover: await store.get("covers", project.id) })));
}

export async function load(id: string): Promise<Stored | undefined> {
  return (await database()).get("projects", id);
}

export async function loadFile(id: string): Promise<Bytes | undefined> {
  return (await database()).get("files", id);
}

/** Writes the project with its files, unless the stored one is no longer at `revision`. Returns whether it did. */
export async function save(project: Project, revision: number, files: OwnFiles): Promise<boolean> {
  const write = (await database()).transaction(["projects", "files"], "readwrite", { durability: "strict" });
  const [projects, stored] = [write.objectStore("projects"), write.objectStore("files")];
  const writeAll = async (): Promise<boolean> => {
    if (((await projects.get(project.id))?.revision ?? revision) !== revision) return false;
    for (const { id, bytes } of files.values()) {
      if ((await stored.getKey(id)) === undefined) await stored.put(bytes, id);
    }
    await projects.put({ ...project, revision: revision + 1 });
    return true;
  };
  return (await Promise.all([writeAll(), write.done]))[0];
}

export async function saveCover(id: string, cover: string): Promise<void> {
  await (await database()).put("covers", cover, id);
}

export async function lastOpen(): Promise<string | undefined> {
  return (await database()).get("places", "open");
}

export async function setLastOpen(id: string): Promise<void> {
  await (await database()).put("places", id, "open");
}

export async function setDeleted(id: string, isDeleted: boolean): Promise<void> {
  const write = (await database()).transaction("projects", "readwrite");
  const project = await write.store.get(id);
  if (project) await write.store.put({ ...project, isDeleted });
  await write.done;
}

/** Removes a project for good, with the files that no other has. */
export async function purge(project: Project): Promise<void> {
  const write = (await database()).transaction(["projects", "files", "covers"], "readwrite");
  await write.objectStore("projects").delete(project.id);
  await write.objectStore("covers").delete(project.id);
  const needed = new Set((await write.objectStore("projects").getAll()).flatMap((other) => [...fileIds(other)]));
  for (const id of fileIds(project)) if (!needed.has(id)) await write.objectStore("files").delete(id);
  await write.done;
}

/** Small notes that are written at once, which the database's are not. Where they are refused, it alone serves. */
export function note(area: "localStorage" | "sessionStorage", key: string, text?: string | null): string | null {
  try {
    if (text === null) window[area].removeItem(`hexpress:${key}`);
    else if (text !== undefined) window[area].setItem(`hexpress:${key}`, text);
    return window[area].getItem(`hexpress:${key}`);
  } catch {
    return null;
  }
}
