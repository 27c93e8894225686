/** A new seed, six to choose from, and the way back. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { press } from "../engine/engine";
import type { JobOutline } from "../engine/messages";
import { roll } from "../state/jobs";
import { report } from "../state/notices";
import { asSheet, type Sheet } from "../state/pages";
import { files, newSeed, text } from "../state/project";
import { Button, Dialog, Pixels } from "./parts";

const sixSeeds = (): string[] => Array.from({ length: 6 }, newSeed);

function Candidate({ job, seed, choose }: { job: JobOutline; seed: string; choose(): void }): JSX.Element {
  const sheet = useSignal<Sheet | null>(null);
  useEffect(() => {
    let isWanted = true;
    const side = Math.round(420 * Math.min(2, devicePixelRatio));
    const drawn = press.run({ doing: "Rolling", files: files.peek() }, async (ask) => {
      if (!isWanted) return;
      const rolled = (await ask({ ask: "roll", text: text.peek(), job: job.index, seed, afresh: job.isDrawnOn })).value
        .text;
      const picture = { width: side, height: side, shows: "page" } as const;
      sheet.value = asSheet(await ask({ ask: "sketch", text: rolled, seed, job: job.name, picture }));
    });
    drawn.catch(report);
    return () => {
      isWanted = false;
    };
  }, []);
  return (
    <button type="button" aria-busy={!sheet.value} onClick={choose}>
      <Pixels pixels={sheet.value?.pixels} />
      <span>Seed {seed}</span>
    </button>
  );
}

export function Die({
  job,
  seed,
  disabled,
}: {
  job: JobOutline;
  seed: string | undefined;
  disabled: boolean;
}): JSX.Element {
  const [earlier, six] = [useSignal<string[]>([]), useSignal<string[] | null>(null)];
  /** The seed that waits for the user's word on what they have drawn. */
  const asked = useSignal<string | null>(null);
  const rollNow = (next: string, afresh: boolean): void => {
    // What was drawn comes back by Undo alone.
    earlier.value = afresh ? [] : seed ? [...earlier.value, seed] : earlier.value;
    asked.value = null;
    roll(job.index, next, afresh).catch(report);
  };
  const take = (next?: string) => (): void => {
    six.value = null;
    if (job.isDrawnOn) asked.value = next ?? newSeed();
    else rollNow(next ?? newSeed(), false);
  };
  const keep = (): void => {
    asked.value = null;
  };
  const goBack = (): void => {
    roll(job.index, earlier.value.at(-1)).catch(report);
    earlier.value = earlier.value.slice(0, -1);
  };
  const lay = (seeds: () => string[] | null) => (): void => {
    six.value = seeds();
  };
  return (
    <div class="die">
      <Button label="Roll again" icon="die" class="roll" disabled={disabled} onClick={take()} />
      <Button label="Choose from six" icon="six" disabled={disabled} onClick={lay(sixSeeds)} />
      {earlier.value.length > 0 && <Button label="Last roll" icon="previous" disabled={disabled} onClick={goBack} />}
      {asked.value && (
        <Dialog title="Roll a new map under your changes?" onClose={keep}>
          <p>What you have drawn or noted was made for this map, and may not fit another. Undo brings this one back.</p>
          <div class="formats">
            <Button
              label="Roll afresh, without my changes"
              icon="die"
              onClick={() => rollNow(`${asked.value}`, true)}
            />
            <Button label="Roll under my changes" icon="die" onClick={() => rollNow(`${asked.value}`, false)} />
            <Button label="Keep this map" icon="close" onClick={keep} />
          </div>
        </Dialog>
      )}
      {six.value && (
        <Dialog title="Choose from six" class="large" onClose={lay(() => null)}>
          <div class="six">
            {six.value.map((one) => (
              <Candidate key={one} job={job} seed={one} choose={take(one)} />
            ))}
          </div>
          <Button label="Six more" icon="die" onClick={lay(sixSeeds)} />
        </Dialog>
      )}
    </div>
  );
}
