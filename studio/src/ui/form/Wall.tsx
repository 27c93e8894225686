/**
 * A list whose items are names, or records that start with such a name and have a `count`: the wall of figures, and
 * under it the pieces that were chosen.
 */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { catalogue, titleOf } from "../../engine/catalogue";
import type { Change, Figure, Key, Value } from "../../engine/messages";
import { Button } from "../parts";
import { asList, type Field, isRecord } from "./field";
import { PieceForm } from "./PieceForm";
import { Sample } from "./Sample";

type Piece = Record<string, Value>;

const countOf = (piece: Piece): number => Number(piece.count ?? 1) || 0;

/** The groups, with each figure that the words find under the name by which they do. */
function search(words: string): { title: string; names: string[] }[] {
  const nameOf = ({ name, others }: Figure): string[] =>
    [name, ...others].filter((known) => ` ${known}`.includes(known === name ? words : ` ${words}`)).slice(0, 1);
  const groups = catalogue.figures.map(({ title, figures }) => ({ title, names: figures.flatMap(nameOf) }));
  const found = groups.filter(({ names }) => names.length > 0);
  // As in "dire wolf" or "orcs".
  const shorter = words.includes(" ") ? words.slice(words.indexOf(" ") + 1) : words.replace(/s$/, "");
  return found.length > 0 || shorter === words ? found : search(shorter);
}

/** Its picture is drawn once it is scrolled to. */
function Tile({ field, name }: { field: Field; name: string }): JSX.Element {
  const [place, isSeen] = [useRef<HTMLSpanElement>(null), useSignal(false)];
  useEffect(() => {
    const watcher = new IntersectionObserver((changes) => {
      isSeen.value ||= changes.some((change) => change.isIntersecting);
    });
    if (place.current) watcher.observe(place.current);
    return () => watcher.disconnect();
  }, []);
  const value = [{ figure: name, hexes: "1" }];
  return (
    <span ref={place} class="tile">
      {isSeen.value && (
        <Sample kind={field.picturedIn ?? ""} name={field.spec.name} value={value} size={[80, 70]} shows="piece" />
      )}
    </span>
  );
}

export function Wall({ field, keys }: { field: Field; keys: Key[] }): JSX.Element {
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
  const found = search(
    sought.value
      .toLowerCase()
      .replace(/[\s-]+/g, " ")
      .trim(),
  );
  const seek = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    sought.value = currentTarget.value;
  };
  const tile = (name: string): JSX.Element => {
    const count = pieces.filter((piece) => piece[nameKey.name] === name).reduce((sum, one) => sum + countOf(one), 0);
    return (
      <li key={name} class={count > 0 ? "chosen" : ""}>
        <button type="button" aria-label={`Add ${titleOf(name)}`} onClick={step(name, 1)}>
          <Tile field={field} name={name} />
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
  };
  return (
    <div class="wall">
      <input id={field.id} type="search" placeholder="Search by any name" value={sought.value} onInput={seek} />
      <div class="groups">
        {found.map(({ title, names }) => (
          <div key={title}>
            <p aria-hidden="true">{title}</p>
            <ul aria-label={title}>{names.map(tile)}</ul>
          </div>
        ))}
      </div>
      {pieces.length === 0 && found.length > 0 && (
        <p class="help">Click the figures that you want, or drop your own pictures on this page.</p>
      )}
      {found.length === 0 && <p class="help">There is no such figure. Drop a picture on this page to use your own.</p>}
      {pieces.map((piece, index) => (
        <PieceForm
          key={index}
          field={item(index)}
          keys={otherKeys}
          title={`${countOf(piece)} × ${piece.label ?? titleOf(`${piece[nameKey.name] ?? Object.values(piece)[0]}`)}`}
          remove={() => field.change({ within: [index] })}
        />
      ))}
    </div>
  );
}
