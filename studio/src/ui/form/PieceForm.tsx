/** One piece under the wall: its keys, with its weapon and looks as pictures. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { catalogue, titleOf } from "../../engine/catalogue";
import type { Key, Look, Value } from "../../engine/messages";
import { Button } from "../parts";
import { type Field, isRecord, partOf } from "./field";
import { Row } from "./Row";
import { Sample } from "./Sample";

const FIGURES = catalogue.figures.flatMap((group) => group.figures);

function Pictures({ piece, spec, look }: { piece: Field; spec: Key; look: Look }): JSX.Element {
  const [field, id] = [partOf(piece, spec), `${piece.id}-${look.label.replace(/ /g, "-")}-pictures`];
  const { figure = null, sex } = isRecord(piece.value) ? piece.value : {};
  const wordsOf = (value?: Value): string[] => (typeof value === "string" ? value.toLowerCase().split(" ") : []);
  const siblings = catalogue.looks.filter((other) => other.key === look.key && other !== look);
  const choose = (name: string) => (): void =>
    field.change((value) => {
      const kept = wordsOf(value).filter((word) => siblings.some((other) => other.names.includes(word)));
      return { value: [...kept, name].join(" ") };
    });
  return (
    <div class="row wide">
      <span id={id}>{look.label}</span>
      <div role="radiogroup" aria-labelledby={id} class="pictures">
        {look.names.map((name) => (
          <label key={name}>
            <input type="radio" name={id} checked={wordsOf(field.value).includes(name)} onChange={choose(name)} />
            <Sample
              kind={piece.picturedIn ?? ""}
              name={piece.spec.name}
              value={[{ figure, ...(sex ? { sex } : {}), label: "", ...look.with, [look.key]: name }]}
              size={[64, 58]}
              shows="piece"
            />
            <span>{titleOf(name)}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

interface Props {
  field: Field;
  keys: Key[];
  title: string;
  remove(): void;
}

export function PieceForm({ field, keys, title, remove }: Props): JSX.Element {
  const [isOpen, piece] = [useSignal(false), isRecord(field.value) ? field.value : {}];
  const figure = FIGURES.find(({ name, others }) => [name, ...others].includes(`${piece.figure}`.toLowerCase()));
  const rows = (key: Key): JSX.Element[] => {
    const looks = catalogue.looks.filter((look) => look.key === key.name);
    if (figure?.choices.includes(key.name)) {
      return looks.map((look) => <Pictures key={look.label} piece={field} spec={key} look={look} />);
    }
    const isIdle = key.form.type === "file" || (figure !== undefined && looks.length > 0);
    return isIdle && !(key.name in piece) ? [] : [<Row key={key.name} field={partOf(field, key)} />];
  };
  const onToggle = ({ currentTarget }: { currentTarget: HTMLDetailsElement }): void => {
    isOpen.value = currentTarget.open;
  };
  return (
    <details class="piece" onToggle={onToggle}>
      <summary>{title}</summary>
      {isOpen.value && keys.flatMap(rows)}
      <Button label="Take it out" icon="bin" onClick={remove} />
    </details>
  );
}
