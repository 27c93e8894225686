/** The map that is drawn on. After a stroke, the engine paints only the patch that has changed. */

import { effect, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { capitalised } from "../../engine/catalogue";
import { Refusal } from "../../engine/engine";
import type { BoardWindow, Point } from "../../engine/messages";
import { atBoard, type BoardAsker, boardId, entry, facts, isBlank, latestOnly, mode, tool } from "../../state/drawing";
import { hasErrors } from "../../state/pages";
import { text } from "../../state/project";
import { sentences, Words } from "../parts";
import { SETTLING, useCover, useRoom, Zoom } from "../preview/frame";
import { useView, type View, WHOLE } from "../preview/view";
import { isDrawing, type Shown, useStrokes } from "./strokes";

/** What a canvas holds. */
interface Picture {
  of: unknown;
  window: string;
  edition: string;
}

const pictures = new WeakMap<HTMLCanvasElement, Picture>();

async function paint(ask: BoardAsker, canvas: HTMLCanvasElement, window: BoardWindow): Promise<void> {
  const [old, now] = [pictures.get(canvas), { of: boardId.peek(), window: JSON.stringify(window) }];
  const since = old?.of === now.of && old.window === now.window ? old.edition : null;
  const { value, bytes } = await ask({ does: "paint", window, since });
  const [left, top, width, height] = value.place;
  if (!since) [canvas.width, canvas.height] = window.size;
  if (bytes.length > 0) {
    canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(bytes.buffer), width, height), left, top);
  }
  pictures.set(canvas, { ...now, edition: value.edition });
}

function whole(size: Point, room: Point): BoardWindow {
  const scale = Math.min(room[0] / size[0], room[1] / size[1]);
  return { corner: [0, 0], scale, size: [Math.round(size[0] * scale), Math.round(size[1] * scale)] };
}

/** What the frame shows of a board that is zoomed. */
function inView(all: BoardWindow, { zoom, x, y }: View, frame: HTMLElement): BoardWindow {
  const size = [frame.clientWidth, frame.clientHeight].map((side) => Math.round(side * devicePixelRatio)) as Point;
  const start = (axis: 0 | 1, pan: number): number =>
    (all.size[axis] / 2 - (size[axis] / 2 + pan * devicePixelRatio) / zoom) / all.scale;
  return { corner: [start(0, x), start(1, y)], scale: all.scale * zoom, size };
}

function Mark({ shown, class: name }: { shown: Shown | null; class: string }): JSX.Element | null {
  return (
    shown && (
      <g class={`${name} ${shown.refusal ? "refused" : shown.erases ? "erases" : ""}`}>
        <path d={shown.area} />
        <path class="line" d={shown.line} />
      </g>
    )
  );
}

