/** Bytes as text that can stand in a page: seven letters for six bytes, where base64 would take eight. */

/** The characters of ASCII that HTML, or a tool that changes line endings, would not leave alone. */
const UNSAFE = "\0\b\t\n\v\f\r\x1a\x1b\x7f<&";
const LETTERS = Uint8Array.from({ length: 128 }, (_, code) => code).filter(
  (code) => !UNSAFE.includes(String.fromCharCode(code)),
);

/** The last group is filled up with zeros, so the text starts with the number of bytes. */
export function pack(bytes: Uint8Array): string {
  const letters = new Uint8Array(7 * Math.ceil(bytes.length / 6));
  for (let group = 0; 6 * group < bytes.length; group++) {
    let number = 0;
    for (let place = 5; place >= 0; place--) number = number * 256 + (bytes[6 * group + place] ?? 0);
    for (let place = 6; place >= 0; place--) {
      letters[7 * group + place] = LETTERS[number % LETTERS.length] ?? 0;
      number = Math.floor(number / LETTERS.length);
    }
  }
  return `${bytes.length} ${new TextDecoder().decode(letters)}`;
}

export function unpack(text: string): Uint8Array<ArrayBuffer> {
  const values = new Uint8Array(128);
  for (const [value, code] of LETTERS.entries()) values[code] = value;
  const bytes = new Uint8Array(Number.parseInt(text, 10));
  for (let [from, to] = [text.indexOf(" ") + 1, 0]; to < bytes.length; to += 6) {
    let number = 0;
    for (const end = from + 7; from < end; from++)
      number = number * LETTERS.length + (values[text.charCodeAt(from)] ?? 0);
    const [low, high] = [number >>> 0, Math.floor(number / 2 ** 32)];
    for (let place = 0; place < 6; place++)
      bytes[to + place] = place < 4 ? low >>> (8 * place) : high >>> (8 * place - 32);
  }
  return bytes;
}
