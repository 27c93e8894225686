import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { jobs } from "../state/jobs";
import { projectId } from "../state/project";
import { Actions } from "./Actions";
import { JobForm } from "./form/JobForm";
import { JobList } from "./JobList";
import { Preview } from "./preview/Preview";
import { Reminders, TopBar } from "./TopBar";
import { TextTab } from "./text/TextTab";

const TABS = ["Form", "Text"] as const;

export function Workspace(): JSX.Element {
  const tab = useSignal<(typeof TABS)[number]>("Form");
  const show = (name: (typeof TABS)[number]) => (): void => {
    tab.value = name;
  };
  return (
    <div class={`workspace ${tab.value === "Text" ? "wide" : ""}`}>
      <TopBar />
      <Reminders />
      <main>
        <JobList />
        <section class="desk" aria-label="Pages">
          <Actions />
          <Preview />
        </section>
        <section class="settings" aria-label="Settings">
          <div role="tablist" aria-label="How to edit">
            {TABS.map((name) => (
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
            {tab.value === "Text" ? <TextTab /> : jobs.value && <JobForm showText={show("Text")} />}
          </div>
        </section>
      </main>
    </div>
  );
}