export function Board(): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [canvas, sharp] = [useRef<HTMLCanvasElement>(null), useRef<HTMLCanvasElement>(null)];
  const [room, settled] = [useSignal<Point | null>(null), useSignal(WHOLE)];
  const [shown, fault] = [useSignal<{ text: string; size: Point } | null>(null), useSignal<Refusal | null>(null)];
  const [viewer, { aim, wet }] = [useView(frame, isDrawing), useStrokes(frame)];
  useRoom(frame, room);
  useCover(frame, shown);
  const refresh = useMemo(() => {
    const work = async (ask: BoardAsker, of: string): Promise<void> => {
      // The paper seldom changes, so the patch need not wait to hear of it.
      const [view, last] = [settled.peek(), canvas.current && pictures.get(canvas.current)];
      const isSame = canvas.current && view.zoom === 1 && last?.of === boardId.peek() && shown.peek()?.text !== of;
      const [, { value }] = await Promise.all([
        isSame && paint(ask, canvas.current as HTMLCanvasElement, JSON.parse(last.window)),
        ask({ does: "facts" }),
      ]);
      const all = whole(value.size, room.peek() ?? [1, 1]);
      if (view.zoom > 1 && sharp.current && frame.current) {
        const [part, { style }] = [inView(all, view, frame.current), sharp.current];
        await paint(ask, sharp.current, part);
        const share = (cells: number, axis: 0 | 1): string => `${(100 * cells * all.scale) / all.size[axis]}%`;
        [style.left, style.top] = [share(part.corner[0], 0), share(part.corner[1], 1)];
        [style.width, style.height] = [share(part.size[0] / part.scale, 0), share(part.size[1] / part.scale, 1)];
      }
      const isDone = isSame && last.window === JSON.stringify(all);
      if (canvas.current && !isDone) await paint(ask, canvas.current, all);
      [facts.value, shown.value, fault.value] = [value, { text: of, size: all.size }, null];
      if (of === text.peek()) wet.value = null;
    };
    return latestOnly<void>(() =>
      atBoard(work).catch((error) => {
        fault.value = error instanceof Refusal ? error : null;
      }),
    );
  }, []);
  // `useSignalEffect` would keep the engine waiting until the next frame.
  useEffect(
    () =>
      effect(() => {
        [text.value, boardId.value, isBlank.value, settled.value];
        if (room.value) refresh();
      }),
    [],
  );
  useSignalEffect(() => {
    const view = viewer.view.value;
    const timer = setTimeout(() => {
      settled.value = view;
    }, SETTLING);
    return () => clearTimeout(timer);
  });
  const [{ zoom, x, y }, [across, down]] = [viewer.view.value, facts.value?.size ?? [1, 1]];
  const [width, height] = (shown.value?.size ?? [0, 0]).map((side) => side / devicePixelRatio);
  const cell = ((width ?? 1) * zoom) / across;
  const isSquared = !!facts.value?.levels;
  const words = aim.value?.refusal ? `${capitalised(aim.value.refusal)}.` : aim.value?.words;
  const hint = isSquared && isBlank.value ? "Drag to make your first room." : "";
  return (
    <>
      <div class="stage">
        <div
          ref={frame}
          class={`frame board ${mode.value ?? tool.value?.tool ?? ""}`}
          role="img"
          aria-label="The map to draw on"
          aria-busy={shown.value?.text !== text.value}
        >
          <div
            class={`sheet ${fault.value || hasErrors.value ? "dimmed" : ""}`}
            hidden={!shown.value}
            style={`--width:${width}px;--height:${height}px;--pixel:${1 / cell}px;transform:translate(${x}px,${y}px) scale(${zoom})`}
          >
            <canvas ref={canvas} />
            {zoom > 1 && <canvas ref={sharp} />}
            <svg viewBox={`0 0 ${across} ${down}`} preserveAspectRatio="none" aria-hidden="true">
              {isSquared && cell > 7 && <path class="squares" d={squares(across, down)} />}
              {tool.value?.tool === "seen" && (
                <path class="unseen-land" d={`M0 0H${across}V${down}H0z${facts.value?.seen}`} />
              )}
              <path class="chosen" d={entry.value?.area ?? ""} />
              {entry.value?.handles.map(([x, y]) => (
                <circle key={`${x} ${y}`} class="handle" cx={x} cy={y} r={6 / cell} />
              ))}
              <Mark class="aim wet" shown={wet.value} />
              <Mark class="aim" shown={aim.value} />
            </svg>
          </div>
        </div>
        <p class={`pointed ${aim.value?.refusal ? "refused" : ""}`} role="status">
          <Words>{words || hint}</Words>
        </p>
        {fault.value ? (
          <p class="trouble" role="alert">
            <Words>{sentences(fault.value.problem)}</Words>
          </p>
        ) : (
          !shown.value && <p class="trouble calm">Inking the press…</p>
        )}
      </div>
      <div class="under">
        <p class="summary">
          <span>Shift erases, Alt picks up, and the wheel zooms. </span>The <b>Form</b> tab shows the pages.
        </p>
        <Zoom viewer={viewer} />
      </div>
    </>
  );
}

function squares(across: number, down: number): string {
  const lines = (count: number, line: (at: number) => string): string =>
    Array.from({ length: count }, (_, at) => line(at)).join("");
  return lines(across, (x) => `M${x} 0V${down}`) + lines(down, (y) => `M0 ${y}H${across}`);
}
