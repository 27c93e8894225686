import type { JSX } from "preact";
import { canDraw, showTab, type Tab, tab } from "../state/drawing";
import { jobs, shownJob } from "../state/jobs";
import { projectId } from "../state/project";
import { Actions } from "./Actions";
import { Board } from "./draw/Board";
import { Tools } from "./draw/Tools";
import { JobForm } from "./form/JobForm";
import { JobList } from "./JobList";
import { Preview } from "./preview/Preview";
import { Reminders, TopBar } from "./TopBar";
import { TextTab } from "./text/TextTab";

const LAYOUTS = { Form: "", Draw: "draws", Text: "wide" };

export function Workspace(): JSX.Element {
  const tabs: Tab[] = canDraw.value ? ["Form", "Draw", "Text"] : ["Form", "Text"];
  const show = (name: Tab) => (): void => showTab(name);
  return (
    <div class={`workspace ${LAYOUTS[tab.value]}`}>
      <TopBar />
      <Reminders />
      <main>
        <JobList />
        <section class="desk" aria-label="Pages">
          <Actions />
          {tab.value === "Draw" ? <Board key={shownJob.value?.index} /> : <Preview />}
        </section>
        <section class="settings" aria-label="Settings">
          <div role="tablist" aria-label="How to edit">
            {tabs.map((name) => (
              <button
                key={name}
                type="button"
                role="tab"
                id={`tab-${name}`}
                aria-selected={tab.value === name}
                onClick={show(name)}
              >
                {name}
              </button>
            ))}
          </div>
          <div role="tabpanel" aria-labelledby={`tab-${tab.value}`} key={projectId.value}>
            {tab.value === "Text" && <TextTab />}
            {tab.value === "Draw" && <Tools />}
            {tab.value === "Form" && jobs.value && <JobForm showText={show("Text")} />}
          </div>
        </section>
      </main>
    </div>
  );
}
