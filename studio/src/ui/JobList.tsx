import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { kindOf, titleOf } from "../engine/catalogue";
import type { JobOutline, Kind } from "../engine/messages";
import { edit, isReadable, jobs, showJob, shownJob } from "../state/jobs";
import { report } from "../state/notices";
import { Kinds } from "./Kinds";
import { Button, Dialog } from "./parts";

export function jobTitle({ given, name, kind, original }: JobOutline): string {
  const title = given.title?.value;
  if (typeof title === "string" && title && original === null) return title;
  const number = name.startsWith(kind) ? /^(?:-(\d+))?$/.exec(name.slice(kind.length)) : null;
  return number ? `${kindOf(kind)?.title} ${number[1] ?? ""}`.trim() : titleOf(name);
}

export function JobList(): JSX.Element {
  const isAdding = useSignal(false);
  const setAdding = (wanted: boolean) => (): void => {
    isAdding.value = wanted;
  };
  const add = (kind: Kind): void => {
    isAdding.value = false;
    edit((text) => ({ ask: "addJob", text, kind: kind.name })).catch(report);
  };
  return (
    <nav class="jobs" aria-label="In this project">
      {jobs.value?.map((job) => (
        <button
          key={job.index}
          type="button"
          class="job"
          data-job={job.name}
          aria-current={job === shownJob.value}
          onClick={() => showJob(job.index)}
        >
          {jobTitle(job)}
        </button>
      ))}
      <Button label="Add" icon="plus" class="add" disabled={!isReadable.value} onClick={setAdding(true)} />
      {isAdding.value && (
        <Dialog title="Add to this project" class="large" onClose={setAdding(false)}>
          <Kinds choose={add} />
        </Dialog>
      )}
    </nav>
  );
}
