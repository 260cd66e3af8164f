import type { editor as english } from '../en/editor';

export const editor: typeof english = {
  keys: {
    puzzle: '問題を始め、タイトルを付けます。',
    title: 'タイトル。最初の問題より上に書くと、問題集の名前になります。',
    author: '問題の作者。',
    note: '自由なメモ。エクスポートにも含まれます。',
    kind: 'パズルの種類。',
    size: '行の数（4〜25）。省略すると盤面から読み取ります。',
    box: 'ブロックの縦と横。例：2x3',
    digits: '大きな盤面で使う記号。例：0-F、A-P',
    solution: '意図した解答。一致しなければエラーになります。',
    expect: 'カンマ区切りの条件。満たさなければエラーになります。',
  },
  beginnerGrade: '初心者向け難易度',
  beyondBasics: 'CRBE 法と残り一マスの規則だけでは解けません',
  notGraded: '難易度が付くのは唯一解の問題だけです。',
  given: (digit) => `ヒント ${digit}`,
  candidates: (digits) => (digits ? `候補 ${digits}` : '候補なし'),
  solutionDigit: (digit) => `解 ${digit}`,
  moreProblems: (count) =>
    `ほかの ${count.toLocaleString('ja')} 問の指摘は省略しています。その位置までスクロールすると表示されます。`,

  openBoard: '盤面を表示',
  boardTitle: 'ナンプレの盤面',
  showSolution: '解答を表示',
  noPuzzle: '問題の中にカーソルを置くと、盤面を表示します。',
  noFile: '先に .sudoku ファイルを開いてください。',

  exportFormat: '難易度付き問題集の形式',
  exporting: '難易度を判定中',
  exportProgress: (done, total) => `${done.toLocaleString('ja')} / ${total.toLocaleString('ja')}`,
  exportBlocked: (count) => `${count} 問をエクスポートできないため、何も書き出していません。`,
  exportMore: (count) => `ほか ${count.toLocaleString('ja')} 問`,
  exportWithout: '残りをエクスポート',
  showFirst: '最初の問題へ移動',
  exported: (count, file) => `${count} 問を ${file} にエクスポートしました。`,
  exportFailed: (cause) => `エクスポートに失敗しました：${cause}`,
  nothingToExport: 'このファイルにはエクスポートできる問題がありません。',
  openFile: '開く',
};
