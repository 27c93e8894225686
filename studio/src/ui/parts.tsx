/** Small parts that several screens use. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { capitalised } from "../engine/catalogue";
import type { Notice } from "../state/notices";

const ICONS = {
  undo: "M8 5 3 10l5 5M3 10h11a6 5 0 0 1 0 10h-3",
  redo: "M16 5l5 5-5 5M21 10H10a6 5 0 0 0 0 10h3",
  die: "M12 2l8.7 5v10L12 22l-8.7-5V7zM12 7l5 9H7zM12 2v5M3.3 7 12 7l8.7 0L17 16l3.7 1M3.3 7 7 16l-3.7 1M7 16l5 6 5-6",
  six: "M3 5h4v6H3zM10 5h4v6h-4zM17 5h4v6h-4zM3 14h4v6H3zM10 14h4v6h-4zM17 14h4v6h-4z",
  print: "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  file: "M6 3h8l5 5v13H6zM14 3v5h5",
  link: "M10 14l4-4M8 11l-3 3a3.5 3.5 0 0 0 5 5l3-3M16 13l3-3a3.5 3.5 0 0 0-5-5l-3 3",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6 6 18",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  select: "M6 3l13 10-6 1-3 6z",
  terrain: "M20 4c-3 1-8 6-10 9l2 2c3-2 7-8 8-11zM9 15c-3 0-2 4-5 5 4 1 7 0 7-3",
  feature: "M7 21V10L5 8V4h3v2h2.5V4h3v2H16V4h3v4l-2 2v11zM10.5 21v-4h3v4",
  river: "M3 9c3-4 6 3 9 0s6-2 9-1M3 16c3-4 6 3 9 0s6-2 9-1",
  road: "M9 3 4 21M15 3l5 18M12 5v2M12 11v2M12 17v3",
  seen: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  room: "M4 5h16v14H4z",
  passage: "M3 5h13v9h5M3 10h8v9h10",
  door: "M2 12h5M17 12h5M7 9h10v6H7z",
  thing: "M4 11h16v8H4zM4 11c0-4 2-6 4-6h8c2 0 4 2 4 6M12 10v4",
  widen: "M11 13h9v7H4V5h7zM17 4v6M14 7h6",
  rock: "M4 5h16v14H4zM4 12l7-7M4 19 18 5M11 19l9-9",
  erase: "M9 20l-6-6L14 3l7 7-10 10h9M8 9l7 7",
  pick: "M4 20l1-4 9-9 3 3-9 9zM12 5l7 7M15 6l2-2a2 2 0 0 1 3 3l-2 2",
  pan: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
};

export const isIcon = (name: string): name is keyof typeof ICONS => Object.hasOwn(ICONS, name);

interface ButtonProps {
  label: string;
  icon?: keyof typeof ICONS;
  /** Its label is then only spoken, or shown on hover. */
  isBare?: boolean;
  class?: string;
  style?: string;
  disabled?: boolean;
  "aria-pressed"?: boolean;
  onClick(): void;
}

export function Button({ label, icon, isBare, ...rest }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      {...rest}
      class={`button ${isBare ? "bare" : ""} ${rest.class ?? ""}`}
      title={isBare ? label : undefined}
    >
      {icon && (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={ICONS[icon]} />
        </svg>
      )}
      <span class={isBare ? "unseen" : "words"}>{label}</span>
    </button>
  );
}

type FileButtonProps = Omit<ButtonProps, "onClick"> & { isMultiple?: boolean; take(files: [File, ...File[]]): void };

export function FileButton({ take, isMultiple = false, ...button }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const [first, ...more] = currentTarget.files ?? [];
    if (first) take([first, ...more]);
    currentTarget.value = "";
  };
  return (
    <>
      <Button icon="file" {...button} onClick={() => input.current?.click()} />
      <input ref={input} type="file" hidden multiple={isMultiple} onChange={onChange} />
    </>
  );
}

export function Dialog(props: {
  title: string;
  onClose(): void;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => void setTimeout(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  return (
    <dialog ref={dialog} class={props.class} aria-label={props.title} onClose={props.onClose}>
      <header>
        <h2>{props.title}</h2>
        <Button label="Close" icon="close" isBare onClick={props.onClose} />
      </header>
      {props.children}
    </dialog>
  );
}

/** The engine's words, which have names in backticks. */
export function Words({ children }: { children: string }): JSX.Element {
  return <>{children.split("`").map((part, index) => (index % 2 ? <b key={part}>{part}</b> : part))}</>;
}

/** A message and its way out, as sentences. */
export function sentences({ message, wayOut, place }: Notice): string {
  const sentence = (words: string): string =>
    (/^\S+\.\w+ /.test(words) ? words : capitalised(words)) + (/[?.]$/.test(words) ? "" : ".");
  const where =
    place && place.file !== "settings" && !message.startsWith(place.file) ? `${place.file}, line ${place.line}: ` : "";
  return `${where}${sentence(message)}${wayOut ? ` ${sentence(wayOut)}` : ""}`;
}

export function Pixels({
  pixels,
  ...rest
}: {
  pixels: ImageData | null | undefined;
  class?: string;
  style?: string;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current || !pixels) return;
    Object.assign(canvas.current, { width: pixels.width, height: pixels.height });
    canvas.current.getContext("2d")?.putImageData(pixels, 0, 0);
  }, [pixels]);
  return <canvas ref={canvas} {...rest} />;
}

export function Logo(): JSX.Element {
  return (
    <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
      <path d="M8.5 3h15L31 16l-7.5 13h-15L1 16z" />
      <path class="mark" d="M7.5 21.5l5-9.5 3.5 6 3-4 5.5 7.5z" />
    </svg>
  );
}
