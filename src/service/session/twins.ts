import type { PlacedBlock } from '../../syntax/document';

/** The puzzles of a document, by their forms, for telling which repeat an earlier one. */
export class Twins {
  private readonly formOf = new WeakMap<PlacedBlock, string>();
  private readonly groups = new Map<string, { members: Set<PlacedBlock>; first?: PlacedBlock }>();

  add(placed: PlacedBlock, form: string): void {
    if (this.formOf.get(placed) === form) return;
    this.formOf.set(placed, form);
    const group = this.groups.get(form) ?? { members: new Set(), first: placed };
    group.members.add(placed);
    if (group.first && placed.start < group.first.start) group.first = placed;
    this.groups.set(form, group);
  }

  remove(placed: PlacedBlock): void {
    const form = this.formOf.get(placed) ?? '';
    const group = this.groups.get(form);
    this.formOf.delete(placed);
    group?.members.delete(placed);
    if (group?.first === placed) group.first = undefined;
    if (group?.members.size === 0) this.groups.delete(form);
  }

  /** The first puzzle of the same form, unless that is this one. */
  originalOf(placed: PlacedBlock): PlacedBlock | undefined {
    const group = this.groups.get(this.formOf.get(placed) ?? '');
    if (!group) return undefined;
    group.first ??= [...group.members].reduce((first, next) =>
      next.start < first.start ? next : first,
    );
    return group.first === placed ? undefined : group.first;
  }
}
