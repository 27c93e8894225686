/** Pictures of choices, which the engine draws when nothing else is waiting. */

import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { clerk } from "../../engine/engine";
import type { Ask, Shows, Value } from "../../engine/messages";
import { Pixels } from "../parts";

const drawn = new Map<string, Signal<ImageData | undefined>>();

export function Drawn(props: { request: Extract<Ask, { ask: "sample" | "toolSample" }>; style?: string }): JSX.Element {
  const { request, ...rest } = props;
  const id = JSON.stringify(request);
  const pixels = drawn.get(id) ?? signal<ImageData | undefined>(undefined);
  if (!drawn.has(id)) {
    drawn.set(id, pixels);
    const done = clerk.run({}, async (ask) => {
      const { value, bytes } = await ask(request);
      const width = value && ("place" in value ? value.place[2] : value.width);
      if (width && bytes.length > 0) pixels.value = new ImageData(new Uint8ClampedArray(bytes.buffer), width);
    });
    // Its name serves until it is asked for again.
    done.catch(() => drawn.delete(id));
  }
  return <Pixels class="sample" pixels={pixels.value} {...rest} />;
}

interface Props {
  kind: string;
  name: string;
  value: Value;
  size: [number, number];
  shows: Shows;
}

/** Of one value of a key. */
export function Sample({ kind, name, value, size, shows }: Props): JSX.Element {
  const picture = { width: 2 * size[0], height: 2 * size[1], shows };
  return (
    <Drawn request={{ ask: "sample", kind, key: name, value, picture }} style={`aspect-ratio:${size[0]}/${size[1]}`} />
  );
}
