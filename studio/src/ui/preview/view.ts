/** Zooming and panning, by wheel, mouse, fingers and keys. */

import { type Signal, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

const CLOSEST = 16;
const KEY_STEP = 60;

/** `x` and `y` are CSS pixels from the middle of the frame to the middle of the sheet. */
export interface View {
  zoom: number;
  x: number;
  y: number;
}

export const WHOLE: View = { zoom: 1, x: 0, y: 0 };

export interface Viewer {
  view: Signal<View>;
  /** About a point, counted from the middle of the frame, that then moves on by `pan`. */
  move(factor: number, about?: [number, number], pan?: [number, number]): void;
}

/** A pointer that `isTaken` for something else moves the view only together with a second one. */
export function useView(frame: RefObject<HTMLElement | null>, isTaken?: (down: PointerEvent) => boolean): Viewer {
  const view = useSignal(WHOLE);
  const move: Viewer["move"] = (factor, [aboutX, aboutY] = [0, 0], [panX, panY] = [0, 0]) => {
    const [old, sheet] = [view.peek(), frame.current?.querySelector<HTMLElement>(".sheet")];
    const zoom = Math.min(CLOSEST, Math.max(1, old.zoom * factor));
    const along = (at: number, about: number, pan: number, length = 0): number => {
      const reach = (length * (zoom - 1)) / 2;
      return Math.max(-reach, Math.min(reach, about + ((at - about) * zoom) / old.zoom + pan));
    };
    view.value = {
      zoom,
      x: along(old.x, aboutX, panX, sheet?.offsetWidth),
      y: along(old.y, aboutY, panY, sheet?.offsetHeight),
    };
  };
  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    const touches = new Map<number, [number, number]>();
    let pans = true;
    const place = ({ clientX, clientY }: MouseEvent): [number, number] => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return [clientX - left - width / 2, clientY - top - height / 2];
    };
    element.onwheel = (event) => {
      event.preventDefault();
      move(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : event.ctrlKey ? 0.01 : 0.002)), place(event));
    };
    element.ondblclick = (event) => isTaken || move(view.peek().zoom > 1 ? 0 : 3, place(event));
    element.onpointerdown = (event) => {
      pans = !isTaken?.(event);
      if (event.pointerType === "pen") touches.clear();
      element.setPointerCapture(event.pointerId);
      touches.set(event.pointerId, place(event));
    };
    element.onpointermove = (event) => {
      const [from, to] = [touches.get(event.pointerId), place(event)];
      if (!from) return;
      const other = [...touches].find(([id]) => id !== event.pointerId)?.[1];
      const apart = ([x, y]: [number, number]): number => (other ? Math.hypot(x - other[0], y - other[1]) : 1);
      if (other || pans)
        move(apart(to) / Math.max(1, apart(from)), other, other ? [0, 0] : [to[0] - from[0], to[1] - from[1]]);
      touches.set(event.pointerId, to);
    };
    element.onlostpointercapture = (event) => touches.delete(event.pointerId);
    element.onkeydown = (event) => {
      const step = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
      if (!step) return;
      event.preventDefault();
      move(1, [0, 0], step.map((way) => way * KEY_STEP) as [number, number]);
    };
  }, []);
  return { view, move };
}
