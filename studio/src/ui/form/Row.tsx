/** One key: its label, the control that suits its form, and what the engine has to say of it. */

import type { JSX } from "preact";
import { choicesOf, itemsOf, keysIn, namesIn } from "../../engine/catalogue";
import type { Problem } from "../../engine/messages";
import { Button, sentences, Words } from "../parts";
import { Box, Chips, Choice, FileChoice, Slider, Swatch, Swatches, Switch, YesOrNo } from "./controls";
import { asList, type Field, isRecord, partOf } from "./field";
import { Wall } from "./Wall";

interface Props {
  field: Field;
  /** Its value on one line, for one that no control can show. */
  yaml?: string | undefined;
  problems?: Problem[];
  hasHelp?: boolean;
  mayReset?: boolean;
}

/** With whether it needs the whole width. */
function control(field: Field, yaml: string | undefined): [JSX.Element, "wide" | "narrow"] {
  const { value, spec } = field;
  const [forms, items] = [choicesOf(spec.form), itemsOf(spec.form)];
  const [first, names, isPlain] = [forms[0], namesIn(forms), value === undefined || typeof value === "string"];
  const isFlat = asList(value).every((item) => typeof item === "string");
  const usual = asList(spec.usual);
  if (field.picturedIn && keysIn(items).length > 0) return [<Wall field={field} keys={keysIn(items)} />, "wide"];
  if (first?.type === "colours" && (value === undefined || isRecord(value)))
    return [<Swatches field={field} names={first.names} />, "wide"];
  if (first?.type === "record" && value === undefined && !spec.rule) {
    return [<Switch field={{ ...field, change: () => field.change({ value: {} }) }} />, "narrow"];
  }
  if (first?.type === "record" && (value === undefined || isRecord(value))) {
    const rows = first.keys.map((key) => <Row key={key.name} field={partOf(field, key)} />);
    return [
      <fieldset id={field.id} aria-labelledby={`${field.id}-label`} class="parts">
        {rows}
      </fieldset>,
      "wide",
    ];
  }
  if (isFlat && [first, items[0]].some((form) => form?.type === "file"))
    return [<FileChoice field={field} />, "narrow"];
  if (isFlat && namesIn(items).length > 0 && new Set(usual).size === usual.length)
    return [<Chips field={field} names={namesIn(items)} />, "wide"];
  // A switch would have to show a default that only the engine knows.
  if (isPlain && first?.type === "flag" && field.spec.rule) return [<YesOrNo field={field} />, "narrow"];
  if (isPlain && first?.type === "flag") return [<Switch field={field} />, "narrow"];
  if (isPlain && first?.type === "colour") return [<Swatch field={field} />, "narrow"];
  if (isPlain && first?.type === "number") return [<Slider field={field} form={first} />, "narrow"];
  if (isPlain && names.length > 0) {
    const hint = forms.some((form) => form.type === "length")
      ? "1in or 25mm"
      : forms.some((form) => form.type === "text")
        ? "24in x 36in"
        : undefined;
    return [<Choice field={field} names={names} hint={hint} />, field.picturedIn ? "wide" : "narrow"];
  }
  if (isPlain && (first?.type === "text" || first?.type === "length")) return [<Box field={field} />, "narrow"];
  return [
    <Box
      field={field}
      shown={yaml ?? ""}
      hint={usual.length > 0 ? `[${usual.join(", ")}]` : (spec.rule ?? "")}
      isYaml
    />,
    "narrow",
  ];
}

export function Row({ field, yaml, problems = [], hasHelp, mayReset }: Props): JSX.Element {
  const { id, spec } = field;
  const [inner, width] = control({ ...field, isWrong: problems.some((problem) => !problem.isWarning) }, yaml);
  return (
    <div class={`row ${width}`} data-key={spec.name}>
      <label id={`${id}-label`} for={id} title={hasHelp ? undefined : spec.words.replace(/`/g, "")}>
        {spec.label}
      </label>
      {inner}
      <div id={`${id}-said`} class="said">
        {problems.map((problem) => (
          <p key={problem.message} class={problem.isWarning ? "problem warning" : "problem"}>
            <Words>{sentences(problem)}</Words>
          </p>
        ))}
        {hasHelp && (
          <p class="help">
            <Words>{spec.words}</Words>
          </p>
        )}
      </div>
      {mayReset && (hasHelp || problems.length > 0) && (
        <Button label={`Reset ${spec.label.toLowerCase()}`} class="quiet" onClick={() => field.change({})} />
      )}
    </div>
  );
}
