/** A picture of one value of a key, which the engine draws when nothing else is waiting. */

import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { clerk } from "../../engine/engine";
import type { Shows, Value } from "../../engine/messages";
import { asSheet } from "../../state/pages";
import { Pixels } from "../parts";

const drawn = new Map<string, Signal<ImageData | undefined>>();

interface Props {
  kind: string;
  name: string;
  value: Value;
  size: [number, number];
  shows: Shows;
}

export function Sample({ kind, name, value, size, shows }: Props): JSX.Element {
  const id = JSON.stringify([kind, name, value]);
  const pixels = drawn.get(id) ?? signal<ImageData | undefined>(undefined);
  if (!drawn.has(id)) {
    drawn.set(id, pixels);
    const picture = { width: 2 * size[0], height: 2 * size[1], shows };
    const done = clerk.run({}, async (ask) => {
      pixels.value = asSheet(await ask({ ask: "sample", kind, key: name, value, picture }))?.pixels;
    });
    // Its name serves until it is asked for again.
    done.catch(() => drawn.delete(id));
  }
  return <Pixels class="sample" pixels={pixels.value} style={`aspect-ratio:${size[0]}/${size[1]}`} />;
}
