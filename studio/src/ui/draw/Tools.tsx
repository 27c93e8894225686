/** The drawing tools that the engine offers for the map, and their choices. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { capitalised, titleOf } from "../../engine/catalogue";
import * as drawing from "../../state/drawing";
import { BRUSHES, brush, choice, choose, entry, facts, level, mode, spare, takeTool, tool } from "../../state/drawing";
import { report, tell } from "../../state/notices";
import { problems } from "../../state/pages";
import { undo } from "../../state/project";
import { Drawn } from "../form/Sample";
import { Button, isIcon, Words } from "../parts";
import { EntryForm } from "./EntryForm";

/** More choices than this get a box to search them. */
const MANY = 30;

function forThisHand(words: string): string {
  return matchMedia("(pointer: coarse)").matches ? words.replaceAll("Click", "Tap") : words;
}

function Choices({ of, names }: { of: string; names: string[] }): JSX.Element {
  const sought = useSignal("");
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    sought.value = currentTarget.value.trim().toLowerCase();
  };
  const found = names.filter((name) => name.includes(sought.value));
  return (
    <>
      {names.length > MANY && (
        <input type="search" aria-label="Find a thing" placeholder="Find a thing" onInput={onInput} />
      )}
      <div class="choices">
        {found.map((name) => (
          <button key={name} type="button" aria-pressed={name === choice.value} onClick={() => choose(name)}>
            <Drawn request={{ ask: "toolSample", tool: of, choice: name, side: 112 }} />
            {capitalised(name)}
          </button>
        ))}
        {found.length === 0 && <p class="help">Nothing has that name.</p>}
      </div>
    </>
  );
}

function Modes(): JSX.Element {
  const toggle = (name: NonNullable<typeof mode.value>, label: string, isOffered = true): JSX.Element => {
    const onClick = (): void => {
      mode.value = mode.value === name ? null : name;
    };
    return (
      <Button label={label} icon={name} aria-pressed={mode.value === name} disabled={!isOffered} onClick={onClick} />
    );
  };
  return (
    <div class="modes">
      {toggle("erase", "Erase", !!tool.value?.erasing)}
      {toggle("pick", "Pick up", !!tool.value?.choices.length)}
      {toggle("pan", "Move view")}
    </div>
  );
}

function OneOf(props: { label: string; names: string[]; chosen: { value: number } }): JSX.Element {
  const take = (index: number) => (): void => {
    props.chosen.value = index;
  };
  return (
    <fieldset class="modes" aria-label={props.label}>
      {props.names.map((name, index) => (
        <Button key={name} label={name} aria-pressed={props.chosen.value === index} onClick={take(index)} />
      ))}
    </fieldset>
  );
}

async function startBlank(): Promise<void> {
  await drawing.change({ does: "clear" });
  drawing.takeAsBlank();
  const back = facts.peek()?.levels ? drawing.leaveBlank : undo;
  tell({ message: "this is blank paper now", action: { label: "Bring the map back", run: back } });
}

export function Tools(): JSX.Element | null {
  const [all, held] = [facts.value, tool.value];
  if (!all || !held) return null;
  const help = { erase: held.erasing, pick: "Click the map to take up what is there.", pan: "Drag to move the view." };
  const levels = Array.from({ length: all.levels ?? 0 }, (_, index) => titleOf(`level ${index + 1}`));
  return (
    <div class="form drawing">
      <fieldset class="tools" aria-label="Tools">
        {all.tools.map(({ tool: name, label }) => (
          <Button
            key={name}
            label={label}
            icon={isIcon(name) ? name : "select"}
            aria-pressed={name === held.tool}
            onClick={() => takeTool(name)}
          />
        ))}
      </fieldset>
      {entry.value ? (
        <EntryForm entry={entry.value} />
      ) : (
        <p class="help">{forThisHand((mode.value ? help[mode.value] : held.help) ?? "")}</p>
      )}
      {held.choices.length > 0 && <Choices key={held.tool} of={held.tool} names={held.choices} />}
      {held.hasSize && <OneOf label="Brush size" names={BRUSHES} chosen={brush} />}
      <Modes />
      {levels.length > 1 && <OneOf label="Level" names={levels} chosen={level} />}
      {problems.value
        .filter((problem) => problem.isWarning && !drawing.isBlank.value)
        .map(({ message }) => (
          <p key={message} class="problem warning">
            <Words>{`${capitalised(message)}.`}</Words>
          </p>
        ))}
      <div class="paper">
        {all.tools.length > 1 && (
          <Button label="Start on blank paper" icon="file" class="quiet" onClick={() => startBlank().catch(report)} />
        )}
        {all.levels && <Button label="More paper" icon="plus" class="quiet" onClick={() => spare.value++} />}
      </div>
    </div>
  );
}
