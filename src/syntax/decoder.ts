export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'shift_jis';

/** Bytes that are not text in any encoding that a `.sudoku` file may have. */
export class UndecodableError extends Error {
  constructor(
    /** Counted from 1. */
    readonly line: number,
    readonly fault: 'nul' | 'encoding' | 'unbroken',
  ) {
    super(`Line ${line} cannot be decoded`);
  }
}

const MARKS: readonly (readonly [Encoding, readonly number[]])[] = [
  ['utf-8', [0xef, 0xbb, 0xbf]],
  ['utf-16le', [0xff, 0xfe]],
  ['utf-16be', [0xfe, 0xff]],
];

/** A line has to be held whole. Another tool's file may be all one line, so this is generous. */
const LONGEST_UNBROKEN = 50_000_000;

const UTF8 = new TextDecoder();

/**
 * Turns bytes into text piece by piece. A byte order mark decides the encoding; without one it is
 * UTF-8 if the first lines that are not ASCII are valid UTF-8, and otherwise Shift_JIS.
 */
export class StreamDecoder {
  encoding: Encoding = 'utf-8';
  hasByteOrderMark = false;

  private decoder: InstanceType<typeof TextDecoder> | undefined;
  private held: Uint8Array = new Uint8Array(0);
  private isAtStart = true;
  private line = 1;
  private column = 0;

  push(bytes: Uint8Array): string {
    return this.decode(bytes, true);
  }

  end(): string {
    return this.decode(new Uint8Array(0), false);
  }

  private decode(piece: Uint8Array, stream: boolean): string {
    let bytes = piece;
    if (!this.decoder) {
      if (this.held.length > 0) bytes = concat(this.held, piece);
      this.held = new Uint8Array(0);
      const text = UTF8.decode(bytes);
      if (text.length === bytes.length && !text.includes('\ufffd')) {
        this.isAtStart &&= bytes.length === 0;
        return this.count(text);
      }
      if (stream && !hasWholeLineOfNonAscii(bytes)) {
        this.held = bytes.slice();
        return '';
      }
      this.decoder = this.choose(bytes, stream);
    }
    try {
      return this.count(this.decoder.decode(bytes, { stream }));
    } catch (error) {
      if (error instanceof UndecodableError) throw error;
      // The piece may start inside a character, which is no fault of its own.
      const lenient = new TextDecoder(this.encoding).decode(bytes);
      this.count(lenient.slice(0, Math.max(lenient.indexOf('\ufffd', 3), 0)));
      throw new UndecodableError(this.line, 'encoding');
    }
  }

  private choose(bytes: Uint8Array, stream: boolean): InstanceType<typeof TextDecoder> {
    const marked = MARKS.find(([, mark]) => mark.every((byte, index) => bytes[index] === byte));
    this.hasByteOrderMark = this.isAtStart && marked !== undefined;
    if (marked && this.isAtStart) this.encoding = marked[0];
    else if (!isUtf8(bytes, stream)) this.encoding = 'shift_jis';
    return new TextDecoder(this.encoding, { fatal: true });
  }

  private count(text: string): string {
    const nul = text.indexOf('\0');
    const end = nul < 0 ? text.length : nul;
    for (let at = text.indexOf('\n'); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) {
      this.line++;
    }
    if (nul >= 0) throw new UndecodableError(this.line, 'nul');
    const lastBreak = text.lastIndexOf(text.includes('\n') ? '\n' : '\r');
    this.column = lastBreak < 0 ? this.column + text.length : text.length - lastBreak - 1;
    if (this.column > LONGEST_UNBROKEN) throw new UndecodableError(this.line, 'unbroken');
    return text;
  }
}

function concat(first: Uint8Array, second: Uint8Array): Uint8Array {
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
}

function hasWholeLineOfNonAscii(bytes: Uint8Array): boolean {
  const first = bytes.findIndex((byte) => byte >= 0x80);
  return bytes.includes(0x0a, first) || bytes.includes(0x0d, first);
}

function isUtf8(bytes: Uint8Array, stream: boolean): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream });
    return true;
  } catch {
    return false;
  }
}
