import type { TrueCandidates } from '../../model/analysis';
import { digitsOf, maskOf } from '../../model/masks';
import type { InkRole, Point, SceneShape } from '../../model/scene';
import type { Candidate } from '../../model/step';

/** Small digits, each at its own place in its cell. */
export class PencilMarks {
  /** Of a circle round one. */
  readonly radius: number;

  private readonly across: number;
  private readonly pitch: number;
  private readonly drop: number;

  /** Among cages they keep clear of the outlines and the sums. */
  constructor(
    private readonly alphabet: readonly string[],
    private readonly cornerOf: (cell: number) => Point,
    isCaged: boolean,
  ) {
    this.across = Math.ceil(Math.sqrt(alphabet.length));
    this.pitch = (isCaged ? 0.66 : 0.9) / this.across;
    this.drop = isCaged ? 0.08 : 0;
    this.radius = 0.48 * this.pitch;
  }

  centreOf({ cell, digit }: Candidate): Point {
    const { across, pitch } = this;
    const [x, y] = this.cornerOf(cell);
    const down = Math.ceil(this.alphabet.length / across);
    const [column, row] = [(digit - 1) % across, Math.floor((digit - 1) / across)];
    return [
      x + 0.5 + (column - (across - 1) / 2) * pitch,
      y + 0.5 + this.drop + (row - (down - 1) / 2) * pitch,
    ];
  }

  mark(candidate: Candidate, circle?: InkRole, ink: InkRole = 'candidate'): SceneShape[] {
    const { cell, digit } = candidate;
    const centre = this.centreOf(candidate);
    return [
      ...(circle ? [{ type: 'disc', role: circle, centre, radius: this.radius } as const] : []),
      {
        type: 'text',
        role: ink,
        cell,
        centre,
        height: 0.82 * this.pitch,
        text: this.alphabet[digit - 1],
      },
    ];
  }

  trueCandidates({ possible, settling, undecided }: TrueCandidates): SceneShape[] {
    return [...possible.keys()].flatMap((cell) => [
      ...digitsOf(possible[cell]).flatMap((digit) =>
        this.mark({ cell, digit }, settling[cell] & maskOf(digit) ? 'placed' : undefined),
      ),
      ...digitsOf(undecided[cell]).flatMap((digit) =>
        this.mark({ cell, digit }, undefined, 'undecided'),
      ),
    ]);
  }
}
