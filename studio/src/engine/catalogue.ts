/** The engine's kinds and keys, as they were when the page was built. */

import made from "../../made/catalogue.json?raw";
import type { Catalogue, Form, Key, Kind } from "./messages";

export const catalogue: Catalogue & { covers: Record<string, string> } = JSON.parse(made);

export function kindOf(name: string | undefined): Kind | undefined {
  return catalogue.kinds.find((kind) => kind.name === name);
}

export function keysOf(kind: Kind | undefined): Key[] {
  return [...(kind?.keys ?? []), ...catalogue.jobKeys];
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** What a form calls one of a key's values. */
export function titleOf(value: string): string {
  return Object.hasOwn(catalogue.titles, value) ? `${catalogue.titles[value]}` : capitalised(value.replace(/-/g, " "));
}

/** The forms that a value may take. */
export function choicesOf(form: Form): Form[] {
  return form.type === "either" ? form.forms.flatMap(choicesOf) : [form];
}

/** The forms that an item may take, if the value may be a list. */
export function itemsOf(form: Form): Form[] {
  return choicesOf(form).flatMap((choice) => (choice.type === "list" ? choicesOf(choice.item) : []));
}

export function namesIn(forms: Form[]): string[] {
  return forms.flatMap((form) => (form.type === "names" ? form.names : []));
}

export function keysIn(forms: Form[]): Key[] {
  return forms.flatMap((form) => (form.type === "record" ? form.keys : []));
}
