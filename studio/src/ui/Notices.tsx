import type { JSX } from "preact";
import { clerk, press } from "../engine/engine";
import { notice } from "../state/notices";
import { Button, sentences, Words } from "./parts";

/** Long work with its progress, and the latest notice. */
export function Notices(): JSX.Element {
  const engine = [press, clerk].find(({ busy }) => busy.value);
  const [busy, shown] = [engine?.busy.value, notice.value];
  const dismiss = (): void => {
    notice.value = null;
  };
  return (
    <section class="notices" aria-label="Notices" aria-live="polite">
      {busy && (
        <div class="notice">
          <p>
            {busy.doing}… <progress key={busy.share === undefined} aria-label={busy.doing} value={busy.share} />
          </p>
          <Button label="Cancel" onClick={() => engine?.cancel()} />
        </div>
      )}
      {shown && (
        <div
          class={`notice ${shown.isWarning === false ? "error" : ""}`}
          role={shown.isWarning === false ? "alert" : "status"}
        >
          <p>
            <Words>{sentences(shown)}</Words>
          </p>
          {shown.action && <Button label={shown.action.label} onClick={() => [dismiss(), shown.action?.run()]} />}
          <Button label="Dismiss" icon="close" isBare onClick={dismiss} />
        </div>
      )}
    </section>
  );
}
