/** What is being drawn on, with which tool, and the requests that go to the engine's board. */

import { batch, computed, effect, signal } from "@preact/signals";
import { kindOf } from "../engine/catalogue";
import { type Asker, clerk } from "../engine/engine";
import type { Act, ActAnswers, Answer, BoardFacts, Entry, Gesture, Point, Sitting } from "../engine/messages";
import { edit, shownJob } from "./jobs";
import { files, project, projectId, text } from "./project";
import { note } from "./storage";

export type Tab = "Form" | "Draw" | "Text";

const wantedTab = signal<Tab>("Form");
export const canDraw = computed(() => !!kindOf(shownJob.value?.kind)?.isDrawn);
export const tab = computed(() => (wantedTab.value === "Draw" && !canDraw.value ? "Form" : wantedTab.value));

export const facts = signal<BoardFacts | null>(null);
export const level = signal(0);
/** How often more paper was asked for. */
export const spare = signal(0);
const wantedTool = signal("");
export const tool = computed(
  () => facts.value?.tools.find((one) => one.tool === wantedTool.value) ?? facts.value?.tools[0],
);
/** By tool. */
const choices = signal<Record<string, string>>({});
export const choice = computed(
  () =>
    tool.value?.choices.find((name) => name === choices.value[tool.value?.tool ?? ""]) ?? tool.value?.choices[0] ?? "",
);
export const BRUSHES = ["1 hex", "7 hexes", "19 hexes", "Fill"];
/** Which of those, and so its radius. */
export const brush = signal(0);
/** What Shift, Alt and the middle button do, held down for those who have none. */
export const mode = signal<"erase" | "pick" | "pan" | null>(null);
export const selected = signal<Point | null>(null);
export const entry = signal<Entry | null>(null);
/** While the text is this one, a dungeon shows as blank paper. */
const blankText = signal<string | null>(null);
export const isBlank = computed(() => blankText.value === text.value);
const visit = signal(0);
const job = computed(() => shownJob.value?.original ?? shownJob.value?.index ?? 0);
/** Changes when the board is another, and no picture of the last one can be patched. */
export const boardId = computed(() => ({ of: [visit.value, job.value, level.value, spare.value, files.value] }));

export function newVisit(): number {
  visit.value = visit.peek() + 1;
  return visit.peek();
}

export function showTab(name: Tab): void {
  if (name !== "Draw") leaveBlank();
  batch(() => {
    if (name !== wantedTab.value) newVisit();
    wantedTab.value = name;
  });
  note("sessionStorage", `tab:${projectId.peek()}`, name === "Draw" ? name : null);
}

export function takeTool(name: string): void {
  batch(() => {
    [wantedTool.value, mode.value, selected.value] = [name, null, null];
  });
}

export function choose(name: string): void {
  choices.value = { ...choices.value, [tool.value?.tool ?? ""]: name };
  mode.value = null;
}

export function sitting(settings: string): Sitting {
  const subject = { job: job.peek(), level: level.peek(), spare: spare.peek() };
  const seed = project.peek()?.seed ?? "";
  return { text: settings, seed, subject, isBlank: blankText.peek() === settings, visit: visit.peek() };
}

export type BoardAsker = <A extends Act>(act: A) => Promise<Answer<ActAnswers[A["does"]]>>;

/** `work` has the board to itself, as the text is when its turn comes. */
export function atBoard<T>(work: (ask: BoardAsker, text: string) => Promise<T>): Promise<T> {
  return clerk.run({ doing: "Drawing", files: files.peek() }, (ask: Asker) => {
    const now = sitting(text.peek());
    return work((act) => ask({ ask: "board", sitting: now, act }) as never, now.text);
  });
}

/** One step to undo, or a part of the `gesture` of that name. */
export function change(
  act: Extract<Act, { does: "draw" | "rewrite" | "roll" | "clear" }>,
  gesture?: string,
): Promise<void> {
  return edit((text) => ({ ask: "board", sitting: sitting(text), act }), gesture === undefined ? {} : { gesture });
}

export function gestureOf(points: Point[], erases: boolean): Gesture {
  const [name, size] = [tool.peek()?.tool ?? "select", tool.peek()?.hasSize ? brush.peek() : 0];
  const fills = size === BRUSHES.length - 1;
  return { tool: name, choice: choice.peek(), radius: size, fills, erases, points, selected: selected.peek() };
}

/** Shows the text as it is now as blank paper, to draw on. */
export function takeAsBlank(): void {
  note("sessionStorage", `blank:${projectId.peek()}`, text.peek());
  batch(() => {
    [blankText.value, level.value, spare.value] = [text.peek(), 0, 0];
    newVisit();
    takeTool("");
    showTab("Draw");
  });
}

export function leaveBlank(): void {
  note("sessionStorage", `blank:${projectId.peek()}`, null);
  blankText.value = null;
}

effect(() => {
  const id = projectId.value;
  choices.value = {};
  wantedTab.value = note("sessionStorage", `tab:${id}`) === "Draw" ? "Draw" : "Form";
  blankText.value = note("sessionStorage", `blank:${id}`) ?? null;
  newVisit();
});

effect(() => {
  [projectId.value, job.value];
  [facts.value, level.value, spare.value, selected.value, mode.value, wantedTool.value] = [null, 0, 0, null, null, ""];
});

effect(() => {
  const at = selected.value;
  [text.value, boardId.value];
  if (!at || tab.value !== "Draw") entry.value = null;
  else {
    const read = atBoard(async (ask) => {
      const { value } = await ask({ does: "entry", at });
      if (at === selected.peek()) entry.value = value;
    });
    // The board itself tells what is wrong.
    read.catch(() => {});
  }
});

/** Runs `work` for the latest call, and never twice at once. */
export function latestOnly<T>(work: (wish: T) => Promise<unknown>): (wish: T) => void {
  let [waiting, isRunning]: [T[], boolean] = [[], false];
  return async (wish) => {
    waiting = [wish];
    if (isRunning) return;
    isRunning = true;
    try {
      while (waiting.length > 0) await work(waiting.pop() as T);
    } finally {
      isRunning = false;
    }
  };
}
