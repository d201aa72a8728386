/* What each act does, and whether it can be taken back, as its dialog says before it is confirmed. */
import { h } from '../lib/dom.js';
import { strings } from '../lib/i18n.js';

/** @typedef {Parameters<typeof does>[0]} Does */
/** @typedef {Parameters<typeof lasts>[0]} Lasts */
/** @typedef {[Does, Lasts]} Effect */

const does = strings({
  setTiers: [
    'The public prize list changes at once. No rank changes.',
    '公开的获奖名单随即更新，名次不变。',
  ],
  start: ['The first matches are called at once.', '立即开始第一批比赛。'],
  release: ['The matches of this round are called at once.', '立即开始本轮比赛。'],
  pauseEvent: ['All its matches stop, and so do their clocks. Bots stay connected.', '全部比赛暂停并停止计时，程序保持连接。'],
  resumeEvent: [
    'All its matches go on, including those that were paused one by one.',
    '全部比赛继续，单独暂停的比赛也会恢复。',
  ],
  enterDraft: ['The team joins the draw, which can change every pairing.', '该队加入抽签，所有对阵都可能改变。'],
  enterLate: [
    'A team that left comes back, and the matches that it forfeited stand until you reopen them. A Swiss also ' +
      'takes a new team, with no points, from the next round.',
    '已退赛或被取消资格的队伍恢复参赛，此前判弃权的比赛须逐场重开。瑞士制还可补报新队伍，从下一轮起以 0 分参赛。',
  ],
  enterLadder: ['The team is paired whenever it is online and free.', '该队在线且空闲时即参与配对。'],
  leaveDraft: ['The team leaves the draw, which can change every pairing.', '该队退出抽签，所有对阵都可能改变。'],
  leaveLadder: ['The team is paired no more, and its present match is cancelled.', '该队不再参与配对，未结束的比赛取消。'],
  enterFinishedLadder: [
    'The team and its games count again, which can change the final standings.',
    '该队及其对局重新计入，最终排名可能改变。',
  ],
  leaveFinishedLadder: [
    'The final standings show the team as disqualified, or leave it out if its results are annulled.',
    '最终排名中该队标为取消资格；若成绩作废，则不再列出。',
  ],
  withdraw: ['The team forfeits its remaining matches, and cannot advance.', '该队剩余比赛全部判弃权，且不能晋级。'],
  disqualify: [
    'The team is ranked last, forfeits its remaining matches, and cannot advance.',
    '该队名次列最后，剩余比赛全部判弃权，且不能晋级。',
  ],
  playOff: [
    'Teams that end level within these places of the last stage play each other to settle their ranks.',
    '最后阶段中，在这些名次内并列的队伍相互加赛，决出名次。',
  ],
  finishLadder: [
    'Its games in progress become void, no more are played, and its standings are final.',
    '进行中的对局作废，此后不再安排比赛，当前排名即为最终排名。',
  ],
  setFinishTime: [
    'At that time its games in progress become void, and its standings are final.',
    '到时进行中的对局作废，当时的排名即为最终排名。',
  ],
  cancelEvent: ['Its unfinished matches are cancelled. Results so far stay on record.', '未结束的比赛全部取消，已有赛果保留。'],

  pauseMatch: ['The match stops, and so do its clocks. Bots stay connected.', '本场暂停并停止计时，程序保持连接。'],
  resumeMatch: ['The match goes on from where it stopped.', '本场从暂停处继续。'],
  giveTime: ["The time is added to the team's clock, in the present game only.", '为该队增加用时，仅对当前对局有效。'],
  takeBack: [
    'The last moves are withdrawn. The clocks go back, and run unless the match is paused. The same dice come again.',
    '撤回最后几步，用时随之恢复；比赛未暂停时立即继续计时。骰子点数不变。',
  ],
  award: ['The match ends with this winner. A game in progress is void.', '本场结束，判该队获胜；进行中的对局作废。'],
  result: ['The match ends with this score. A game in progress is void.', '本场以此比分结束；进行中的对局作废。'],
  forfeit: [
    'The team that you choose loses the match, and gets no points. A game in progress is void.',
    '所选队伍本场判负，不得分；进行中的对局作废。',
  ],
  doubleForfeit: [
    'Both teams lose the match and get no points. In a knockout both are out.',
    '双方本场均判负，不得分；淘汰赛中双方均被淘汰。',
  ],
  void: ['The game no longer counts, and is played again if the match needs it.', '该局不再计入比分，如有需要则重下。'],
  reopen: [
    'The forfeit or ruling is taken back. The games that were played count again, and the match goes on ' +
      'if they leave it open.',
    '撤销弃权或裁判判定，恢复已下对局的比分；尚未分出胜负的，继续比赛。',
  ],
  attach: ['The file is published as evidence. It does not change the result.', '棋谱作为证据公开，不改变赛果。'],
  cancelMatch: ['The match ends with no result.', '本场取消，不计胜负。'],
  cancelAndCallAgain: [
    'Its games no longer count, and the event calls a new match between these teams, from the first game.',
    '本场已下对局不再计入，赛事将为双方另开一场，从第一局重赛。',
  ],
});

const lasts = strings({
  final: ['This is final.', '此操作不可撤销。'],
  drawIsFixed: ['This is final, and fixes the draw.', '此操作不可撤销，抽签结果随即确定。'],
  resume: ['It is not final: you can resume.', '可撤销：随时可以恢复。'],
  pause: ['It is not final: you can pause again.', '可撤销：随时可以再次暂停。'],
  withdraw: ['It is not final: you can withdraw the team.', '可撤销：之后可为该队办理退赛。'],
  disqualify: ['It is not final: you can disqualify the team.', '可撤销：之后可取消该队资格。'],
  enter: ['It is not final: you can enter the team again.', '可撤销：之后可重新补报该队。'],
  enterAndReopen: [
    'It is not final: you can enter the team again, and reopen each match that it forfeited.',
    '可撤销：之后可重新补报该队，并逐场重开判弃权的比赛。',
  ],
  keyAgain: ['It is not final: the operators can key the same moves again.', '可撤销：操作员可重新录入相同的着法。'],
  fewerPlaces: ['It is not final: you can choose fewer places later.', '可撤销：之后可减少加赛的名次。'],
  otherTime: ['It is not final: until then you can set another time.', '可更正：到时之前可重新设置。'],
  otherTiers: ['It is not final: you can set the prizes again.', '可更正：之后可重新设置奖项。'],
  anotherResult: ['It is not final: you can enter another result.', '可更正：之后可重新录入比分。'],
  reopen: [
    'It is not final: you can reopen the match, or enter another result.',
    '可撤销：之后可重开比赛，或重新录入比分。',
  ],
});

/** @param {Effect} effect */
export function effectNote([what, howLong]) {
  return h('div.act-effect', h('p', does(what)), h('p', h('b', lasts(howLong))));
}
