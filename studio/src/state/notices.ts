/** What the page has to tell the user, apart from the problems of the settings. */

import { signal } from "@preact/signals";
import { Refusal, Stopped } from "../engine/engine";
import type { Problem } from "../engine/messages";

export interface Notice extends Partial<Problem> {
  message: string;
  action?: { label: string; run(): void };
}

export const notice = signal<Notice | null>(null);

export function tell(next: Notice): void {
  notice.value = next;
}

export function refusal(message: string, wayOut: string): Refusal {
  return new Refusal({ message, wayOut, isWarning: false });
}

/** For the end of anything that the user started. */
export function report(error: unknown): void {
  if (error instanceof Refusal) tell(error.problem);
  else if (!(error instanceof Stopped)) tell({ message: `that did not work: ${error}`, isWarning: false });
}
