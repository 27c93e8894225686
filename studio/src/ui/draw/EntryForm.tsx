/** The entry of the hex or room that is selected. What is typed is written as it comes. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { capitalised } from "../../engine/catalogue";
import type { Blank, Entry, Point } from "../../engine/messages";
import { change, selected } from "../../state/drawing";
import { report } from "../../state/notices";
import { Button, Words } from "../parts";

function Control({ blank: { key, label, form, value }, at }: { blank: Blank; at: Point }): JSX.Element {
  const box = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const write = (value: string, isTyped = false): void => {
    change({ does: "rewrite", at, key, value }, isTyped ? `entry ${at} ${key}` : undefined).catch(report);
  };
  const show = (): void => {
    if (box.current && box.current !== document.activeElement) box.current.value = value;
  };
  useLayoutEffect(show);
  const id = `entry-${key}`;
  const typed = { id, ref: box, onBlur: show, onInput: () => write(box.current?.value ?? "", true) };
  if (form === "flag") {
    return (
      <label class="flag">
        <input
          type="checkbox"
          checked={value === "true"}
          onChange={(event) => write(`${event.currentTarget.checked}`)}
        />
        {label}
      </label>
    );
  }
  return (
    <div class={Array.isArray(form) ? "half" : ""}>
      <label for={id}>{label}</label>
      {form === "line" && <input type="text" {...typed} onFocus={() => box.current?.select()} />}
      {form === "words" && <textarea rows={4} {...typed} />}
      {Array.isArray(form) && (
        <select id={id} value={value} onChange={(event) => write(event.currentTarget.value)}>
          {form.map((name) => (
            <option key={name} value={name}>
              {capitalised(name || "as usual")}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

export function EntryForm({ entry }: { entry: Entry }): JSX.Element | null {
  const at = selected.value;
  if (!at) return null;
  const roll = (): void => void change({ does: "roll", at }).catch(report);
  return (
    <section class="entry" aria-labelledby="entry" key={`${at}`}>
      <header>
        <h2 id="entry">{entry.title}</h2>
        {entry.canRoll && <Button label="Roll this again" icon="die" class="roll" onClick={roll} />}
      </header>
      {entry.told.map((words) => (
        <p key={words}>
          <Words>{words}</Words>
        </p>
      ))}
      {entry.blanks.map((blank) => (
        <Control key={blank.key} blank={blank} at={at} />
      ))}
    </section>
  );
}
