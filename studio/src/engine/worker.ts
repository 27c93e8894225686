/** Off the page's thread: one engine, whose first message is its WebAssembly, or else the unpacking of that. */

import { XzReadableStream } from "xz-decompress";
import type { Bytes, FromWorker, ToWorker } from "./messages";
import { unpack } from "./packing";
import { type Call, OutOfMemory, startEngine } from "./wasm";

function tell(message: FromWorker, transfer: ArrayBuffer[] = []): void {
  postMessage(message, { transfer });
}

async function inflate(packed: string): Promise<Bytes> {
  const stream = new XzReadableStream(new Blob([unpack(packed)]).stream());
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

let call: Call | undefined;

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ("packed" in data) {
      const wasm = await inflate(data.packed);
      tell({ wasm }, [wasm.buffer]);
    } else if ("wasm" in data) {
      call = await startEngine(data.wasm, data.gigabytes, (progress) => tell({ progress }));
      tell({ isReady: true });
    } else if (call) {
      const reply = call(data.request, data.bytes);
      const moved = "value" in reply ? [reply.bytes, ...reply.files.map(([, bytes]) => bytes)] : [];
      tell(
        { reply },
        moved.map((bytes) => bytes.buffer),
      );
    }
  } catch (error) {
    const isMemory = error instanceof OutOfMemory || (error instanceof RangeError && !/stack/.test(error.message));
    tell({ crash: call ? (isMemory ? "memory" : "fault") : "start" });
    call = undefined;
  }
});
