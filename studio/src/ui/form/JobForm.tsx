/** The form of the job that is shown, made from the engine's keys. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { catalogue, keysOf, kindOf } from "../../engine/catalogue";
import { Refusal } from "../../engine/engine";
import type { Given, JobOutline, Key, Problem } from "../../engine/messages";
import { changeKey, edit, isReadable, jobs, shownJob } from "../../state/jobs";
import { report, tell } from "../../state/notices";
import { giveFile } from "../../state/opening";
import { problems } from "../../state/pages";
import { undo } from "../../state/project";
import { jobTitle } from "../JobList";
import { Button, sentences, Words } from "../parts";
import type { Field } from "./field";
import { Row } from "./Row";

function isAbout(given: Given | undefined, { place }: Problem): boolean {
  if (!given || !place) return false;
  if (place.file !== "settings") return place.file.startsWith(`${given.value}`);
  const after = ([line, column]: [number, number]): number => place.line - line || place.column - column;
  return after(given.span[0]) >= 0 && after(given.span[1]) <= 0;
}

function Form({ job }: { job: JobOutline }): JSX.Element {
  const kind = kindOf(job.kind);
  const isMoreOpen = useSignal(false);
  /** What was typed into a field, and is no YAML. */
  const refused = useSignal<{ key: string; problem: Problem } | null>(null);
  const about = (key: Key): Problem[] => {
    const own = refused.value?.key === key.name ? [refused.value.problem] : [];
    return [...own, ...problems.value.filter((problem) => isAbout(job.given[key.name], problem))];
  };
  const isShown = (key: Key): boolean =>
    key.hasField && (job.given[key.name]?.from === "job" || (job.withEffect ?? kind?.first ?? []).includes(key.name));
  const shown = keysOf(kind).filter(isShown);
  const first = (kind?.first ?? []).flatMap((name) => shown.filter((key) => key.name === name));
  const more = shown.filter((key) => !first.includes(key));
  const foreign = catalogue.kinds.flatMap(({ formats }) => formats).filter((name) => !kind?.formats.includes(name));
  const row = (spec: Key): JSX.Element => {
    const given = job.given[spec.name];
    const note = (error?: unknown): void => {
      refused.value = error instanceof Refusal ? { key: spec.name, problem: error.problem } : null;
    };
    const field: Field = {
      spec,
      id: `key-${spec.name}`,
      value: given?.value,
      foreign,
      picturedIn: kind?.pictured.includes(spec.name) ? kind.name : undefined,
      change: (change, isGesture) => {
        const gesture = isGesture ? `${job.index} ${document.activeElement?.id || spec.name}` : undefined;
        changeKey(job.index, spec.name, change, gesture).then(note, note);
      },
      giveFile: (file, within) => giveFile(job.index, spec.name, file, within).catch(report),
    };
    return (
      <Row
        key={spec.name}
        field={field}
        yaml={given?.yaml}
        problems={about(spec)}
        hasHelp={more.includes(spec)}
        mayReset={given?.from === "job"}
      />
    );
  };
  const remove = async (): Promise<void> => {
    await edit((text) => ({ ask: "removeJob", text, job: job.index }));
    tell({ message: `“${jobTitle(job)}” is taken out`, action: { label: "Put it back", run: undo } });
  };
  const onToggle = ({ currentTarget }: { currentTarget: HTMLDetailsElement }): void => {
    isMoreOpen.value = currentTarget.open;
  };
  const original = jobs.value?.find((other) => other.index === job.original);
  const isOpen = isMoreOpen.value || more.some((key) => about(key).length > 0);
  const end = jobs.value?.find((other) => other.line > job.line)?.line ?? Number.POSITIVE_INFINITY;
  const isHere = ({ place }: Problem): boolean =>
    !!place && place.file === "settings" && place.line >= job.line && place.line < end;
  const unplaced = problems.value.filter(
    (one) => one.isWarning && isHere(one) && !shown.some((key) => about(key).includes(one)),
  );
  return (
    <div class="form">
      {original && <p class="help">This is “{jobTitle(original)}” again, printed another way.</p>}
      {unplaced.map((problem) => (
        <p key={problem.message} class="problem warning">
          <Words>{sentences(problem)}</Words>
        </p>
      ))}
      {first.map(row)}
      <details class="more" open={isOpen} onToggle={onToggle}>
        <summary>More</summary>
        {isOpen && more.map(row)}
      </details>
      <Button label={`Delete “${jobTitle(job)}”`} icon="bin" class="quiet" onClick={() => remove().catch(report)} />
    </div>
  );
}

export function JobForm({ showText }: { showText(): void }): JSX.Element | null {
  const job = shownJob.value;
  if (job && isReadable.value) return <Form key={`${job.index} ${job.kind}`} job={job} />;
  return (
    <div class="form">
      <p class="help">
        {isReadable.value ? "There is nothing to set yet." : "The settings text has a mistake that a form cannot show."}
      </p>
      <Button label="Open the text" onClick={showText} />
    </div>
  );
}
