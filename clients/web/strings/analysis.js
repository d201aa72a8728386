import { strings } from '../lib/i18n.js';

export const t = strings({
  analysis: ['Analysis', '复盘分析'],
  ask: ['Analyse', '开始分析'],
  offer: ['The house engine can look for mistakes here. It decides nothing.', '内置引擎可以找出失误，分析不影响比赛结果。'],
  waiting: ['The house engine is at work…', '内置引擎正在分析…'],
  graph: ['{side}’s chance after each move', '每手之后{side}的胜率'],
  point: ['Ply {n}: {side} {chance}', '第 {n} 手：{side} {chance}'],
  luck: ['dice {luck}', '运气 {luck}'],
  loss: ['choices {loss}', '着法 {loss}'],
  units: ['In points of the chance to win.', '单位：胜率百分点。'],
  inaccuracy: ['Inaccuracy', '缓着'],
  mistake: ['Mistake', '错着'],
  blunder: ['Blunder', '败着'],
  fault: ['Move {n}, {move}: {loss}, better was {best}', '第 {n} 回合 {move}：{loss}，应走 {best}'],
  faults: ['{n} doubtful move{s}', '{n} 手可商榷'],
  adjusted: ['Without the luck of the dice: {a} – {b}', '扣除骰子运气后：{a} – {b}'],
  estimate: ['An estimate. The real score alone decides.', '仅为估计，胜负以实际比分为准。'],
  askLuck: ['How much was luck?', '运气占了多少？'],
});
