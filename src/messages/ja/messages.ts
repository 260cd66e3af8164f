import type { Symmetry } from '../../model/problem';
import type { MessageWords } from '../types';
import { editingMessages } from './editing';
import { recipeMessages } from './generating';
import { kindMessages } from './kinds';
import { publishingMessages } from './publishing';
import { ruleMessages } from './rules';
import { listed, terms } from './terms';

const FORMATS = {
  sdk: '.sdk ファイル',
  xml: 'XML ',
  json: 'JSON ',
  link: '問題へのリンク',
  'pencil-marks': '候補数字の盤面',
};

const PROSE = {
  title: 'タイトルとして読みました。コメントにするには行頭に「#」を付けてください。',
  note: 'メモとして読みました。コメントにするには行頭に「#」を付けてください。',
  header: '表の見出し行として読み飛ばしました。',
};

function keeping(symmetry: Symmetry | undefined): string {
  return symmetry ? `${terms.symmetries[symmetry]}を保って` : '';
}

function clues(cells: readonly string[], rules: readonly string[]): string {
  const givens = cells.length > 0 ? [`${listed(cells)} のヒント`] : [];
  return listed([...rules.map((rule) => `「${rule}」`), ...givens]);
}

export const messages: MessageWords = {
  ...ruleMessages,
  ...recipeMessages,
  ...editingMessages,
  ...publishingMessages,
  ...kindMessages,

  unknownKey: ({ name, nearest }) => `「${name}」というキーはありません。「${nearest}」ですか？`,
  unknownRule: ({ name, nearest }) => `「${name}」というルールはありません。「${nearest}」ですか？`,
  unknownAssertion: ({ name, nearest }) =>
    `「${name}」という条件はありません。「${nearest}」ですか？`,
  repeatedKey: ({ key }) => `「${key}」が二度指定されています。一つにしてください。`,
  firstUse: () => '最初の指定はここです。',
  keyNeedsPuzzle: ({ key }) =>
    `「${key}」は個々の問題のキーですが、ファイル全体のキーの位置にあります。上に「puzzle:」の行を置いてください。`,
  strayKey: ({ key }) =>
    `「${key}」が上下どちらの盤面のものか決められません。下の問題を「puzzle:」の行で始めてください。`,
  strayKeyBelow: () =>
    'この下の行が、この問題と次の問題のどちらのものか決められません。次の問題を「puzzle:」の行で始めてください。',
  badValue: ({ key, like }) => `「${key}: ${like}」のように書いてください。`,
  expectedOneOf: ({ choices }) => `${listed(choices)} のいずれかを指定してください。`,
  missingColon: ({ key }) =>
    `「${key}」の後にコロンが必要です。タイトルなら「puzzle:」で始めてください。`,
  ruleWithoutKey: () =>
    'キーのないルールのようです。「キー: 値」と書くか、コメントなら「#」を付けてください。',
  unexpectedText: () => '盤面の行、「キー: 値」、または「#」で始まるコメントを書いてください。',
  puzzleInComment: () => '「#」のため、この行の問題がコメントになります。「#」を消してください。',
  foreignFormat: ({ format }) =>
    `${FORMATS[format]}のようです。クイックフィックスで変換するか、別のファイルからインポートしてください。`,
  undecodable: () => '文字化けしています。Shift_JIS など、正しい文字コードで開き直してください。',
  tooManyRules: ({ most }) =>
    `ルールが多すぎます。1 問につき ${most.toLocaleString('ja')} 行までです。`,
  lineTooLong: ({ most }) => `この行は長すぎます。${most.toLocaleString('ja')} 文字までです。`,
  prose: ({ reading }) => PROSE[reading],

  notSquare: () => 'ナンプレの盤面は正方形です。「size: 9」のように数を一つ指定してください。',
  sizeRange: ({ least, most }) => `サイズは ${least} から ${most} までです。`,
  needsBox: ({ size }) =>
    `サイズ ${size} には標準のブロックの形がありません。縦×横が ${size} になる「box:」を指定してください。`,
  boxArea: ({ box, size }) => `${box} のブロックは、この盤面の ${size} 個の数字と合いません。`,
  alphabetLength: ({ found, size }) => `数字が ${found} 種類あります。${size} 種類必要です。`,
  otherAlphabet: ({ text, digits }) =>
    `「${text}」があるため、数字は ${digits} のようです。その場合は「digits: ${digits}」を追加してください。`,
  numbersFromZero: ({ size }) =>
    `0 が数字か空きマスか決められません。数は 1 から ${size} までとし、空きマスの記号は一種類にしてください。`,
  notADigit: ({ text, digits }) =>
    `「${text}」はマスとして読めません。${digits} の数字か、空きマスの「.」を書いてください。`,
  lineLength: ({ found, expected }) =>
    `この行は ${found} マスです。盤面全体には ${expected} マス必要です。`,
  rowLength: ({ found, expected }) => `この行は ${found} マスです。${expected} マス必要です。`,
  rowCount: ({ found, expected }) =>
    `この盤面は ${found} 行です。${expected} 行必要です。` +
    (found > expected * 1.5 ? '複数の盤面なら、間に空行を入れてください。' : ''),
  irregularBlank: () =>
    '上の空行が盤面を不規則に分けています。空行はブロックの境目か、すべての行の間にだけ置けます。',
  ambiguousEdge: () => 'この行は欄が一つ多く、先頭も末尾も空です。余分なほうを消してください。',
  sixteenLines: () =>
    '16x16 の盤面一つとも、4x4 の問題 16 問とも読めます。上に「size: 16」か「size: 4」を追加してください。',
  missingSolution: () => '解答を、続けて一行で書くか、下の行に盤面として書いてください。',
  solutionHasGap: () => '解答に空きマスは置けません。数字を書いてください。',

  unsupported: ({ names }) =>
    `未判定：このバージョンは${names.map((name) => `「${name}」`).join('')}のある問題を解けません。`,
  timedOut: ({ seconds }) => `未判定：${seconds} 秒で探索を打ち切りました。`,
  solverFailed: ({ failure }) => `未判定：ソルバーが停止しました（${failure}）。`,

  repeatedDigit: ({ digit, houses, others }) =>
    `${listed(houses.map(terms.house))}で ${digit} が重複しています（${listed(others)}）。`,
  givenAt: ({ digit, cell }) => `${cell} の ${digit}`,
  deadCell: ({ cell }) => `解なし：${cell} に入る数字がありません。`,
  noSolution: () => '解がありません。',
  conflict: ({ cells, rules, minimal }) =>
    `解なし：${clues(cells, rules)}が互いに矛盾しています。` +
    (minimal || cells.length + rules.length === 1
      ? ''
      : 'その一部だけで矛盾する可能性もあります。'),
  inConflict: ({ digit, cell }) => `${cell} の ${digit} は矛盾の一部です。`,
  severalSolutions: ({ count, cells, reasons }) =>
    [
      `複数解（${terms.solutions(count)}）。二つの解は ${listed(cells)} で異なります。`,
      ...reasons.map(({ ja }) => ja),
    ].join(''),
  ambiguousCell: ({ cell, digits }) => `${cell} には ${digits[0]} も ${digits[1]} も入ります。`,

  settlingGivens: ({ givens }) => `${listed(givens)} のどれか一つを加えると唯一解になります。`,
  unnecessaryGiven: ({ digit, cell }) => `${cell} の ${digit} がなくても唯一解のままです。`,

  solutionDiffers: ({ cell, stated, actual, count }) =>
    `正しい解では ${cell} は ${stated} ではなく ${actual} です。` +
    (count > 1 ? `全部で ${count} マス異なります。` : ''),
  solutionAgainstGiven: ({ cell, stated, given }) =>
    `この解答の ${cell} は ${stated} ですが、ヒントは ${given} です。`,
  solutionRepeats: ({ cell, digit, house }) =>
    `この解答は${terms.house(house)}で ${digit} が重複しています（${cell}）。`,
  expectedUnique: ({ verdict }) => `唯一解のはずですが、${terms.verdicts[verdict]}です。`,
  expectedMinimal: ({ cells, rules }) =>
    `極小のはずですが、${clues(cells, rules)}はどれを外しても唯一解のままです。`,
  expectedSolutions: ({ expected, count }) =>
    `「solutions ${expected}」のはずですが、${terms.solutions(count)}です。`,
  expectedClues: ({ expected, found }) =>
    `「clues ${expected}」のはずですが、${terms.givens(found)}です。`,
  expectedSymmetry: ({ expected, found }) =>
    `${terms.symmetries[expected]}のはずですが、ヒントの配置は${listed(found.map((one) => terms.symmetries[one])) || terms.noSymmetry}です。`,
  expectedGrade: ({ expected, found }) =>
    `「${terms.grades[expected]}」のはずですが、「${terms.grades[found]}」（${found}）です。`,
  assertionUndecided: () => '制限時間内に確認できませんでした。',
  expectedRating: ({ expected, found }) =>
    `「se ${expected}」のはずですが、SE は ${terms.rating(found)} です。`,
  ratingUndecided: ({ least }) =>
    `SE ${least.toFixed(1)} まで解いたところで止まったため、確認できませんでした。`,

  changeTo: ({ text }) => `「${text}」に変更`,
  addLine: ({ line }) => `「${line}」を追加`,
  addGivens: ({ symmetry }) => `${keeping(symmetry)}ヒントを足し、唯一解にする`,
  removeGiven: ({ digit, cell }) => `${cell} の ${digit} を消す`,
  addGiven: ({ digit, cell }) => `${cell} に ${digit} を置いて唯一解にする`,
  removeRedundant: ({ symmetry }) => `${keeping(symmetry)}余分なヒントを消す`,
  insertSolution: () => '解答を挿入',
  correctSolution: () => '解答を修正',
  alreadyMinimal: () => 'その方法で消せるヒントはありません。唯一解でなくなります。',
  fixUndecided: () => '制限時間内に修正を求められませんでした。',

  notExported: ({ title, verdict }) =>
    `${title === null ? 'この問題' : `「${title}」`}は唯一解と確認できません（${terms.verdicts[verdict]}）。`,
};
