/** Such as `★ (U+2605)`, since a character that a font lacks may not show in a message either. */
export function withCodePoint(character: string): string {
  return `${character} (U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')})`;
}
