/** The open project: its history, and its way into storage. */

import { batch, computed, signal } from "@preact/signals";
import type { OwnFile, OwnFiles } from "../engine/engine";
import type { Bytes } from "../engine/messages";
import { tell } from "./notices";
import type { Project, Snapshot } from "./storage";
import * as storage from "./storage";

const MOST_STEPS = 200;
/** Each change stores the history too, so that of long texts is cut shorter. */
const MOST_LETTERS = 1_000_000;
const LEAST_STEPS = 10;
/** In milliseconds. Changes to one thing that follow so closely are one step to undo. */
const ONE_GESTURE = 1000;

export const project = signal<Project | null>(null);
export const projectId = computed(() => project.value?.id);
export const text = computed(() => project.value?.now.text ?? "");
export const isStoring = signal(false);
export const storageFault = signal<"refused" | "full" | null>(null);

/** The bytes of the files that this tab has met, by id. */
const held = new Map<string, Bytes>();
/** By project, the revision that this tab last read or wrote. */
const revisions = new Map<string, number>();
/** By id, those with changes that are not stored yet. */
const waiting = new Map<string, Project>();
let gesture = { name: "", at: 0 };

const paths = computed(() => project.value?.now.files);
export const files = computed<OwnFiles>(() => ownFiles(Object.entries(paths.value ?? {})));

function ownFiles(ids: [string, string][]): OwnFiles {
  const withBytes = ([key, id]: [string, string]): [string, OwnFile][] => {
    const bytes = held.get(id);
    return bytes ? [[key, { id, bytes }]] : [];
  };
  return new Map(ids.flatMap(withBytes));
}

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(2)).join("-");
}

/** Short enough to copy from a footer. */
export function newSeed(): string {
  return `${100_000 + Math.floor(Math.random() * 900_000)}`;
}

function snapshot(text: string, own: OwnFiles): Snapshot {
  for (const { id, bytes } of own.values()) held.set(id, bytes);
  return { text, files: Object.fromEntries([...own].map(([path, { id }]) => [path, id])) };
}

function show(next: Project | null): void {
  project.value = next;
  gesture = { name: "", at: 0 };
  // A reload returns to this tab's project, and a new tab to the last one of any. Storing the project tells of faults.
  storage.note("sessionStorage", "open", next?.id ?? "");
  storage.setLastOpen(next?.id ?? "").catch(() => {});
}

function update(change: Partial<Project>): void {
  const current = project.peek();
  if (!current) return;
  project.value = { ...current, ...change, changedAt: Date.now(), isDeleted: false };
  waiting.set(current.id, project.value);
  storage.note("localStorage", `unstored:${current.id}`, JSON.stringify(project.value.now));
  if (!isStoring.peek()) store();
}

async function store(): Promise<void> {
  isStoring.value = true;
  try {
    for (const [id, next] of waiting) {
      const revision = revisions.get(id) ?? 0;
      const isStored = await storage.save(next, revision, ownFiles([...storage.fileIds(next)].map((id) => [id, id])));
      const latest = waiting.get(id) ?? next;
      waiting.delete(id);
      if (isStored) revisions.set(id, revision + 1);
      if (!isStored) keepAsCopy(latest);
      else if (latest !== next) waiting.set(id, latest);
      if (!waiting.has(id)) storage.note("localStorage", `unstored:${id}`, null);
    }
    storageFault.value = null;
  } catch (error) {
    storageFault.value = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
  }
  isStoring.value = false;
}

/** Another tab has changed the project, and neither's work may be lost. */
function keepAsCopy(ours: Project): void {
  const copy = { ...ours, id: newId(), name: `${ours.name} (copy)` };
  waiting.set(copy.id, copy);
  if (projectId.peek() === ours.id) show(copy);
  tell({ message: `another tab has changed this project too, so your work here goes on as “${copy.name}”` });
}

export function create(name: string, text: string, own: OwnFiles = new Map()): void {
  const now = snapshot(text, own);
  const history = { now, past: [], future: [], changedAt: 0, unsaved: 1, isDeleted: false };
  batch(() => {
    show({ format: 1, id: newId(), name, seed: newSeed(), ...history });
    update({});
  });
  // It may be refused, and the reminder to save a file is there for that.
  navigator.storage?.persist?.().catch(() => {});
}

/** Returns whether there is such a project. */
export async function open(id: string): Promise<boolean> {
  const stored = await storage.load(id);
  if (!stored || stored.isDeleted) return false;
  const { revision, ...found } = stored;
  for (const file of [...storage.fileIds(found)].filter((file) => !held.has(file))) {
    const bytes = await storage.loadFile(file);
    if (bytes) held.set(file, bytes);
  }
  const unstored: Snapshot | null = JSON.parse(storage.note("localStorage", `unstored:${id}`) ?? "null");
  if (!waiting.has(id)) revisions.set(id, revision);
  batch(() => {
    show(waiting.get(id) ?? found);
    // The tab was closed before its last change had reached the database.
    if (unstored) commit(unstored.text);
  });
  return true;
}

export async function reopen(): Promise<void> {
  const id = storage.note("sessionStorage", "open") ?? (await storage.lastOpen());
  if (id) await open(id);
}

/** Takes up what another tab has stored, unless this one has changes of its own. */
export async function catchUp(): Promise<void> {
  const current = project.peek();
  const stored = current && (await storage.load(current.id).catch(() => undefined));
  const isBehind = stored && stored.revision !== revisions.get(stored.id) && !waiting.has(stored.id);
  if (isBehind && project.peek() === current) await open(stored.id);
}

export function close(): void {
  show(null);
}

function shortened(past: Snapshot[]): Snapshot[] {
  const longest = Math.max(1, ...past.map(({ text }) => text.length));
  return past.slice(-Math.max(LEAST_STEPS, Math.min(MOST_STEPS, Math.floor(MOST_LETTERS / longest))));
}

/** One step to undo, or a part of the gesture of that name. */
export function commit(
  text: string,
  options: { gesture?: string | undefined; files?: OwnFiles | undefined } = {},
): void {
  const current = project.peek();
  if (!current || (text === current.now.text && !options.files)) return;
  const goesOn = options.gesture === gesture.name && Date.now() - gesture.at < ONE_GESTURE;
  gesture = { name: options.gesture ?? "", at: Date.now() };
  update({
    now: options.files ? snapshot(text, options.files) : { ...current.now, text },
    past: goesOn ? current.past : shortened([...current.past, current.now]),
    future: [],
    unsaved: current.unsaved + (goesOn ? 0 : 1),
  });
}

function travel(from: "past" | "future", to: "past" | "future"): void {
  const current = project.peek();
  const now = current?.[from].at(-1);
  if (!current || !now) return;
  gesture = { name: "", at: 0 };
  update({
    now,
    [from]: current[from].slice(0, -1),
    [to]: [...current[to], current.now],
    unsaved: current.unsaved + 1,
  });
}

export const undo = (): void => travel("past", "future");
export const redo = (): void => travel("future", "past");
export const rename = (name: string): void => update({ name });
export const markSaved = (): void => update({ unsaved: 0 });
