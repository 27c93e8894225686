/** What the preview and the drawing board share. */

import { type Signal, useSignalEffect } from "@preact/signals";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { pageIndex } from "../../state/pages";
import { projectId } from "../../state/project";
import { saveCover } from "../../state/storage";
import { Button } from "../parts";
import type { Viewer } from "./view";

/** In CSS pixels, round the sheet. */
const BORDER = 14;
/** In milliseconds: how long the view, or the page, must rest. */
export const SETTLING = 120;
const COVER_DELAY = 800;
const COVER_WIDTH = 132;

type Frame = RefObject<HTMLElement | null>;

/** Keeps in `room` how many pixels a sheet may have, for as long as the frame is there. */
export function useRoom(frame: Frame, room: Signal<[number, number] | null>): void {
  useLayoutEffect(() => {
    const measure = (): void => {
      const pixels = (side = 0): number => Math.max(50, Math.floor((side - 2 * BORDER) * devicePixelRatio));
      const size: [number, number] = [pixels(frame.current?.clientWidth), pixels(frame.current?.clientHeight)];
      if (`${size}` !== `${room.peek()}`) room.value = size;
    };
    const observer = new ResizeObserver(measure);
    if (frame.current) observer.observe(frame.current);
    return () => {
      observer.disconnect();
      room.value = null;
    };
  }, []);
}

/** Keeps a small copy of what is `shown`, for the list of projects. */
export function useCover(frame: Frame, shown: Signal<unknown>): void {
  useSignalEffect(() => {
    const id = projectId.value;
    if (!id || !shown.value || pageIndex.peek() > 0) return;
    const timer = setTimeout(() => {
      const page = frame.current?.querySelector("canvas");
      if (!page) return;
      const size = { width: COVER_WIDTH, height: (COVER_WIDTH * page.height) / page.width };
      const small = Object.assign(document.createElement("canvas"), size);
      Object.assign(small.getContext("2d") ?? {}, { imageSmoothingQuality: "high" });
      small.getContext("2d")?.drawImage(page, 0, 0, small.width, small.height);
      // The project itself tells of storage that fails.
      saveCover(id, small.toDataURL("image/jpeg", 0.8)).catch(() => {});
    }, COVER_DELAY);
    return () => clearTimeout(timer);
  });
}

export function Zoom({ viewer: { view, move } }: { viewer: Viewer }): JSX.Element {
  const isWhole = view.value.zoom === 1;
  return (
    <div class="zoom">
      <Button label="Zoom out" icon="minus" isBare disabled={isWhole} onClick={() => move(1 / 1.6)} />
      <Button label="Whole page" icon="whole" isBare disabled={isWhole} onClick={() => move(0)} />
      <Button label="Zoom in" icon="plus" isBare onClick={() => move(1.6)} />
    </div>
  );
}
