/** The first screen. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { catalogue } from "../engine/catalogue";
import type { Kind } from "../engine/messages";
import { report, tell } from "../state/notices";
import { startDrawing, startKind, startTemplate, takeFiles } from "../state/opening";
import { isStoring, open } from "../state/project";
import * as storage from "../state/storage";
import { Kinds } from "./Kinds";
import { Button, FileButton, Logo } from "./parts";

type Listed = Awaited<ReturnType<typeof storage.list>>[number];

function Projects(): JSX.Element | null {
  const all = useSignal<Listed[]>([]);
  const refresh = async (): Promise<void> => {
    // Where storage is refused there is nothing to list, and the workspace says so.
    all.value = await storage.list().catch(() => []);
  };
  useEffect(() => void refresh(), [isStoring.value]);
  const setDeleted = (project: Listed, isDeleted: boolean): Promise<void> =>
    storage.setDeleted(project.id, isDeleted).then(refresh, report);
  const remove = async (project: Listed): Promise<void> => {
    await setDeleted(project, true);
    tell({ message: `“${project.name}” is deleted`, action: { label: "Undo", run: () => setDeleted(project, false) } });
  };
  const purge = (project: Listed): void => {
    if (confirm(`Erase “${project.name}” for good? It cannot be brought back.`))
      storage.purge(project).then(refresh, report);
  };
  const [kept, deleted] = [false, true].map((isDeleted) => all.value.filter((one) => one.isDeleted === isDeleted)) as [
    Listed[],
    Listed[],
  ];
  if (all.value.length === 0) return null;
  return (
    <section aria-labelledby="projects">
      <h2 id="projects">Your projects</h2>
      <ul class="projects">
        {kept.map((project) => (
          <li key={project.id}>
            <button type="button" class="project" onClick={() => open(project.id).catch(report)}>
              {project.cover ? <img src={project.cover} alt="" /> : <i />}
              <b>{project.name || "Untitled"}</b>
              <span>
                {new Date(project.changedAt).toLocaleDateString(undefined, { day: "numeric", month: "long" })}
                {project.unsaved > 0 && " · only in this browser"}
              </span>
            </button>
            <Button label={`Delete ${project.name}`} icon="bin" isBare onClick={() => remove(project)} />
          </li>
        ))}
      </ul>
      {deleted.length > 0 && (
        <details class="deleted">
          <summary>Deleted projects ({deleted.length})</summary>
          {deleted.map((project) => (
            <p key={project.id}>
              <span>{project.name}</span>
              <Button label="Bring back" onClick={() => setDeleted(project, false)} />
              <Button label="Erase for good" onClick={() => purge(project)} />
            </p>
          ))}
        </details>
      )}
    </section>
  );
}

export function Home(): JSX.Element {
  const chosen = useSignal<Kind | null>(null);
  const choose = (kind: Kind): void => {
    chosen.value = kind;
    startKind(kind).catch(report);
  };
  return (
    <main class="home">
      <header>
        <h1>
          <Logo /> hexpress
        </h1>
        <p>Maps, dungeons and counters to print, cut out and play on. An inch is an inch.</p>
      </header>
      <Projects />
      <section aria-labelledby="make">
        <div class="make">
          <h2 id="make">What shall we make?</h2>
          <Button
            label="Paint a map of your own"
            icon="terrain"
            onClick={() => startDrawing("hexmap", "My map").catch(report)}
          />
          <Button
            label="Draw a dungeon of your own"
            icon="passage"
            onClick={() => startDrawing("dungeon", "My dungeon").catch(report)}
          />
        </div>
        <Kinds choose={choose} chosen={chosen.value} />
      </section>
      <section class="own" aria-labelledby="own">
        <div>
          <h2 id="own">Or bring your own</h2>
          <p>
            Drop a file anywhere on this page: a spreadsheet of units, pictures for counters, a Text Mapper map, a
            dungeon’s plan, a font, or a project that you saved.
          </p>
          <FileButton label="Open a file" isMultiple take={(files) => takeFiles(files).catch(report)} />
        </div>
        <div>
          <h2>Or start from an example</h2>
          <ul class="templates">
            {catalogue.templates.map((template) => (
              <li key={template.name}>
                <button
                  type="button"
                  data-template={template.name}
                  onClick={() => startTemplate(template).catch(report)}
                >
                  {template.title}
                </button>
              </li>
            ))}
          </ul>
        </div>
      </section>
      <footer>
        All of it is made here in your browser, and nothing is sent anywhere. What you print is yours to share or sell.
      </footer>
    </main>
  );
}
