/** What the press has made of the open text: its problems, its jobs, and the page that is shown. */

import { batch, computed, effect, signal } from "@preact/signals";
import { type Asker, type OwnFiles, press, Refusal, Stopped } from "../engine/engine";
import type { Answer, MadeJob, Painted, Picture, Problem } from "../engine/messages";
import { shownJob } from "./jobs";
import { files, project, projectId, text } from "./project";

/** In milliseconds. */
const PAUSE = 400;

export interface Sheet extends Painted {
  pixels: ImageData;
}

export const problems = signal<Problem[]>([]);
/** Of the last text that had no error. */
export const madeJobs = signal<MadeJob[]>([]);
export const sheet = signal<Sheet | null>(null);
export const pageIndex = signal(0);
/** In pixels, what the preview has room for. */
export const room = signal<[number, number] | null>(null);
export const isCancelled = signal(false);
/** The text that `sheet` and `problems` are of. */
export const shownText = signal("");
export const hasErrors = computed(() => problems.value.some((problem) => !problem.isWarning));
const shownName = computed(() => shownJob.value?.name);
export const madeJob = computed(() => madeJobs.value.find((job) => job.name === shownName.value));
const tries = signal(0);
let compiled: { text: string; files: OwnFiles; start: number } | undefined;

export function tryAgain(): void {
  tries.value++;
}

export function asSheet({ value, bytes }: Answer<Painted | null>): Sheet | null {
  if (!value || bytes.length === 0) return null;
  return { ...value, pixels: new ImageData(new Uint8ClampedArray(bytes.buffer), value.width, value.height) };
}

async function compile(ask: Asker, text: string, files: OwnFiles): Promise<void> {
  if (compiled?.text === text && compiled.files === files && compiled.start === press.starts) return;
  const [id, start] = [projectId.peek(), press.starts];
  const { value } = await ask({ ask: "compile", text, seed: project.peek()?.seed ?? "" });
  if (id !== projectId.peek()) return;
  compiled = { text, files, start };
  batch(() => {
    problems.value = value.problems;
    madeJobs.value = value.jobs ?? madeJobs.peek();
  });
}

function fail(error: unknown): void {
  compiled = undefined;
  if (error instanceof Refusal) problems.value = [error.problem];
  if (error instanceof Stopped && error.byUser) isCancelled.value = true;
}

/** A part of the page that is shown. */
export function paintWindow(picture: Picture): Promise<Sheet | null> {
  const request = { ask: "paint", job: shownName.peek() ?? "", page: pageIndex.peek(), picture } as const;
  return press.run({ name: "window", doing: "Drawing" }, async (ask) => asSheet(await ask(request)));
}

effect(() => {
  projectId.value;
  [sheet.value, problems.value, madeJobs.value, compiled] = [null, [], [], undefined];
});

effect(() => {
  shownName.value;
  pageIndex.value = 0;
});

effect(() => {
  const last = (madeJob.value?.pages ?? Number.POSITIVE_INFINITY) - 1;
  if (pageIndex.value > last) pageIndex.value = Math.max(0, last);
});

effect(() => {
  const [id, now, own, job, page, size] = [
    projectId.value,
    text.value,
    files.value,
    shownName.value,
    pageIndex.value,
    room.value,
  ];
  tries.value;
  if (!id) return;
  if (!size) {
    // No page is shown while a map is drawn on. Its problems can wait for a pause.
    const timer = setTimeout(
      () => press.run({ name: "page", files: own }, (ask) => compile(ask, now, own)).catch(fail),
      PAUSE,
    );
    return () => clearTimeout(timer);
  }
  const picture = { width: size[0], height: size[1], shows: "page" } as const;
  const shown = press.run({ name: "page", doing: "Drawing", files: own }, async (ask) => {
    const [, painted] = await Promise.all([
      compile(ask, now, own),
      ask({ ask: "paint", job: job ?? "", page, picture }),
    ]);
    if (id !== projectId.peek()) return;
    batch(() => {
      // With errors the engine paints the last good text, which may be another project's.
      if (!hasErrors.peek() || madeJob.peek()) sheet.value = asSheet(painted) ?? sheet.peek();
      [isCancelled.value, shownText.value] = [false, now];
    });
  });
  shown.catch(fail);
  return undefined;
});
