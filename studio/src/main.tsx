import { render } from "preact";
import { report } from "./state/notices";
import { openLink } from "./state/opening";
import { catchUp, project, redo, reopen, storageFault, undo } from "./state/project";
import { App } from "./ui/App";
import "./styles/base.css";
import "./styles/home.css";
import "./styles/workspace.css";
import "./styles/form.css";
import "./styles/drawing.css";

function followLink(): boolean {
  try {
    return openLink();
  } catch (error) {
    report(error);
    return false;
  }
}

addEventListener("hashchange", followLink);
addEventListener("focus", catchUp);
addEventListener("beforeunload", (event) => {
  if (storageFault.peek() && project.peek()?.unsaved) event.preventDefault();
});
addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  // A box of text has an undo of its own.
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyping || !["z", "y"].includes(key)) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
});

// Where storage is refused there is nothing to reopen, and the workspace will say so.
(followLink() ? Promise.resolve() : reopen().catch(() => {})).then(() => {
  render(<App />, document.getElementById("studio") as HTMLElement);
});
