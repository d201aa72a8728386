import { strings } from '../lib/i18n.js';

export const t = strings({
  ratings: ['Ratings', '等级分'],
  history: ['Every version', '各版本'],
  rank: ['Rank', '名次'],
  team: ['Team', '队伍'],
  agent: ['Version', '版本'],
  earlier: ['Earlier versions', '更早的版本'],
  elo: ['Elo', '等级分'],
  interval: ['95% interval', '95% 区间'],
  wins: ['Won', '胜'],
  draws: ['Drawn', '和'],
  losses: ['Lost', '负'],
  lost_on_time: ['Lost on time', '超时负'],
  lastPlayed: ['Last played', '最近对局'],
  ratingsHint: [
    'A team is rated by the version that played last. The mean of all versions is 0.',
    '每队的等级分和战绩取自最近出场的版本。所有版本的平均分为 0。',
  ],
  proved: ['Proved', '保守分'],
  provedHint: [
    'A team is ranked by what its best version has proved: the lower end of its interval. A version with fewer than ' +
      '{n} games is provisional, and a team that has only such versions ranks after the others.',
    '名次按各队最好版本的保守分（即区间下限）排列。不足 {n} 局的版本为暂定；只有暂定版本的队伍排在其他队伍之后。',
  ],
  finishesAt: ['The ladder finishes at {time}.', '天梯赛将于 {time} 结束。'],
  final: ['The ladder is finished, and these are its final standings.', '天梯赛已结束，以下为最终排名。'],
  ratingsFile: ['Ratings', '等级分表'],
  question: ['Is {a} stronger than {b}?', '{a} 是否强于 {b}？'],
  elo1: ['Passed: the lead is {elo1} Elo or more, rather than {elo0}.', '通过：领先幅度不低于 {elo1} 分，而非 {elo0} 分。'],
  elo0: ['Failed: the lead is {elo0} Elo or less, rather than {elo1}.', '未通过：领先幅度不高于 {elo0} 分，而非 {elo1} 分。'],
  undecided: ['No verdict yet between {elo0} and {elo1} Elo.', '领先 {elo0} 分还是 {elo1} 分，尚无结论。'],
  inconclusive: [
    'Ended with no verdict: there were too few games to choose between {elo0} and {elo1} Elo.',
    '已结束，未得出结论：对局太少，无法判断领先 {elo0} 分还是 {elo1} 分。',
  ],
  score: ['{wins} won, {draws} drawn, {losses} lost', '{wins} 胜 {draws} 和 {losses} 负'],
  luckRemoved: ['Without the luck of the dice, as the test counts', '扣除骰子运气后（检验以此为准）'],
  ratio: ['Log-likelihood ratio {llr}', '对数似然比 {llr}'],
  fails: ['Fails at {llr}', '降至 {llr} 为未通过'],
  passes: ['Passes at {llr}', '升至 {llr} 为通过'],
});
