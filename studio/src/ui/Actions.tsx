/** What can be done with the job that is shown: roll it again, print it, download it. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { kindOf, titleOf } from "../engine/catalogue";
import { downloadFiles, downloadPdf, print } from "../state/delivery";
import { facts, isBlank } from "../state/drawing";
import { shownJob } from "../state/jobs";
import { report } from "../state/notices";
import { hasErrors, madeJob } from "../state/pages";
import { Die } from "./Die";
import { Button, Dialog } from "./parts";

function OtherFormats({ name, kind, disabled }: { name: string; kind: string; disabled: boolean }): JSX.Element {
  const isOpen = useSignal(false);
  const setOpen = (wanted: boolean) => (): void => {
    isOpen.value = wanted;
  };
  const get = (job: string | null, format: string | null) => (): void => {
    isOpen.value = false;
    downloadFiles(job, format).catch(report);
  };
  const formats = kindOf(kind)?.formats.filter((format) => format !== "pdf") ?? [];
  return (
    <>
      <Button label="Other formats" disabled={disabled} onClick={setOpen(true)} />
      {isOpen.value && (
        <Dialog title="Other formats" onClose={setOpen(false)}>
          <div class="formats">
            {formats.map((format) => (
              <Button key={format} label={titleOf(format)} icon="download" onClick={get(name, format)} />
            ))}
          </div>
          <p>Several files come as a zip. These are the referee’s files, and may hold secrets.</p>
          <Button label="Everything in this project" icon="download" onClick={get(null, null)} />
        </Dialog>
      )}
    </>
  );
}

export function Actions(): JSX.Element {
  const [job, made] = [shownJob.value, madeJob.value];
  // Until its first room is drawn, a dungeon's text is still that of a rolled one.
  const isUndrawn = isBlank.value && !!facts.value?.levels;
  const [name, disabled] = [made?.name ?? "", !made || hasErrors.value || isUndrawn];
  return (
    <div class="actions">
      {job && kindOf(job.kind)?.isRolled && <Die key={job.index} job={job} seed={made?.seed} disabled={disabled} />}
      <div class="deliver">
        <OtherFormats name={name} kind={job?.kind ?? ""} disabled={disabled} />
        {made && made.playersPages > 0 && (
          <Button
            label="Players’ PDF"
            icon="download"
            disabled={disabled}
            onClick={() => downloadPdf(name, true).catch(report)}
          />
        )}
        <Button
          label="Download PDF"
          icon="download"
          disabled={disabled}
          onClick={() => downloadPdf(name, false).catch(report)}
        />
        <Button label="Print" icon="print" class="main" disabled={disabled} onClick={() => print(name).catch(report)} />
      </div>
    </div>
  );
}
