import { durationText } from '../duration';
import type { studies as english } from '../en/studies';

export const studies: typeof english = {
  help: {
    n: '盤面の一辺',
    queensMethod: '数え方',
    list: 'brute ではすべての配置を、ほかでは解を「番号: 数字」の形で出力する',
    at: 'brute が K 番目に調べる配置を表示する',
    fundamental: '回転と鏡映で重なるものを除いた数も求める',
    shard: '全体の I/N の部分だけを行う',
    force: '時間がかかっても実行する',
    json: 'JSON で出力する',
    rows: '盤面の行の数',
    columns: '盤面の列の数（既定：行と同じ）',
    dominateMethod: '求め方',
    lp: '整数計画をこのファイルにも書き出す。- ならそれだけを出力する',
    noSymmetry: '整数計画に対称性の除去を入れない',
    go: '囲碁の局面を SGF で出力する',
    table: '盤面の半分について、論文の x、y、z の表も出力する',
    timeout: 'この秒数を過ぎたら上下界だけを答える',
    starList: 'ヒント 9 個の問題を、同型を除いてすべて出力する',
  },
  queensCount: ({ n, solutions, fundamental, placements }) =>
    `N = ${n}：${placements === undefined ? '' : `配置 ${placements} 通りのうち`}解は ${solutions} 個` +
    (fundamental === undefined ? '' : `（回転と鏡映を除くと ${fundamental} 個）`),
  attack: (first, second) => `${first} と ${second} が互いに利いています。`,
  noAttack: '利き合うクイーンはありません。これは解です。',
  noSuchPlacement: (last) => `配置の番号は 1 から ${last} までです。`,
  shardedList: '解の一覧は、各部分の最初の番号が分からないため分割できません。',
  wouldTake: (seconds) => `約 ${durationText(seconds, 'ja')}かかります。`,
  useForce: 'それでも実行するには --force を付けてください。',
  startAnyway: '実行する',
  listCut: '… 一覧の全体はコマンドラインで出力できます。',

  dominationTitle: ({ rows, columns, size, strings }) =>
    `${rows}x${columns}：${size} 点、囲碁の連 ${strings} 個`,
  dominationProof: ({ proved, method, size, atLeast }) =>
    proved
      ? `方法「${method}」で最小であることを証明しました。`
      : `方法「${method}」の結果です。最小とは証明していません。γ は ${atLeast}〜${size} です。`,
  smallestSets: (count) => `最小の集合は ${count} 個あります。`,
  stoppedBy: {
    time: '証明が終わる前に時間切れになりました。',
    memory: '証明には上限の 512 MB を超えるメモリが必要です。',
  },
  tooLargeForSgf: (side) => `SGF で表せる盤面は縦横 ${side} 路までです。`,
  noHalfTable: '表を作れるのは、幅が 2 から 24 程度までの盤面です。',
  halfTable: '半分の盤面の最終行に y 点、その外の行に z 点あるときの、半分の中の最少の点数 x：',

  starProof: (proof) => [
    `常に同じ数字になるマス：${proof.equalPairs.map((pair) => pair.join('=')).join('、')}`,
    `どちらかにヒントが必要な双子のマス：${proof.twins.map((pair) => pair.join('/')).join('、')}`,
    `一つのブロックを固定した完成盤面：${proof.grids} 個`,
    'ヒントが 7 個以下では使われない数字が二つあり、それらを入れ替えられます。',
    `ヒント 8 個：${proof.eightClueCases} 通りのうち唯一解は ${proof.eightCluePuzzles} 個`,
    `ヒント 9 個：回転、数字の付け替え、双子の入れ替えを除いて ${proof.nineClueClasses} 問`,
    `最少のヒント数：${proof.minimum ?? '10 以上'}`,
  ],
  starExample: 'ヒント 9 個',

  askQueens: 'N（1〜32）に続けて、必要なら brute、backtrack、bitboard、fundamental、list、at K',
  askBoard:
    '行と列の数（100 まで）に続けて、必要なら auto、construct、dp、ip、halves、go（52 まで）、lp、table、no-symmetry-breaking',
  countingQueens: 'クイーンの解を数えています',
  dominating: '最小支配集合を求めています',
  provingStar: '星型の最少ヒント数を証明しています',
  failed: (cause) => `求められませんでした：${cause}`,
};
