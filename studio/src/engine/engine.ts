/** A worker's queue. It sends the project's files as they are needed, and starts afresh after a crash or a cancel. */

import { signal } from "@preact/signals";
import type { Answer, Answers, Ask, Bytes, FromWorker, Problem, ToWorker } from "./messages";
import EngineWorker from "./worker?worker&inline";

/** In milliseconds. Quicker work shows no progress. */
const LONG_WORK = 500;
/** Work that is out of date is stopped after this long, which is about what a new engine takes to start. */
const PATIENCE = 2000;

const CRASHES = {
  start: { message: "this browser cannot run hexpress", wayOut: "use a recent Chrome, Edge, Firefox or Safari" },
  memory: {
    message: "this job needs more memory than the browser has",
    wayOut: "make it smaller, or save the project and build it with the hexpress program",
  },
  fault: { message: "hexpress failed on this job, by a fault of its own", wayOut: "undo the change, or roll again" },
};

/** A file of the project. Its id changes when its bytes do. */
export interface OwnFile {
  id: string;
  bytes: Bytes;
}
export type OwnFiles = ReadonlyMap<string, OwnFile>;

/** The engine, or the page, will not do what was asked. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

/** Nobody waits for the work any more: the user cancelled it, or newer work took its place. */
export class Stopped extends Error {
  constructor(readonly byUser: boolean) {
    super();
  }
}

export type Asker = <A extends Ask>(request: A, bytes?: Bytes) => Promise<Answer<Answers[A["ask"]]>>;

interface Options {
  files?: OwnFiles;
  /** Newer work of the same name takes its place. */
  name?: string;
  /** What the user is told while it lasts. Work without it waits for all other work. */
  doing?: string;
}

interface Task extends Options {
  start(): Promise<void>;
  fail(error: Error): void;
}

interface Waiter {
  resolve(answer: never): void;
  reject(error: Error): void;
}

/** It stands at the end of the page, as packed xz. If it cannot be unpacked it is empty, and no engine starts. */
const wasm = new Promise<Bytes>((resolve) => {
  const unpack = (): void => {
    const worker = new EngineWorker();
    worker.onerror = () => resolve(new Uint8Array());
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      resolve("wasm" in data ? data.wasm : new Uint8Array());
      worker.terminate();
    };
    worker.postMessage({ packed: document.getElementById("engine")?.textContent ?? "" } satisfies ToWorker);
  };
  addEventListener("load", unpack);
});

/** A browser kills a tab that takes too much, so the engine stops itself before that. */
function gigabytes(): number {
  return Math.min(2, ((navigator as { deviceMemory?: number }).deviceMemory ?? 4) / 2);
}

export class Engine {
  readonly isReady = signal(false);
  /** What is taking long, and how far it is if that is known. */
  readonly busy = signal<{ doing: string; share?: number } | null>(null);
  /** How often it has started. A new engine knows nothing of what the last one compiled. */
  starts = 0;
  private worker: Worker | undefined;
  private sent = new Map<string, string>();
  private waiters: Waiter[] = [];
  private queue: Task[] = [];
  private running: Task | undefined;

  constructor() {
    this.start();
  }

  /** `work` has the engine to itself. Its requests are answered in order, and need not wait for each other. */
  run<T>(options: Options, work: (ask: Asker) => Promise<T>): Promise<T> {
    return new Promise((resolve, fail) => {
      const start = (): Promise<void> => work((request, bytes) => this.ask(request, bytes)).then(resolve, fail);
      const isReplaced = (task?: Task): boolean => options.name !== undefined && task?.name === options.name;
      for (const task of this.queue.filter(isReplaced)) task.fail(new Stopped(false));
      this.queue = [...this.queue.filter((task) => !isReplaced(task)), { ...options, start, fail }];
      const outdated = this.running;
      if (isReplaced(outdated)) {
        setTimeout(() => this.running === outdated && this.stop(new Stopped(false)), PATIENCE);
      }
      queueMicrotask(() => this.next());
    });
  }

  cancel(): void {
    for (const task of this.queue.filter((task) => task.doing)) task.fail(new Stopped(true));
    this.queue = this.queue.filter((task) => !task.doing);
    this.stop(new Stopped(true));
  }

  private start(): void {
    const worker = new EngineWorker();
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.worker === worker && this.hear(data);
    worker.onerror = () => this.hear({ crash: this.isReady.peek() ? "fault" : "start" });
    wasm.then((wasm) => worker.postMessage({ wasm, gigabytes: gigabytes() } satisfies ToWorker));
    this.worker = worker;
    this.starts++;
  }

  private stop(why: Error): void {
    this.worker?.terminate();
    [this.worker, this.sent, this.isReady.value] = [undefined, new Map(), false];
    for (const waiter of this.waiters.splice(0)) waiter.reject(why);
    if (why instanceof Stopped) this.start();
  }

  private hear(message: FromWorker): void {
    if ("isReady" in message) {
      this.isReady.value = true;
      this.next();
    } else if ("progress" in message) {
      this.busy.value &&= { ...this.busy.value, share: message.progress };
    } else if ("crash" in message) {
      const refusal = new Refusal({ ...CRASHES[message.crash], isWarning: false });
      if (message.crash === "start") for (const task of this.queue.splice(0)) task.fail(refusal);
      this.stop(refusal);
    } else if (!("reply" in message)) {
      return;
    } else if ("refusal" in message.reply) {
      this.waiters.shift()?.reject(new Refusal(message.reply.refusal));
    } else {
      this.waiters.shift()?.resolve(message.reply as never);
    }
  }

  private ask(request: Ask, bytes: Bytes = new Uint8Array()): Promise<never> {
    if (!this.isReady.peek()) return Promise.reject(new Stopped(false));
    this.worker?.postMessage({ request, bytes } satisfies ToWorker);
    return new Promise((resolve, reject) => this.waiters.push({ resolve, reject }));
  }

  private send(files: OwnFiles): void {
    // If one of these fails, so does the request that follows, and that is reported.
    const quietly = (): void => {};
    for (const path of [...this.sent.keys()].filter((path) => !files.has(path))) {
      this.ask({ ask: "dropFile", path }).catch(quietly);
      this.sent.delete(path);
    }
    for (const [path, { id, bytes }] of [...files].filter(([path, { id }]) => this.sent.get(path) !== id)) {
      this.ask({ ask: "putFile", path }, bytes).catch(quietly);
      this.sent.set(path, id);
    }
  }

  private async next(): Promise<void> {
    if (this.running || this.queue.length === 0) return;
    if (!this.worker) this.start();
    if (!this.isReady.peek()) return;
    const [task] = this.queue.splice(
      Math.max(
        0,
        this.queue.findIndex((task) => task.doing),
      ),
      1,
    ) as [Task];
    const timer = setTimeout(() => {
      this.busy.value = task.doing ? { doing: task.doing } : null;
    }, LONG_WORK);
    this.running = task;
    if (task.files) this.send(task.files);
    await task.start();
    clearTimeout(timer);
    [this.running, this.busy.value] = [undefined, null];
    this.next();
  }
}

/** Rolls, draws and exports, which may take long. */
export const press = new Engine();
/** Reads and edits the text, so that the form answers at once whatever the press is doing. */
export const clerk = new Engine();
