/** Turns what a mouse, pen or finger does into gestures, and shows what each would do before it ends. */

import { type Signal, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { Refusal } from "../../engine/engine";
import type { Aim, Gesture, Point } from "../../engine/messages";
import {
  atBoard,
  change,
  choose,
  entry,
  facts,
  gestureOf,
  latestOnly,
  mode,
  selected,
  tool,
} from "../../state/drawing";
import { report } from "../../state/notices";
import { text } from "../../state/project";

/** In milliseconds: how long the pointer rests before its stroke is tried. */
const REST = 70;
/** The same for one that has not moved yet, and may be about to. */
const HOLD = 350;
/** How long a refusal stays. */
const READING_TIME = 3000;
/** A touch so soon after a pen was near is the hand that holds it. */
const PALM_TIME = 700;
/** In cells. A pointer that has moved less has not moved. */
const STEP = 0.15;

export interface Shown extends Aim {
  erases: boolean;
  refusal?: string | undefined;
}

export interface Strokes {
  /** Of the pointer as it is now. */
  aim: Signal<Shown | null>;
  /** Of a stroke that has ended, until its picture comes. */
  wet: Signal<Shown | null>;
}

/** Whether a pointer that goes down draws, and does not move the view. */
export function isDrawing(event: PointerEvent): boolean {
  return event.button !== 1 && event.button !== 2 && mode.peek() !== "pan";
}

/** A point of the room that a drag has moved, or has stretched by a corner. */
function middleOf({ points: [start = [0, 0]] }: Gesture, end: Point): Point {
  const handles = entry.peek()?.handles ?? [];
  const held = handles.findIndex(([x, y]) => Math.hypot(x - start[0], y - start[1]) < 1);
  const fixed = held < 0 ? end : (handles[(held + 2) % 4] ?? end);
  return [(fixed[0] + end[0]) / 2, (fixed[1] + end[1]) / 2];
}

export function useStrokes(frame: RefObject<HTMLElement | null>): Strokes {
  const [aim, wet] = [useSignal<Shown | null>(null), useSignal<Shown | null>(null)];
  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    let stroke: { pointer: number; points: Point[] } | undefined;
    /** What `aim` is to show. */
    let current: Gesture | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;

    const place = ({ clientX, clientY }: PointerEvent): Point => {
      const box = element.querySelector(".sheet")?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
      const [width, height] = facts.peek()?.size ?? [0, 0];
      return [((clientX - box.left) * width) / box.width, ((clientY - box.top) * height) / box.height];
    };
    const isOnPaper = (at: Point): boolean =>
      at.every((along, axis) => along >= 0 && along < (facts.peek()?.size[axis] ?? 0));
    // 32 is the rubber at the other end of a pen.
    const erases = (event: PointerEvent): boolean =>
      !!tool.peek()?.erasing &&
      (event.shiftKey || event.buttons === 32 || event.button === 5 || mode.peek() === "erase");
    const refuse = (error: unknown): void => {
      if (error instanceof Refusal && aim.peek()) aim.value = { ...(aim.peek() as Shown), refusal: error.message };
    };
    const check = latestOnly((gesture: Gesture) =>
      atBoard((ask) => ask({ does: "check", gesture })).then(
        () => {
          if (gesture === current && aim.peek()?.refusal) aim.value = { ...(aim.peek() as Shown), refusal: undefined };
        },
        (error) => gesture === current && refuse(error),
      ),
    );
    const follow = latestOnly((gesture: Gesture) =>
      atBoard(async (ask) => {
        const { value } = await ask({ does: "aim", gesture });
        const old = aim.peek();
        const refusal = old?.area === value.area && old.line === value.line ? old.refusal : undefined;
        if (current) aim.value = { ...value, erases: gesture.erases, refusal };
        // The board itself tells what is wrong with the text.
      }).catch(() => {}),
    );
    const point = (gesture?: Gesture): void => {
      clearTimeout(timer);
      current = gesture;
      if (gesture) follow(gesture);
      else aim.value = null;
      if (gesture && stroke) timer = setTimeout(() => check(gesture), gesture.points.length > 1 ? REST : HOLD);
    };

    const down = (event: PointerEvent): void => {
      const at = place(event);
      // A second finger is there to zoom.
      const isSecond = event.pointerType === "touch" && (!!stroke || !event.isPrimary);
      stroke = undefined;
      if (isSecond || !isDrawing(event) || !isOnPaper(at)) point();
      else if (event.altKey || mode.peek() === "pick") {
        const picked = atBoard((ask) => ask({ does: "pick", tool: tool.peek()?.tool ?? "select", at }));
        picked.then(({ value }) => value && choose(value), report);
      } else {
        stroke = { pointer: event.pointerId, points: [at] };
        point(gestureOf([at], erases(event)));
      }
    };
    const move = (event: PointerEvent): void => {
      const [at, last] = [place(event), current?.points.at(-1)];
      if (last && Math.hypot(at[0] - last[0], at[1] - last[1]) < STEP && current?.erases === erases(event)) return;
      if (stroke?.pointer === event.pointerId) {
        stroke.points = [...stroke.points, at];
        point(gestureOf(stroke.points, erases(event)));
      } else if (!stroke && event.buttons === 0) {
        point(isOnPaper(at) && mode.peek() !== "pan" ? gestureOf([at], erases(event)) : undefined);
      }
    };
    const up = (event: PointerEvent): void => {
      if (stroke?.pointer !== event.pointerId) return;
      const [end, before] = [place(event), text.peek()];
      const gesture = gestureOf([...stroke.points, end], erases(event));
      [stroke, wet.value] = [undefined, aim.peek()];
      point();
      const done = (): void => {
        if (text.peek() === before) wet.value = null;
        if (gesture.tool === "select") selected.value = text.peek() === before ? end : middleOf(gesture, end);
      };
      change({ does: "draw", gesture }).then(done, (error) => {
        if (!(error instanceof Refusal)) report(error);
        if (!current) aim.value = wet.peek() ?? { area: "", line: "", words: "", erases: false };
        wet.value = null;
        refuse(error);
        timer = setTimeout(() => point(), READING_TIME);
      });
    };
    const stop = (): void => {
      stroke = undefined;
      point();
    };
    let pen = { at: -PALM_TIME, isDown: false };
    const ignorePalm = (event: PointerEvent): void => {
      if (event.pointerType === "pen") pen = { at: event.timeStamp, isDown: event.buttons > 0 };
      const isPenNear = pen.isDown || event.timeStamp - pen.at < PALM_TIME;
      if (event.pointerType === "touch" && event.type === "pointerdown" && isPenNear) event.stopImmediatePropagation();
    };
    const listening = new AbortController();
    const options = { signal: listening.signal };
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      element.addEventListener(type, ignorePalm, { ...options, capture: true });
    }
    element.addEventListener("pointerdown", down, options);
    element.addEventListener("pointermove", move, options);
    element.addEventListener("pointerup", up, options);
    element.addEventListener("pointercancel", ({ pointerId }) => stroke?.pointer === pointerId && stop(), options);
    element.addEventListener("pointerleave", () => !stroke && current && point(), options);
    element.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    addEventListener("keydown", ({ key }) => key === "Escape" && stop(), options);
    return () => {
      listening.abort();
      stop();
    };
  }, []);
  return { aim, wet };
}
