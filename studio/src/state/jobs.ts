/** The jobs of the open text, the one that is shown, and the changes to them that go through the engine. */

import { batch, computed, effect, signal } from "@preact/signals";
import { clerk, type OwnFiles } from "../engine/engine";
import type { Ask, Change, Edited, JobOutline, Value } from "../engine/messages";
import { report, tell } from "./notices";
import { commit, files, newSeed, project, projectId, text, undo } from "./project";
import { note } from "./storage";

const READING = "Reading your settings";

/** `null` until the first text has been read. While the text is no YAML, they are those of the last that was. */
export const jobs = signal<JobOutline[] | null>(null);
export const isReadable = signal(true);
const wanted = signal(0);
export const shownJob = computed(() => jobs.value?.find((job) => job.index === wanted.value) ?? jobs.value?.at(-1));
/** What `jobs` was made from. */
let outlined: { text: string; files: OwnFiles } | undefined;

export function showJob(index: number): void {
  wanted.value = index;
  note("sessionStorage", `job:${projectId.peek()}`, `${index}`);
}

function accept(outline: JobOutline[] | null): void {
  // After a mistake the form keeps its fields.
  const keep = (job: JobOutline): JobOutline => {
    const before = jobs.peek()?.find((old) => old.index === job.index && old.kind === job.kind);
    return { ...job, withEffect: job.withEffect ?? before?.withEffect ?? null };
  };
  batch(() => {
    isReadable.value = outline !== null;
    jobs.value = outline?.map(keep) ?? jobs.peek() ?? [];
  });
}

effect(() => {
  wanted.value = Number(note("sessionStorage", `job:${projectId.value}`) ?? 0);
  [jobs.value, outlined] = [null, undefined];
});

effect(() => {
  const now = { text: text.value, files: files.value };
  if (!projectId.value || (now.text === outlined?.text && now.files === outlined.files)) return;
  const read = clerk.run({ name: "outline", doing: READING, files: now.files }, async (ask) => {
    const { value } = await ask({ ask: "outline", text: now.text });
    if (now.text !== text.peek()) return;
    outlined = now;
    accept(value);
  });
  read.catch(report);
});

type Edit = Extract<Ask, { ask: "change" | "roll" | "reroll" | "board" | "addJob" | "removeJob" | "takeFiles" }>;

/** `request` is made when its turn comes, from the text as it then is. A refusal changes nothing. */
export async function edit(
  request: (text: string) => Edit,
  options: { gesture?: string; files?: OwnFiles } = {},
): Promise<void> {
  const id = projectId.peek();
  const task = {
    doing: READING,
    files: options.files ?? files.peek(),
    ...(options.gesture && { name: options.gesture }),
  };
  await clerk.run(task, async (ask) => {
    let [before, edited]: [string, Edited | undefined] = ["", undefined];
    // The user may type while the engine works.
    while (!edited || before !== text.peek()) {
      if (id !== projectId.peek()) return;
      before = text.peek();
      edited = (await ask(request(before))).value;
    }
    const { outline, job, loss, text: after } = edited;
    batch(() => {
      commit(after, options);
      outlined = { text: after, files: files.peek() };
      accept(outline);
      if (job !== null) showJob(job);
      if (loss) tell({ message: loss, action: { label: "Undo", run: undo } });
    });
  });
}

/** A function is given the key's value as it is when its turn comes. Quick changes of one `gesture` are one. */
export function changeKey(
  job: number,
  key: string,
  change: Change | ((value?: Value) => Change),
  gesture?: string,
): Promise<void> {
  const request = (text: string): Edit => {
    const value = jobs.peek()?.find((one) => one.index === job)?.given[key]?.value;
    const made = typeof change === "function" ? change(value) : change;
    return { ask: "change", text, job, key, ...made, within: made.within ?? [] };
  };
  return edit(request, gesture === undefined ? {} : { gesture });
}

export function roll(job: number, seed: string = newSeed(), afresh = false): Promise<void> {
  return edit((text) => ({ ask: "roll", text, job, seed, afresh }));
}

/** Writes the project's own seed into the jobs that have none, so that the text makes the same things anywhere. */
export async function writeSeeds(): Promise<void> {
  const seed = project.peek()?.seed;
  const unseeded = isReadable.peek() ? jobs.peek()?.filter((job) => !job.given.seed && job.original === null) : [];
  for (const job of unseeded ?? []) await roll(job.index, seed);
}
