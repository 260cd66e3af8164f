import { CATALOGUES, languageOf } from '../src/messages';
import type { BoardState, Intent, ToBoard } from '../src/model/board-protocol';
import { sceneToSvg } from '../src/render/svg';
import { createButton, createToggle } from './controls';
import { append, fillList } from './elements';
import { appendWalk } from './walk';

declare function acquireVsCodeApi(): { postMessage(intent: Intent): void };

const host = acquireVsCodeApi();
const { editor: words, kinds } = CATALOGUES[languageOf(document.documentElement.lang)];

const title = append('h1', 'title');
const summary = append('p', 'summary');
const picture = append('div', 'board');
const solution = createToggle(words.showSolution, (value) =>
  host.postMessage({ type: 'show-solution', value }),
);
const steps = createToggle(words.showSteps, (value) =>
  host.postMessage({ type: 'show-steps', value }),
);
const go = createToggle(kinds.goView, (value) => host.postMessage({ type: 'show-go', value }));
append('div', 'toggles').append(solution.element, steps.element, go.element);
const pages = append('div', 'pages');
const turn = (by: number) => (): void => host.postMessage({ type: 'turn-page', by });
pages.append(
  createButton(kinds.previousSolution, turn(-1)),
  createButton(kinds.nextSolution, turn(1)),
);
const page = append('span', 'page', pages);
page.setAttribute('aria-live', 'polite');
const showWalk = appendWalk(words, (intent) => host.postMessage(intent));
const remarks = append('ul', 'remarks');
const legends = append('ul', 'legends');
summary.setAttribute('role', 'status');

let current: BoardState | null = null;
let drawn = '';

function show({ state, showSolution, asGo }: ToBoard): void {
  current = state;
  document.body.dataset.verdict = state?.verdict ?? 'absent';
  title.textContent = state?.title ?? '';
  summary.textContent = state?.summary ?? words.noPuzzle;
  const walk = state?.walk ?? null;
  document.body.classList.toggle('walking', walk !== null);
  solution.set({ checked: showSolution, enabled: Boolean(state?.hasSolution) && !walk?.count });
  steps.set({ checked: walk !== null, enabled: walk !== null || state?.verdict === 'unique' });
  showWalk(walk);
  go.set({ checked: asGo, enabled: true });
  document.body.dataset.kind = state?.kind;
  pages.hidden = !state?.page;
  page.textContent = state?.page ?? '';
  fillList(remarks, state?.remarks ?? []);
  fillList(legends, state?.legends ?? []);

  // Most messages only move the cursor.
  const svg = state?.scene ? sceneToSvg(state.scene) : '';
  if (svg !== drawn) picture.innerHTML = drawn = svg;
  picture.firstElementChild?.setAttribute('aria-label', state?.title ?? '');
  mark('cursor', '.cell', 'cell', state?.cursorCells ?? []);
  mark('active', '[data-rule]', 'rule', [state?.activeRule ?? []].flat());
  mark('guilty', '[data-rule]', 'rule', state?.guiltyRules ?? []);
}

function mark(name: string, selector: string, key: 'cell' | 'rule', ids: readonly number[]): void {
  picture.querySelectorAll<SVGElement>(selector).forEach((element) => {
    element.classList.toggle(name, ids.includes(Number(element.dataset[key])));
  });
}

picture.addEventListener('click', ({ target }) => {
  const cell = target instanceof SVGElement ? target.dataset.cell : undefined;
  if (!current || cell === undefined) return;
  const { version, index } = current;
  host.postMessage({ type: 'reveal-cell', version, index, cell: Number(cell) });
});
window.addEventListener('message', ({ data }: MessageEvent<ToBoard>) => show(data));
host.postMessage({ type: 'ready' });
