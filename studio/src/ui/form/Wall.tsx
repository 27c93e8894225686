/**
 * A list whose items are names, or records that start with such a name and have a `count`: the wall of figures, and
 * under it the pieces that were chosen.
 */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { titleOf } from "../../engine/catalogue";
import type { Change, Key, Value } from "../../engine/messages";
import { Button } from "../parts";
import { asList, type Field, isRecord, partOf } from "./field";
import { Row } from "./Row";
import { Sample } from "./Sample";

type Piece = Record<string, Value>;

const countOf = (piece: Piece): number => Number(piece.count ?? 1) || 0;

export function Wall({ field, names, keys }: { field: Field; names: string[]; keys: Key[] }): JSX.Element {
  const sought = useSignal("");
  const [nameKey, ...otherKeys] = keys as [Key, ...Key[]];
  const asPiece = (item: Value | undefined): Piece => (isRecord(item) ? item : { [nameKey.name]: item ?? null });
  const pieces = asList(field.value).map(asPiece);
  const step = (name: string, by: number) => (): void =>
    field.change((value) => {
      const all = asList(value).map(asPiece);
      const index = all.findLastIndex((piece) => piece[nameKey.name] === name);
      const piece = all[index];
      if (!piece) return { within: [all.length], value: by > 0 ? name : undefined };
      const count = countOf(piece) + by;
      return { within: [index], value: count > 0 ? { ...piece, count: `${count}` } : undefined };
    });
  /** An item that is only a name is written out before one of its keys is set. */
  const item = (index: number): Field => ({
    ...field,
    id: `${field.id}-${index}`,
    value: pieces[index],
    change: (change, isGesture) =>
      field.change((value): Change => {
        const old = asList(value)[index];
        const made = typeof change === "function" ? change(asPiece(old)) : change;
        if (isRecord(old)) return { ...made, within: [index, ...(made.within ?? [])] };
        return { within: [index], value: made.value ? { ...asPiece(old), [`${made.within?.[0]}`]: made.value } : old };
      }, isGesture),
    giveFile: (file, within = []) => field.giveFile(file, [index, ...within]),
  });
  const found = names.filter((name) => titleOf(name).toLowerCase().includes(sought.value.trim().toLowerCase()));
  const seek = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    sought.value = currentTarget.value;
  };
  return (
    <div class="wall">
      <input id={field.id} type="search" placeholder="Search" value={sought.value} onInput={seek} />
      <ul>
        {found.map((name) => {
          const count = pieces
            .filter((piece) => piece[nameKey.name] === name)
            .reduce((sum, piece) => sum + countOf(piece), 0);
          return (
            <li key={name} class={count > 0 ? "chosen" : ""}>
              <button type="button" aria-label={`Add ${titleOf(name)}`} onClick={step(name, 1)}>
                <Sample
                  kind={field.picturedIn ?? ""}
                  name={field.spec.name}
                  value={[name]}
                  size={[80, 70]}
                  shows="piece"
                />
              </button>
              <div>
                <Button
                  label={`One ${titleOf(name)} fewer`}
                  icon="minus"
                  isBare
                  disabled={count === 0}
                  onClick={step(name, -1)}
                />
                <output aria-label={`${titleOf(name)} count`}>{count}</output>
                <Button label={`One ${titleOf(name)} more`} icon="plus" isBare onClick={step(name, 1)} />
              </div>
            </li>
          );
        })}
      </ul>
      {pieces.length === 0 && found.length > 0 && (
        <p class="help">Click the figures that you want, or drop your own pictures on this page.</p>
      )}
      {found.length === 0 && <p class="help">There is no such figure. Drop a picture on this page to use your own.</p>}
      {pieces.map((piece, index) => (
        <details key={index} class="piece">
          <summary>
            {countOf(piece)} × {`${piece.label ?? titleOf(`${piece[nameKey.name] ?? Object.values(piece)[0]}`)}`}
          </summary>
          {otherKeys
            .filter((key) => key.form.type !== "file" || key.name in piece)
            .map((key) => (
              <Row key={key.name} field={partOf(item(index), key)} />
            ))}
          <Button label="Take it out" icon="bin" onClick={() => field.change({ within: [index] })} />
        </details>
      ))}
    </div>
  );
}
