const UNITS = [
  ['year', 31_557_600],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** To two figures, in the largest unit of which there are at least two. */
export function durationText(seconds: number, locale: string): string {
  const [unit, length] = UNITS.find(([, own]) => seconds >= 2 * own) ?? ['second', 1];
  const notation = seconds / length > 1e9 ? 'scientific' : 'standard';
  return (seconds / length).toLocaleString(locale, {
    style: 'unit',
    unit,
    unitDisplay: 'long',
    maximumSignificantDigits: 2,
    notation,
  });
}
