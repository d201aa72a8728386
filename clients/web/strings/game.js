import { strings } from '../lib/i18n.js';

export const t = strings({
  board: ['Board', '棋盘'],
  die: ['Die: {n}', '骰子 {n} 点'],
  won: ['Won', '胜'],
  draw: ['Draw', '和棋'],
  wins: ['{side} wins', '{side}胜'],
  unfinished: ['No result is recorded', '棋谱未记结果'],
  gamesWon: ['Games won', '已胜局数'],
  gameNumber: ['Game {n}', '第 {n} 局'],
  moves: ['Moves', '着法'],
  ply: ['Ply {n}', '第 {n} 手'],
  slider: ['Position in the game', '对局进度'],
  first: ['To the start (Home)', '回到开局（Home）'],
  back: ['One move back (←)', '上一手（←）'],
  forward: ['One move on (→)', '下一手（→）'],
  last: ['To the last move (End)', '跳到最后（End）'],
  autoplay: ['Play through (Space)', '自动播放（空格）'],
  flip: ['Turn the board (F)', '翻转棋盘（F）'],
  analyse: ['Analyse this position', '研究此局面'],
  previousGame: ['Previous game', '上一局'],
  nextGame: ['Next game', '下一局'],
  watchMatch: ['Follow the match', '跟随比赛直播'],
  copyLink: ['Link to this move', '这一手的链接'],
  copied: ['Copied', '已复制'],
  copyByHand: ['Copy this address', '请复制此地址'],
  program: ['{side} program', '{side}程序'],
  began: ['Began', '开始时间'],
  gameId: ['Game id', '对局编号'],
  about: ['Details', '对局信息'],
  timeUsed: ['Time used', '用时'],
  timeTotal: ['{total}; longest {most}', '共 {total}，最长 {most}'],
  note: ['After ply {n}: {what}', '第 {n} 手之后：{what}'],
  notes: ['{n} notes on the clocks', '{n} 条计时记录'],

  dice: ['Dice', '骰子'],
  checkDice: ['Check the dice', '验证骰子'],
  diceIntro: [
    'The server committed to a seed before the game. Your browser can compute every roll again from it.',
    '服务器在开局前已对随机种子作出承诺。你的浏览器可以据此重新算出每一次掷骰。',
  ],
  diceLater: [
    'The seed is published when the game ends. Come back then to check every roll.',
    '随机种子在对局结束后公开，届时即可验证每一次掷骰。',
  ],
  commitment: ['Commitment', '承诺值'],
  nonce: ['{side} nonce', '{side}随机数'],
  seed: ['Seed', '种子'],
  dicePass: ['The seed fits the commitment, and all {n} roll{s} follow from it.', '种子与承诺值相符，{n} 次掷骰全部吻合。'],
  diceLimit: [
    'This shows that the record is consistent. To be sure of fair dice, compare the commitment and your nonce ' +
      "with your bot's own log.",
    '这说明记录前后一致。要确认骰子公平，请再把承诺值和本方随机数与自己程序的日志核对。',
  ],
  diceFail: ['The dice do not check out.', '骰子验证未通过。'],
  wrongSeed: ['The seed does not fit the commitment.', '种子与承诺值不符。'],
  wrongDice: [
    '{n} wrong roll{s}. The first is at ply {ply}: the record has {recorded}, and the seed gives {due}.',
    '有 {n} 次掷骰不符。第一处在第 {ply} 手：记录为 {recorded}，按种子应为 {due}。',
  ],
  diceAdvice: ['Download the game as JSON, and show it to the organiser.', '请下载本局的 JSON，并向组织者反映。'],

  dropTitle: ['Drop a PGN or WTN file here', '把 PGN 或 WTN 棋谱拖到这里'],
  dropHint: [
    'Or on any page of this site. The server reads the file and checks its moves, and does not keep it.',
    '也可以拖到本站任何页面。服务器只读取并核对着法，不会保存文件。',
  ],
  chooseFile: ['Choose a file', '选择文件'],
  otherFile: ['Open another file', '打开其他棋谱'],
  fileRefused: ['{file} could not be read', '无法读取 {file}'],
  gameInFile: ['Game in this file', '文件中的对局'],
});

/** @type {(kind: any, values: Record<string, string>) => string} */
export const noteText = strings({
  refund: ['{time} given back to {side}, since the server was slow', '因服务器延迟，退还{side} {time}'],
  time_given: ['{time} given to {side} by a ruling', '裁判为{side}补时 {time}'],
  paused: ['clocks stopped', '停表'],
  resumed: ['clocks started again', '恢复计时'],
  restart: ['the server restarted', '服务器重启'],
});
