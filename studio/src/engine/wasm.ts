/** Calls into the WebAssembly module. */

import type { Answer, Ask, Bytes, Reply } from "./messages";

const PAGE_BYTES = 65536;
/** As `studio/build` links it. */
const FIRST_PAGES = 256;

interface Exports {
  studio_reserve(length: number): number;
  studio_call(jsonLength: number): void;
}

export type Call = (request: Ask, bytes: Uint8Array) => Reply;

export class OutOfMemory extends Error {}

/** After a call has thrown, the engine is of no more use. */
export async function startEngine(wasm: Bytes, gigabytes: number, progress: (share: number) => void): Promise<Call> {
  const most = Math.floor((gigabytes * 2 ** 30) / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: FIRST_PAGES, maximum: most });
  const copy = (at: number, length: number): Bytes => new Uint8Array(memory.buffer, at >>> 0, length >>> 0).slice();
  const text = (at: number, length: number): string => new TextDecoder().decode(copy(at, length));
  let files: Answer<unknown>["files"] = [];
  let reply: Reply;
  let hasPanicked = false;
  const studio = {
    progress: (done: number, total: number) => progress(done / total),
    panicked: () => {
      hasPanicked = true;
    },
    file: (path: number, pathLength: number, bytes: number, length: number) =>
      files.push([text(path, pathLength), copy(bytes, length)]),
    answer: (json: number, jsonLength: number, bytes: number, length: number) => {
      reply = { ...JSON.parse(text(json, jsonLength)), bytes: copy(bytes, length), files };
    },
  };
  const module = await WebAssembly.compile(wasm);
  const imports: WebAssembly.Imports = { studio, env: { memory } };
  // The PDF crates can encrypt, for which they import random numbers. The engine never asks them to.
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    const unused = (): never => {
      throw new Error(`the engine called ${name}`);
    };
    imports[from] = { [name]: unused, ...imports[from] };
  }
  const engine = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
  return (request, bytes) => {
    const json = new TextEncoder().encode(JSON.stringify(request));
    files = [];
    try {
      const at = engine.studio_reserve(json.length + bytes.length) >>> 0;
      new Uint8Array(memory.buffer).set(json, at);
      new Uint8Array(memory.buffer).set(bytes, at + json.length);
      engine.studio_call(json.length);
    } catch (error) {
      // Rust stops without a panic only when it is refused memory.
      throw hasPanicked || !(error instanceof WebAssembly.RuntimeError) ? error : new OutOfMemory();
    }
    return reply;
  };
}
