import type { JSX } from "preact";
import { catalogue } from "../engine/catalogue";
import type { Kind } from "../engine/messages";

/** What can be made, as pictures. */
export function Kinds({ choose, chosen }: { choose(kind: Kind): void; chosen?: Kind | null }): JSX.Element {
  return (
    <ul class="kinds">
      {catalogue.kinds.map((kind) => (
        <li key={kind.name}>
          <button
            type="button"
            aria-label={kind.title}
            aria-describedby={`pitch-${kind.name}`}
            aria-busy={kind === chosen}
            onClick={() => choose(kind)}
          >
            <img src={catalogue.covers[kind.name]} alt="" width="560" height="400" />
            <b>{kind.title}</b>
            <span id={`pitch-${kind.name}`}>{kind === chosen ? "One moment…" : kind.pitch}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
