/** The page that is shown. When it is zoomed, the part in view is drawn again, so that it stays sharp. */

import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { capitalised } from "../../engine/catalogue";
import { edit, jobs, shownJob } from "../../state/jobs";
import { report } from "../../state/notices";
import {
  hasErrors,
  isCancelled,
  madeJob,
  pageIndex,
  paintWindow,
  problems,
  room,
  type Sheet,
  sheet,
  shownText,
  tryAgain,
} from "../../state/pages";
import { text } from "../../state/project";
import { Button, Pixels, sentences, Words } from "../parts";
import { SETTLING, useCover, useRoom, Zoom } from "./frame";
import { useView, type View, WHOLE } from "./view";

interface Sharp {
  of: Sheet;
  pixels: ImageData;
  style: string;
}

async function sharpen(of: Sheet, { zoom, x, y }: View, frame: HTMLElement): Promise<Sharp | null> {
  const [width, height] = [frame.clientWidth, frame.clientHeight].map((side) =>
    Math.round(side * devicePixelRatio),
  ) as [number, number];
  const scale = (of.width * zoom) / of.page[0];
  const [left, top] = [
    of.page[0] / 2 - (width / 2 + x * devicePixelRatio) / scale,
    of.page[1] / 2 - (height / 2 + y * devicePixelRatio) / scale,
  ];
  const painted = await paintWindow({ width, height, shows: { window: { x: left, y: top, scale } } });
  const [across, down] = of.page.map((side) => (points: number) => `${(100 * points) / side}%`) as [
    (points: number) => string,
    (points: number) => string,
  ];
  const style = `left:${across(left)};top:${down(top)};width:${across(width / scale)};height:${down(height / scale)}`;
  return painted && { of, pixels: painted.pixels, style };
}

/** A die at the corner of each tile. They lie beside the frame, which is one picture to a screen reader. */
function PieceDice({ of, view: { zoom, x, y } }: { of: Sheet; view: View }): JSX.Element {
  const job = shownJob.value?.original ?? shownJob.value?.index ?? 0;
  const scale = (of.width * zoom) / devicePixelRatio / of.page[0];
  return (
    <div class="piece-dice">
      {of.dice?.map(({ number, at }) => (
        <Button
          key={number}
          label={`Roll tile ${number} again`}
          icon="die"
          isBare
          class="piece-die"
          style={`left:calc(50% + ${x + (at[0] - of.page[0] / 2) * scale}px);top:calc(50% + ${y + (at[1] - of.page[1] / 2) * scale}px)`}
          onClick={() => edit((text) => ({ ask: "reroll", text, job, number })).catch(report)}
        />
      ))}
    </div>
  );
}

function Trouble(): JSX.Element | null {
  const error = problems.value.find((problem) => !problem.isWarning);
  if (jobs.value?.length === 0 && /^jobs: *\[\]/m.test(text.value)) {
    return <p class="trouble calm">There is nothing in this project. Add something, or undo.</p>;
  }
  if (isCancelled.value) {
    return (
      <p class="trouble calm">
        Stopped. Undo, make it smaller, or <Button label="Try again" onClick={tryAgain} />
      </p>
    );
  }
  if (!error) return sheet.value ? null : <p class="trouble calm">Inking the press…</p>;
  return (
    <p class="trouble" role="alert">
      <Words>{sentences(error)}</Words>
    </p>
  );
}

function Pager(): JSX.Element | null {
  const [job, index] = [madeJob.value, pageIndex.value];
  if (!job) return null;
  const turn = (by: number) => (): void => {
    pageIndex.value += by;
  };
  return (
    <>
      <p class="summary">
        {capitalised(job.summary)}.{" "}
        <span>
          Print at <b>Actual size</b>, not “Fit to page”.
        </span>
      </p>
      {job.pages > 1 && (
        <div class="pager">
          <Button label="Previous page" icon="previous" isBare disabled={index === 0} onClick={turn(-1)} />
          <span>
            {index + 1} of {job.pages}
            {sheet.value?.isForPlayers && ", for the players"}
          </span>
          <Button label="Next page" icon="next" isBare disabled={index + 1 >= job.pages} onClick={turn(1)} />
        </div>
      )}
    </>
  );
}

export function Preview(): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [viewer, sharp] = [useView(frame), useSignal<Sharp | null>(null)];
  const { view } = viewer;
  useRoom(frame, room);
  useCover(frame, sheet);
  useSignalEffect(() => {
    if (madeJob.value?.name !== frame.current?.dataset.job) view.value = WHOLE;
  });
  useSignalEffect(() => {
    const [shown, seen] = [sheet.value, view.value];
    if (!shown || seen.zoom === 1) return;
    const timer = setTimeout(async () => {
      // Newer work has taken its place, or the page itself tells what went wrong.
      sharp.value = (frame.current && (await sharpen(shown, seen, frame.current).catch(() => null))) ?? sharp.peek();
    }, SETTLING);
    return () => clearTimeout(timer);
  });
  const [shown, { zoom, x, y }] = [sheet.value, view.value];
  const size = shown && `--width:${shown.width / devicePixelRatio}px;--height:${shown.height / devicePixelRatio}px`;
  return (
    <>
      <div class="stage">
        <div
          ref={frame}
          class={`frame ${zoom > 1 ? "zoomed" : ""}`}
          role="img"
          aria-label={`Preview: ${madeJob.value?.summary ?? "nothing yet"}`}
          aria-busy={shownText.value !== text.value}
          tabIndex={zoom > 1 ? 0 : undefined}
          data-job={madeJob.value?.name}
        >
          {shown && (
            <div
              class={`sheet ${hasErrors.value || isCancelled.value ? "dimmed" : ""}`}
              style={`${size};transform:translate(${x}px,${y}px) scale(${zoom})`}
            >
              <Pixels pixels={shown.pixels} />
              {zoom > 1 && sharp.value?.of === shown && (
                <Pixels class="sharp" pixels={sharp.value.pixels} style={sharp.value.style} />
              )}
            </div>
          )}
        </div>
        {shown && !hasErrors.value && <PieceDice of={shown} view={view.value} />}
        <Trouble />
      </div>
      <div class="under">
        <Pager />
        <Zoom viewer={viewer} />
      </div>
    </>
  );
}
