/** The settings text in an editor. Undo is the project's own, so the editor keeps no history. */

import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import { drawSelection, EditorView, hoverTooltip, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Problem } from "../../engine/messages";
import { problems } from "../../state/pages";
import { commit, text } from "../../state/project";
import { sentences, Words } from "../parts";
import { complete, hover } from "./help";

const COLOURS = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), class: "key" },
  { tag: tags.comment, class: "comment" },
]);
const MOST_LISTED = 30;

function offset(doc: Text, { place }: Problem): number {
  if (place?.file !== "settings") return 0;
  const line = doc.line(Math.max(1, Math.min(doc.lines, place.line)));
  return Math.min(line.to, line.from + [...line.text].slice(0, place.column - 1).join("").length);
}

function marked(doc: Text, problem: Problem): Diagnostic {
  const from = offset(doc, problem);
  const length = /^[^\s,:\]}]*/.exec(doc.sliceString(from, doc.lineAt(from).to))?.[0].length ?? 0;
  return {
    from,
    to: from + length,
    severity: problem.isWarning ? "warning" : "error",
    message: sentences(problem).replace(/`/g, ""),
  };
}

/** Replaces only what differs, so that the cursor and the scroll stay. */
function follow(editor: EditorView, next: string): void {
  const old = editor.state.doc.toString();
  let [start, end] = [0, 0];
  while (start < old.length && old[start] === next[start]) start++;
  while (end < Math.min(old.length, next.length) - start && old.at(-1 - end) === next.at(-1 - end)) end++;
  if (old !== next)
    editor.dispatch({ changes: { from: start, to: old.length - end, insert: next.slice(start, next.length - end) } });
}

export function TextTab(): JSX.Element {
  const [holder, editor] = [useRef<HTMLDivElement>(null), useRef<EditorView | null>(null)];
  useLayoutEffect(() => {
    const view = new EditorView({
      parent: holder.current as HTMLElement,
      extensions: [
        yaml(),
        syntaxHighlighting(COLOURS),
        lineNumbers(),
        drawSelection(),
        keymap.of(defaultKeymap),
        autocompletion({ override: [complete], icons: false }),
        hoverTooltip(hover),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Settings text", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          const typed = docChanged && state.doc.toString();
          if (typed !== false && typed !== text.peek().replace(/\r\n?/g, "\n")) commit(typed, { gesture: "typing" });
        }),
      ],
    });
    editor.current = view;
    const stops = [
      effect(() => follow(view, text.value.replace(/\r\n?/g, "\n"))),
      effect(() => {
        const here = problems.value.filter(({ place }) => place?.file === "settings");
        view.dispatch(
          setDiagnostics(
            view.state,
            here.map((problem) => marked(view.state.doc, problem)),
          ),
        );
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      view.destroy();
    };
  }, []);
  const goTo = (problem: Problem) => (): void => {
    editor.current?.dispatch({
      selection: { anchor: offset(editor.current.state.doc, problem) },
      scrollIntoView: true,
    });
    editor.current?.focus();
  };
  return (
    <div class="text-tab">
      <div ref={holder} class="editor" />
      <ul aria-label="Problems">
        {problems.value.slice(0, MOST_LISTED).map((problem) => (
          <li key={JSON.stringify(problem)}>
            <button type="button" class={problem.isWarning ? "problem warning" : "problem"} onClick={goTo(problem)}>
              {problem.place?.file === "settings" && `Line ${problem.place.line}: `}
              <Words>{sentences(problem)}</Words>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
