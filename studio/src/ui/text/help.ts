/** Completion, and help on hover, from the engine's keys. */

import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { EditorState } from "@codemirror/state";
import type { EditorView, Tooltip } from "@codemirror/view";
import { catalogue, choicesOf, itemsOf, keysIn, keysOf, kindOf, namesIn } from "../../engine/catalogue";
import type { Key } from "../../engine/messages";
import { jobs } from "../../state/jobs";

/** The keys that may stand at a place: those of the file, or of the job there with those inside them. */
function keysAt(state: EditorState, at: number): Key[] {
  const line = state.doc.lineAt(at);
  if (!/^[\s-]/.test(line.text)) return catalogue.topKeys;
  const own = keysOf(kindOf(jobs.peek()?.findLast((job) => job.line <= line.number)?.kind));
  const inner = own.flatMap((key) => keysIn([...choicesOf(key.form), ...itemsOf(key.form)]));
  return /{[^}]*$/.test(state.sliceDoc(line.from, at)) ? [...inner, ...own] : [...own, ...inner];
}

function explained({ words, usual, rule }: Key): string {
  const standard = rule ?? (Array.isArray(usual) ? `[${usual.join(", ")}]` : usual);
  return `${words}${standard ? ` Default: ${standard}.` : ""}`.replace(/`/g, "");
}

function valuesOf(key: Key | undefined): string[] {
  if (key?.name === "kind") return catalogue.kinds.map((kind) => kind.name);
  const forms = key ? [...choicesOf(key.form), ...itemsOf(key.form)] : [];
  return [...(forms.some((form) => form.type === "flag") ? ["true", "false"] : []), ...namesIn(forms)];
}

export function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const before = state.sliceDoc(state.doc.lineAt(pos).from, pos);
  const word = /[\w-]*$/.exec(before)?.[0].replace(/^-/, "") ?? "";
  const owner = /(\w+): +(?:\[[^\]{]*)?[\w-]*$/.exec(before)?.[1];
  if (before.includes("#") || (!word && !owner && !explicit)) return null;
  const keys = keysAt(state, pos).filter((key, index, all) => all.findIndex(({ name }) => name === key.name) === index);
  const options: Completion[] = owner
    ? valuesOf(keys.find((key) => key.name === owner)).map((label) => ({ label }))
    : keys.map((key) => ({ label: key.name, apply: `${key.name}: `, info: explained(key) }));
  return { from: pos - word.length, options, validFor: /^[\w-]*$/ };
}

export function hover({ state }: EditorView, at: number): Tooltip | null {
  const word = state.wordAt(at);
  if (!word || state.sliceDoc(word.to, word.to + 1) !== ":") return null;
  const key = keysAt(state, at).find(({ name }) => name === state.sliceDoc(word.from, word.to));
  if (!key) return null;
  const dom = Object.assign(document.createElement("p"), { className: "key-help", textContent: explained(key) });
  return { pos: word.from, end: word.to, create: () => ({ dom }) };
}
