import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { report } from "../state/notices";
import { takeFiles } from "../state/opening";
import { projectId } from "../state/project";
import { Home } from "./Home";
import { Notices } from "./Notices";
import { Workspace } from "./Workspace";

/** The whole window takes dropped files. */
function DropZone(): JSX.Element | null {
  const isOver = useSignal(false);
  useEffect(() => {
    const listen = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      isOver.value = event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null);
      if (event.type === "drop") takeFiles([...event.dataTransfer.files]).catch(report);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, listen, true);
  }, []);
  return isOver.value ? <div class="drop-zone">Drop it here</div> : null;
}

export function App(): JSX.Element {
  return (
    <>
      {projectId.value ? <Workspace /> : <Home />}
      <Notices />
      <DropZone />
    </>
  );
}
