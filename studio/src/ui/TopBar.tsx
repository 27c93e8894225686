/** The project as a whole: its name, its history, and the ways to keep and share it. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { makeLink, saveProject } from "../state/delivery";
import { notice, report } from "../state/notices";
import { takeFiles } from "../state/opening";
import { close, files, isStoring, project, redo, rename, storageFault, undo } from "../state/project";
import { Button, Dialog, FileButton, Logo } from "./parts";

/** After so many changes with no file saved, the user is reminded. */
const REMIND_AFTER = 15;

const save = (): void => void saveProject().catch(report);

function CopyLink(): JSX.Element {
  const link = useSignal<{ address: string; isCopied: boolean } | null>(null);
  const copy = async (): Promise<void> => {
    const address = await makeLink();
    const isCopied = await navigator.clipboard?.writeText(address).then(
      () => true,
      () => false,
    );
    link.value = { address, isCopied };
  };
  const hide = (): void => {
    link.value = null;
  };
  return (
    <>
      <Button label="Copy link" icon="link" onClick={() => copy().catch(report)} />
      {link.value && (
        <Dialog title={link.value.isCopied ? "The link is copied" : "Copy this link"} onClose={hide}>
          <input
            type="text"
            readOnly
            aria-label="Link"
            value={link.value.address}
            onFocus={(event) => event.currentTarget.select()}
          />
          <p>
            Whoever opens it gets a project of their own, <b>with the referee’s secrets</b>. Give your players their PDF
            instead.
          </p>
          {files.value.size > 0 && (
            <p>
              Your files are left out: {[...files.value.keys()].join(", ")}. To send those too, use <b>Save project</b>.
            </p>
          )}
          {location.protocol === "file:" && (
            <p>It leads to this page on your disk, so it works on this computer only.</p>
          )}
        </Dialog>
      )}
    </>
  );
}

export function TopBar(): JSX.Element | null {
  const open = project.value;
  if (!open) return null;
  const kept = open.unsaved > 0 ? "Kept in this browser, not yet in a file" : "Saved to a file";
  const leave = (): void => {
    const mayLose = storageFault.peek() && open.unsaved > 0;
    if (mayLose && !confirm("This project is not stored. Leave it all the same?")) return;
    notice.value = null;
    close();
  };
  return (
    <header class="top-bar">
      <button type="button" class="brand" aria-label="hexpress: all projects" onClick={leave}>
        <Logo /> <span>hexpress</span>
      </button>
      <h1>
        <input
          type="text"
          aria-label="Project name"
          value={open.name}
          onInput={(event) => rename(event.currentTarget.value)}
        />
      </h1>
      <span class="kept" data-is-stored={`${!isStoring.value && !storageFault.value}`}>
        {storageFault.value && open.unsaved > 0 ? "Not stored" : kept}
      </span>
      <Button label="Undo" icon="undo" disabled={open.past.length === 0} onClick={undo} />
      <Button label="Redo" icon="redo" disabled={open.future.length === 0} onClick={redo} />
      <FileButton label="Open a file" isMultiple take={(chosen) => takeFiles(chosen).catch(report)} />
      <CopyLink />
      <Button label="Save project" icon="download" onClick={save} />
    </header>
  );
}

export function Reminders(): JSX.Element | null {
  const putOff = useSignal(0);
  const [fault, unsaved] = [storageFault.value, project.value?.unsaved ?? 0];
  const later = (): void => {
    putOff.value = unsaved;
  };
  if (!fault && unsaved < putOff.value + REMIND_AFTER) return null;
  const words = {
    refused: "This browser will not store your work, so it is lost when you close the page.",
    full: "This browser’s storage is full, so your latest changes are not stored.",
    none: "This work is only in your browser, which may clear it. Keep a copy in a file.",
  };
  return (
    <aside class={`reminder ${fault ? "error" : ""}`} aria-label="Keep your work">
      <p role={fault ? "alert" : "status"}>{words[fault ?? "none"]}</p>
      <Button label="Download the project" icon="download" onClick={save} />
      {!fault && <Button label="Later" onClick={later} />}
    </aside>
  );
}
