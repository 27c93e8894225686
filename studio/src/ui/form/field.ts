/** What every control of a form is given. */

import type { Change, Key, Step, Value } from "../../engine/messages";

export interface Field {
  spec: Key;
  /** Of the element that its label names. */
  id: string;
  /** `undefined` if the settings do not give it. */
  value: Value | undefined;
  /** The kind whose samples show its values, if they are pictured. */
  picturedIn?: string | undefined;
  /** Names that its form has, but not in this kind of job. */
  foreign?: string[];
  isWrong?: boolean;
  /** Quick changes with `isGesture` are one step to undo. */
  change(change: Change | ((value?: Value) => Change), isGesture?: boolean): void;
  giveFile(file: File, within?: Step[]): void;
}

export function isRecord(value: Value | undefined): value is Record<string, Value> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A lone value counts as a list of one. */
export function asList(value: Value | undefined): Value[] {
  return Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];
}

/** What it gives or else its default, if that is a plain value. */
export function shownText({ value, spec }: Field): string {
  const shown = value ?? spec.usual;
  return typeof shown === "string" ? shown : "";
}

/** The field for one key of a value that has several. */
export function partOf(field: Field, spec: Key): Field {
  const within = (steps: Step[] = []): Step[] => [spec.name, ...steps];
  const inner = (value?: Value): Value | undefined => (isRecord(value) ? value[spec.name] : undefined);
  return {
    spec,
    id: `${field.id}-${spec.name}`,
    value: inner(field.value),
    change: (change, isGesture) =>
      field.change((value) => {
        const made = typeof change === "function" ? change(inner(value)) : change;
        return { ...made, within: within(made.within) };
      }, isGesture),
    giveFile: (file, steps) => field.giveFile(file, within(steps)),
  };
}
