import { kindOf } from '../../kinds';
import { CATALOGUES, type Language } from '../../messages';
import { REGION_TOOLS, type Editing, type Tool } from '../../model/board-protocol';
import { rowLengths, type Symmetry } from '../../model/problem';
import { RULE_MODULES } from '../../rules';
import type { RuleModule } from '../../rules/rule';
import { helpFor } from '../../rules/words';
import { LARGEST_SIZE, SMALLEST_SIZE } from '../../syntax/lines/tokens';
import type { Puzzle, ReadyPuzzle } from '../../syntax/tree';

/** A puzzle whose board could be read whole, though something else in it may be wrong. */
export function editableOf(puzzle: Puzzle): ReadyPuzzle | undefined {
  const { problem, grid } = puzzle;
  const cells = grid?.locateCells().filter(Boolean).length ?? problem?.givens.length;
  return problem && cells === problem.givens.length ? { ...puzzle, problem } : undefined;
}

const takesValue = ({ line }: RuleModule): boolean => /^\d/.test(line?.example ?? '');

export function editingOf(
  puzzle: ReadyPuzzle,
  symmetry: Symmetry | null,
  language: Language,
): Editing {
  const { problem, alphabet, ruleTexts } = puzzle;
  const { editing: words, instructions } = CATALOGUES[language];
  const kind = kindOf(problem);
  const modules = RULE_MODULES.filter((module) => (module.kind ?? 'sudoku') === problem.kind);
  const nameOf = ({ name }: RuleModule): string => instructions.rules[name][0];
  const ruleTools = modules
    .filter(({ line }) => line)
    .map((module): Tool => ({
      name: module.name,
      label: words.toolLabel({ key: module.name, name: nameOf(module) }),
      help: helpFor(module, language),
      asks: takesValue(module) ? words.askValue(module.name) : null,
    }));
  const hasRegions =
    (problem.kind === 'sudoku' || problem.kind === 'queens') &&
    problem.size.rows >= SMALLEST_SIZE &&
    problem.size.rows <= LARGEST_SIZE;
  const regionTools = hasRegions
    ? REGION_TOOLS.map((name): Tool => ({ name, ...words.regionTools[name], asks: null }))
    : [];
  return {
    alphabet,
    givens: [...problem.givens],
    rows: rowLengths(problem),
    rules: ruleTexts.map(({ text }, index) => ({
      text,
      cells: problem.rules?.[index].cells ?? [],
    })),
    tools: [...ruleTools, ...regionTools],
    boardRules: modules
      .filter(({ line }) => !line)
      .map((module) => ({
        name: module.name,
        label: nameOf(module),
        isOn: Boolean(problem.rules?.some(({ name }) => name === module.name)),
      })),
    symmetries: kind.symmetries({ ...problem, givens: problem.givens.map(() => 0) }),
    orbits: symmetry ? kind.orbits(problem, symmetry).filter(({ length }) => length > 1) : [],
  };
}
