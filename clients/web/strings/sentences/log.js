/* The details and reasons in the public log of rulings, and the causes of failed logins. ui/sentence.js has the
 * notation. */

/** @type {import('../../ui/sentence.js').Sentences} */
export const sentences = {
  // Why
  why_event_begins: '赛事开始',
  why_ladder_finished: '天梯赛结束',
  why_finish_time_came: '已到结束时间',
  why_round_begins: '下一轮开始',
  why_paused: '由管理员暂停',
  why_resumed: '由管理员恢复',
  why_result_open_again: '此前有一场比赛的结果须重新确定',
  why_match_no_longer_exists: '更正后，赛事中不再有这场比赛',
  why_same_teams: '对阵双方未变',
  why_team_has_earlier_match: '其中一队须先完成此前的比赛',
  why_token_issued: '已发放令牌',
  why_roster_imported: '已导入名单',
  why_practice_gives_way: '练习赛为比赛 {match} 让路',
  why_team_absent: '有一队未按时到场',
  why_both_absent: '双方均未按时到场',
  why_start_unplayable: '起始局面无法读取，或按本场设置已经终局',
  why_player_left: '棋手已离开',
  why_invitation_declined: '邀请已被拒绝',
  why_casual_play_off: '休闲对弈已关闭',
  why_contest_has_begun: '该队的正式比赛已经开始',
  why_nobody_moved: '长时间无人走棋',
  why_nobody_there: '无人在场',

  // Of a match
  detail_score: '比分由 {old_a}-{old_b} 改为 {a}-{b}',
  detail_taken_back: '第 {number} 局，自第 {ply} 步起：{moves}',
  detail_time_given: ['{time|duration}', '{time|duration}'],
  detail_attachment: '附件 {attachment}',

  // Of a team or an organiser
  detail_renamed: '由“{old_name}”改为“{name}”',
  detail_seed: ['seed {seed|optional}, from {old_seed|optional}', '种子号由“{old_seed|optional}”改为“{seed|optional}”'],
  detail_school: [
    'school “{school|optional}”, from “{old_school|optional}”',
    '学校由“{old_school|optional}”改为“{school|optional}”',
  ],
  detail_both: ['{first}; {second}', '{first}；{second}'],
  detail_organiser: '{name}',
  detail_allowance: ['{time|duration} a move for keying', '每步另给 {time|duration}用于录入'],

  // Of an event
  round: ['round {round}', '第 {round} 轮'],
  round_of_stage: ['round {round} of stage {stage}', '第 {stage} 阶段第 {round} 轮'],
  detail_left_out_of_ratings: '不再计入等级分',
  detail_results_kept: '保留此前成绩',
  detail_results_annulled: '此前成绩作废',
  detail_prize_shared: '成绩相同的队伍并列获奖',
  detail_stage_annulled: '第 {stage} 阶段成绩作废，更早的成绩保留',
  detail_ties: '前 {places} 名中的并列{outcome}',
  detail_ties_in_groups: '各组前 {places} 名中的并列{outcome}',
  detail_ties_of_finalists: '{ties}；其余队伍未进入最后阶段',
  ties_will_be_played_off: '（如有）将安排加赛',
  ties_are_played_off: '通过加赛决出',
  ties_need_no_match: '无须再赛',

  // A game that is lost by a crash
  bot_forgot_game: '程序重新登录时没有在 `games` 中列出本局，视为重新启动过；本场比赛规定程序崩溃即该局判负',
  bot_resigned_after_crash: '该方的程序已退出或失去响应，因此该方认输',
  bot_reported_crash: '该方报告其程序已退出或失去响应；本场比赛规定程序崩溃即该局判负',

  // Failed logins
  login_wrong_token: '令牌错误',
  login_other_teams_token: '使用了其他队伍的令牌',
  login_wrong_team_name: '队名错误',
  login_too_many_connections: '连接数过多',
  login_unknown_protocol: '协议版本不支持',
  login_unknown_rules: '程序声明的棋种本服务器都没有',
  login_reserved_name: '使用了人类棋手专用的名称',
  detail_teams_placed: '手工指定了 {teams} 支队伍的分组',
  detail_round_starts: ['{round} starts at {date|date}', '{round}于 {date|date} 开始'],
  detail_round_has_no_start: '{round}不设开始时间',
  detail_finishes_at: ['finishes at {date|date}', '于 {date|date} 结束'],
  detail_no_finish_time: '不设结束时间',
  detail_first_table: '台号从 {table} 号排起',
  detail_table: '改到 {table} 号台',
  detail_tiers: '奖项：{tiers}；{trophies}',
  detail_no_tiers: '不设等级奖；{trophies}',
  one_trophy_for_a_school: '每校限得一座奖杯',
  trophies_to_the_first_three: '前三名得奖杯',
  detail_table_referee: '{name}，仅限录入赛事 {events} 的成绩',
  detail_announcement: '第 {announcement} 号公告',
  why_arranged: '组织者安排',
  why_result_entered: '现场比赛的成绩',
  why_record_attached: '现场比赛的棋谱',
  why_announcement_withdrawn: '不再适用',
};
