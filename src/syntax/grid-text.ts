import type { Digits, Shape } from '../model/problem';

export interface GridStyle {
  readonly alphabet: string;
  readonly box: Shape;
  readonly usesNumbers: boolean;
}

export interface RowText {
  /** The line to draw above the row, where a band begins. */
  readonly border?: string;
  readonly text: string;
}

/** A grid in the canonical layout. */
export function drawRows(digits: Digits, { alphabet, box, usesNumbers }: GridStyle): RowText[] {
  const size = alphabet.length;
  const hasBoxes = box.rows > 1 && box.columns > 1;
  const symbolOf = (digit: number): string => {
    const symbol = digit === 0 ? '.' : usesNumbers ? String(digit) : alphabet[digit - 1];
    return symbol.padStart(usesNumbers ? 2 : 1);
  };

  return Array.from({ length: size }, (_, row) => {
    const symbols = [...digits.subarray(row * size, (row + 1) * size)].map(symbolOf);
    const text = symbols
      .map((symbol, column) =>
        hasBoxes && column > 0 && column % box.columns === 0 ? `| ${symbol}` : symbol,
      )
      .join(' ');
    const startsBand = hasBoxes && row > 0 && row % box.rows === 0;
    return startsBand
      ? { border: text.replace(/[^|]/g, '-').replaceAll('|', '+'), text }
      : { text };
  });
}

export function drawGrid(digits: Digits, style: GridStyle): string[] {
  return drawRows(digits, style).flatMap(({ border, text }) => (border ? [border, text] : [text]));
}
