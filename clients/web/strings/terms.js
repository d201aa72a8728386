/* The API's own words: states, reasons, formats and so on. A game's words are in its folder under games/. */
import { strings } from '../lib/i18n.js';

/** @typedef {(key: string) => string} Term */

/** @param {Record<string, [string, string]>} table @returns {Term} */
const terms = (table) => strings(table);

export const stateName = terms({
  draft: ['Not started', '未开始'],
  waiting: ['Waiting', '等待中'],
  setup: ['Setting up', '布阵中'],
  playing: ['Live', '进行中'],
  running: ['Live', '进行中'],
  paused: ['Paused', '已暂停'],
  finished: ['Finished', '已结束'],
  cancelled: ['Cancelled', '已取消'],
  void: ['Void', '已作废'],
  withdrawn: ['Withdrawn', '已退赛'],
  disqualified: ['Disqualified', '取消资格'],
  provisional: ['Provisional', '暂定'],
  online: ['Online', '在线'],
  offline: ['Offline', '离线'],
});

export const reasonName = terms({
  timeout: ['Out of time', '超时'],
  illegal_move: ['Illegal move', '违规着法'],
  resigned: ['Resignation', '认输'],
  absent: ['Absent', '缺席'],
  crashed: ['Crash', '程序崩溃'],
  abandoned: ['Abandoned', '已放弃'],
  agreement: ['By agreement', '议和'],
  ruling: ['By ruling', '裁判判定'],
  gave_way: ['Gave way to a contest match', '为正式比赛让路'],
  restored: ['Restored from a backup', '从备份恢复'],
  forfeit: ['Forfeit', '弃权'],
  double_forfeit: ['Double forfeit', '双方弃权'],
  bye: ['Bye', '轮空'],
});

export const formatName = terms({
  round_robin: ['Round robin', '循环赛'],
  single_elimination: ['Single elimination', '单败淘汰赛'],
  double_elimination: ['Double elimination', '双败淘汰赛'],
  swiss: ['Swiss', '瑞士制'],
  groups: ['Groups and final', '小组赛加决赛'],
  ladder: ['Ladder', '天梯赛'],
  sprt: ['Sequential test', '序贯检验'],
});

export const tiebreakName = terms({
  head_to_head: ['Head to head', '相互战绩'],
  game_difference: ['Game difference', '净胜局'],
  wins: ['Wins', '胜场'],
  wins_played: ['Wins played', '实战胜场'],
  buchholz: ['Buchholz', '对手分'],
  buchholz_cut1: ['Buchholz cut 1', '去最低对手分'],
  sonneborn_berger: ['Sonneborn–Berger', '索伯分'],
  play_off: ['Play-off', '加赛'],
});

export const actionName = terms({
  award: ['Match awarded', '判定胜方'],
  result: ['Result entered', '录入比分'],
  forfeit: ['Forfeit', '判弃权'],
  double_forfeit: ['Double forfeit', '判双方弃权'],
  no_show: ['Forfeit for not showing up', '未到场判弃权'],
  hold: ['Held for the organiser', '暂停，待组织者处理'],
  start: ['Started', '开赛'],
  pause: ['Paused', '暂停'],
  resume: ['Resumed', '恢复'],
  release: ['Round released', '开始下一轮'],
  give_time: ['Time given', '补时'],
  take_back: ['Slip taken back', '撤回误操作'],
  void: ['Game voided', '对局作废'],
  reopen: ['Match reopened', '重开比赛'],
  cancel: ['Cancelled', '取消'],
  suspend: ['Suspended until an earlier result is known', '暂缓，待此前比赛的结果确定'],
  undo: ['Undone by a correction', '因更正而撤销'],
  withdraw: ['Team withdrawn', '退赛'],
  disqualify: ['Team disqualified', '取消资格'],
  enter: ['Team entered', '补报名'],
  reinstate: ['Team taken back', '恢复参赛'],
  play_off: ['Play-off ordered', '安排加赛'],
  draw: ['Draw entered', '录入抽签结果'],
  schedule: ['Start time set', '安排开始时间'],
  finish: ['Finished', '结束'],
  finish_time: ['Finish time set', '安排结束时间'],
  first_table: ['Tables numbered', '编排台号'],
  table: ['Table changed', '更换台号'],
  tiers: ['Prizes set', '设置奖项'],
  announce: ['Announcement', '发布公告'],
  withdraw_announcement: ['Announcement withdrawn', '撤下公告'],
  rename: ['Team renamed', '队伍更名'],
  import: ['Roster changed', '名单更新'],
  attach: ['Record attached', '附上棋谱'],
  add_organiser: ['Organiser added', '添加管理员'],
  revoke_organiser: ['Organiser removed', '吊销管理员'],
  new_token: ['New token issued', '重发令牌'],
  seat: ['Operator seated', '安排操作员入座'],
  unseat: ['Operator’s seat taken away', '撤销操作员席位'],
});
