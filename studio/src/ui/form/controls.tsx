/** The plain controls. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { titleOf } from "../../engine/catalogue";
import type { Form, Value } from "../../engine/messages";
import { Button, FileButton } from "../parts";
import { asList, type Field, isRecord, shownText } from "./field";
import { Sample } from "./Sample";

/** So many names lie side by side, and more go into a menu. */
const MOST_SIDE_BY_SIDE = 3;
const OTHER = "\n";

function described({ id, isWrong }: Field): Record<string, string | boolean> {
  return { id, "aria-describedby": `${id}-said`, "aria-invalid": isWrong ?? false };
}

interface BoxProps {
  field: Field;
  shown?: string;
  hint?: string;
  /** What is typed is YAML, not one plain value. */
  isYaml?: boolean;
  isNumber?: boolean;
}

/** It shows what is being typed, whatever has become of that so far. */
export function Box({ field, shown, hint, isYaml, isNumber }: BoxProps): JSX.Element {
  const draft = useSignal<string | null>(null);
  const send = (typed: string): void =>
    field.change(typed.trim() ? { [isYaml ? "yaml" : "value"]: typed.trim() } : {}, true);
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    draft.value = currentTarget.value;
    send(currentTarget.value);
  };
  const onBlur = (): void => {
    // What is wrong stays, to be mended.
    if (!field.isWrong) draft.value = null;
  };
  const usual = typeof field.spec.usual === "string" ? field.spec.usual : "";
  return (
    <input
      {...described(field)}
      type="text"
      inputMode={isNumber ? "decimal" : "text"}
      autocomplete="off"
      value={draft.value ?? shown ?? shownText(field)}
      placeholder={hint ?? field.spec.rule?.replace(/`/g, "") ?? usual}
      onInput={onInput}
      onBlur={onBlur}
    />
  );
}

const YES = /^(true|yes|y|on|1)$/i;

export function YesOrNo({ field }: { field: Field }): JSX.Element {
  const given = shownText(field);
  return (
    <select
      {...described(field)}
      value={given && `${YES.test(given)}`}
      onChange={(event) => field.change({ value: event.currentTarget.value || undefined })}
    >
      <option value="">Automatic</option>
      <option value="true">Yes</option>
      <option value="false">No</option>
    </select>
  );
}

export function Switch({ field }: { field: Field }): JSX.Element {
  const isOn = YES.test(shownText(field));
  return (
    <input
      {...described(field)}
      type="checkbox"
      role="switch"
      aria-checked={isOn}
      checked={isOn}
      onChange={(event) => field.change({ value: `${event.currentTarget.checked}` })}
    />
  );
}

export function Slider({ field, form }: { field: Field; form: Extract<Form, { type: "number" }> }): JSX.Element {
  const usual = Number(field.spec.usual ?? Number.NaN);
  // The box takes what lies beyond.
  const most = form.most <= 20 ? form.most : Math.min(form.most, Math.max(8, 4 * (usual || 6)));
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
    field.change({ value: currentTarget.value }, true);
  const step = form.isWhole ? 1 : most > 2 ? 0.5 : 0.05;
  return (
    <div class="slider">
      {shownText(field) && (
        <input
          type="range"
          aria-label={`${field.spec.label} slider`}
          min={Math.ceil(form.least / step) * step}
          max={most}
          step={step}
          value={shownText(field)}
          onInput={onInput}
        />
      )}
      <Box field={field} isNumber />
    </div>
  );
}

/** `hint` tells what else may be typed, if anything may. */
export function Choice({
  field,
  names,
  hint,
}: {
  field: Field;
  names: string[];
  hint?: string | undefined;
}): JSX.Element {
  const [wantsOther, chosen, { id, spec, picturedIn }] = [useSignal(false), shownText(field), field];
  const known = names.find((name) => name === chosen.toLowerCase());
  if (picturedIn || (!hint && spec.usual && names.length <= MOST_SIDE_BY_SIDE)) {
    return (
      <div id={id} role="radiogroup" aria-labelledby={`${id}-label`} class={picturedIn ? "pictures" : "segments"}>
        {names.map((name) => (
          <label key={name}>
            <input type="radio" name={id} checked={name === known} onChange={() => field.change({ value: name })} />
            {picturedIn && (
              <Sample
                kind={picturedIn}
                name={spec.name}
                value={name}
                size={[80, 58]}
                shows={spec.name === "shape" ? "piece" : { detail: 0.8 }}
              />
            )}
            <span>{titleOf(name)}</span>
          </label>
        ))}
      </div>
    );
  }
  const isOther = wantsOther.value || (!known && chosen !== "");
  const onChange = ({ currentTarget: { value } }: { currentTarget: HTMLSelectElement }): void => {
    wantsOther.value = value === OTHER;
    if (value !== OTHER) field.change(value ? { value } : {});
  };
  const other = {
    ...field,
    id: `${id}-other`,
    change: ((...change) => {
      wantsOther.value = true;
      field.change(...change);
    }) satisfies Field["change"],
  };
  return (
    <div class="pair">
      <select {...described(field)} value={isOther ? OTHER : (known ?? "")} onChange={onChange}>
        {!spec.usual && <option value="">{spec.rule ? "Automatic" : "None"}</option>}
        {names.map((name) => (
          <option key={name} value={name}>
            {titleOf(name)}
          </option>
        ))}
        {(hint || isOther) && <option value={OTHER}>Another…</option>}
      </select>
      {isOther && (
        <label for={other.id}>
          <span class="unseen">Another {spec.label.toLowerCase()}</span>
          <Box field={other} shown={known ? "" : chosen} hint={hint ?? ""} />
        </label>
      )}
    </div>
  );
}

/** Any of these names, in the order in which they were chosen. */
export function Chips({ field, names }: { field: Field; names: string[] }): JSX.Element {
  const isOffered = (name: Value): boolean => !field.foreign?.includes(`${name}`);
  const listed = (value?: Value): Value[] => asList(value ?? asList(field.spec.usual).filter(isOffered));
  const toggle = (name: string) => (): void =>
    field.change((value) => {
      const others = listed(value).filter((item) => item !== name && names.includes(`${item}`));
      const next = listed(value).includes(name) ? others : [...others, name];
      return next.length > 0 ? { value: next } : {};
    });
  return (
    <fieldset id={field.id} aria-labelledby={`${field.id}-label`} class="chips">
      {names
        .filter((name) => listed(field.value).includes(name) || isOffered(name))
        .map((name) => (
          <label key={name}>
            <input type="checkbox" checked={listed(field.value).includes(name)} onChange={toggle(name)} />
            <span>{titleOf(name)}</span>
          </label>
        ))}
      {field.value === undefined && field.spec.rule && (
        <p class="help">Until you choose: {field.spec.rule.replace(/[[\]]/g, "")}.</p>
      )}
    </fieldset>
  );
}

/** A colour well takes only codes, and a canvas knows the names. */
function colourCode(colour: Value | undefined): string {
  const pen = Object.assign(document.createElement("canvas").getContext("2d") ?? {}, { fillStyle: "#ffffff" });
  pen.fillStyle = `${colour}`;
  return pen.fillStyle;
}

export function Swatch({ field }: { field: Field }): JSX.Element {
  const code = field.value ? colourCode(field.value) : "#ffffff";
  return (
    <input
      {...described(field)}
      type="color"
      value={code}
      onInput={(event) => field.change({ value: event.currentTarget.value }, true)}
    />
  );
}

export function Swatches({ field, names }: { field: Field; names: string[] }): JSX.Element {
  const own = isRecord(field.value) ? field.value : {};
  return (
    <fieldset id={field.id} aria-labelledby={`${field.id}-label`} class="swatches">
      {names.map((name) => (
        <label key={name}>
          <input
            type="color"
            value={own[name] ? colourCode(own[name]) : "#ffffff"}
            onInput={(event) => field.change({ within: [name], value: event.currentTarget.value }, true)}
          />
          {titleOf(name)}
        </label>
      ))}
    </fieldset>
  );
}

export function FileChoice({ field }: { field: Field }): JSX.Element {
  const names = asList(field.value).join(", ");
  return (
    <fieldset id={field.id} aria-labelledby={`${field.id}-label`} class="pair">
      <FileButton label={names || "Choose a file"} take={([file]) => field.giveFile(file)} />
      {names && <Button label={`Stop using ${names}`} icon="close" isBare onClick={() => field.change({})} />}
    </fieldset>
  );
}
