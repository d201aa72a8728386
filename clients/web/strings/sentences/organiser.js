/* The refusals that only an organiser can meet. ui/sentence.js has the notation. */
import { sentences as ofRosters } from './roster.js';

/** @type {import('../../ui/sentence.js').Sentences} */
export const sentences = {
  ...ofRosters,

  // Signing in
  token_wrong: [
    'That is not an organiser’s token, or it has been revoked. Sign in with one that is valid.',
    '这不是管理员令牌，或令牌已被吊销。请用有效的令牌登录。',
  ],
  token_missing: ['Sign in with an organiser’s token.', '请用管理员令牌登录。'],
  organisers_only: [
    'That is not an organiser’s token, but a team’s. Sign in with an organiser’s.',
    '这不是管理员令牌，而是参赛队的令牌。请用管理员令牌登录。',
  ],
  no_answer: [
    'The server did not answer. Once it is back, see whether this took effect before you repeat it.',
    '服务器没有响应。恢复后请先确认操作是否已生效，再决定是否重试。',
  ],

  // The reason for a ruling
  why_missing: ['Give the reason, which goes in the public log', '请填写理由，理由将记入公开日志'],
  why_too_long: [
    'The reason is too long; keep it under {most} bytes, of which a Chinese character takes three',
    '理由太长，请缩短到 {most} 字节以内（一个汉字占 3 字节）',
  ],
  why_not_one_line: [
    'The reason holds a line break or a control character; write it as one line',
    '理由中含有换行或控制字符，请写成一行',
  ],
  why_not_utf8: ['The reason holds a character that cannot be stored; type it again', '理由中含有无法保存的字符，请重新输入'],

  // Teams and organisers
  a_schools_name: '学校名称',
  an_events_name: '赛事名称',
  an_organisers_name: '管理员名称',
  team_name_taken: '已有名为“{team}”的队伍，各队不能重名',
  team_name_reserved: '“{team}”是服务器自带棋手的专用名称，请换一个队名',
  team_has_that_name: '该队已经叫“{name}”，请输入另一个名称',
  house_team_unchangeable: [
    '“{team}” is one of the server’s own players, and cannot be changed',
    '“{team}”是服务器自带的棋手，不能修改',
  ],
  guest_team_plays_no_match: [
    '“{team}” stands for the visitors in casual games, and plays no match; choose another team',
    '“{team}”代表休闲对弈的访客，不能参赛，请另选队伍',
  ],
  bot_online_at_seat: '该队的程序在线，会接走本队的对局，请先停止程序',
  nobody_seated: ['Nobody is seated for this team', '该队没有已入座的操作员'],
  referee_is_reserved: '日志中的 `referee` 指服务器自动作出的裁决，请换一个名称',
  organiser_has_token: '“{name}”已有令牌，请换一个名称，或先吊销原令牌',
  organiser_revoked_already: ['That token of “{name}” is revoked already', '“{name}”的这个令牌已被吊销'],

  // The settings of matches
  team_plays_itself: '一支队伍不能与自己比赛，请选择两支不同的队伍',
  no_such_opening_book: [
    'There is no opening book {book}; check its number, or leave it empty',
    '没有编号为 {book} 的开局库，请核对编号或留空',
  ],
  opening_book_of_other_rules: [
    'Opening book {book} is for {book_rules|word}; use one for {rules|word}',
    '{book} 号开局库属于{book_rules|word}，请改用{rules|word}的开局库',
  ],
  position_and_openings: '不能同时指定开始局面和开局库，请只保留一项',

  // A new event
  wrong_number_of_teams: '赛事需要 2 至 {most} 支队伍，现在选了 {teams} 支',
  too_many_teams_for_event: [
    'An event holds {most} teams and there are {teams}; choose some of them',
    '一项赛事最多 {most} 支队伍，现有 {teams} 支，请选择其中一部分',
  ],
  teams_not_a_list_of_names: ['An event holds {most} teams; choose fewer', '一项赛事最多 {most} 支队伍，请少选一些'],
  no_such_team_for_event: [
    'There is no team “{team}”; it may have been renamed, so choose the teams again',
    '没有名为“{team}”的队伍，该队可能已更名，请重新选择参赛队伍',
  ],
  team_listed_twice: ['“{team}” is chosen twice; choose each team once', '“{team}”被选了两次，每队只能选一次'],
  too_few_teams_for_groups: '第 {stage} 阶段只有 {teams} 支队伍，不够分成 {groups} 组，每组至少要有 2 支',
  too_many_matches: '这样共有 {matches} 场比赛，而一项赛事最多 {most} 场；请分组、改用瑞士制或减少轮数',
  rounds_force_rematch:
    '同组 {teams} 支队伍最多排 {most} 轮而不重复对阵，排 {rounds} 轮必定有队伍再次相遇；请减少轮数，或改用循环赛',
  rounds_leave_little_choice:
    '同组 {teams} 支队伍排 {rounds} 轮，已接近或等于单循环，一旦有队伍退赛，就可能无法避免重复对阵；建议减少轮数，或改用循环赛',
  too_many_to_look_ahead:
    '同组 {teams} 支队伍排 {rounds} 轮，可能出现重复对阵：超过 {most_teams} 支队伍时，编排不再预先考虑后续轮次；不超过 {most} 轮即可避免',
  format_only_first: [
    '{format|word} can only be the first stage; choose another format for stage {stage}',
    '{format|word}只能用于第一阶段，请为第 {stage} 阶段另选赛制',
  ],
  advance_from_last_stage: [
    'Nobody can advance from the last stage; leave the number who advance empty, or add a second stage',
    '最后一个阶段没有晋级，请不要填写晋级数，或增设第二阶段',
  ],
  advance_out_of_range: [
    'From 1 to {most} teams can advance from each group of stage {stage}, since its smallest group has {most}',
    '第 {stage} 阶段最小的小组有 {most} 支队伍，每组晋级数须为 1 至 {most}',
  ],
  option_of_other_format: [
    '{field|label} belongs to another format ({formats|word}); leave it at its default, or choose that format',
    '{field|label}只适用于{formats|word}，请保持默认，或改选该赛制',
  ],
  draw_options_need_random: [
    'The number for a draw, and seeds kept out of it, are for a random draw; choose one, or leave them empty',
    '抽签随机数和不参加抽签的种子数只用于随机抽签，请改选随机抽签，或将它们留空',
  ],
  points_form: [
    'The points for a win, a draw and a loss must be whole numbers from 0 to {most}, such as 2, 1 and 0',
    '胜、平、负的积分须为 0 至 {most} 的整数，例如 2、1、0',
  ],
  points_not_falling: [
    'The points for a win, a draw and a loss must be in falling order, such as 2, 1 and 0',
    '胜、平、负的积分须从高到低，例如 2、1、0',
  ],
  listed_twice: [
    '“{word|word}” is in {field|label} twice; choose each once',
    '{field|label}中的“{word|word}”重复了，每项只能选一次',
  ],
  kind_always_gives_way: [
    'A ladder or a test always gives way to other matches, so do not mark it as practice',
    '天梯赛和序贯检验总会为其他比赛让位，无须设为练习赛',
  ],
  test_plays_pairs: [
    'A sequential test plays pairs of games; leave the games in a match and the extra games at their defaults, ' +
      'and set the most games instead',
    '序贯检验按每两局一组进行，每场局数、下满全部局数和加赛局数请保持默认，改用最多局数来限制',
  ],
  test_needs_two_teams: [
    'A sequential test has 2 teams, not {teams}: the one to test, and its opponent',
    '序贯检验需要 2 支队伍（受检的队伍及其对手），现在选了 {teams} 支',
  ],
  test_is_unsound: '序贯检验需要两支队伍，且概率须在 0 与 1 之间',
  elo_bounds_unfit: [
    'The Elo lead that fails ({lower}) must be less than the one that passes ({upper}), ' +
      'and both within {most} of 0; try 0 and 20',
    '不通过的等级分差（{lower}）须小于通过的等级分差（{upper}），且绝对值都不超过 {most}，例如 0 和 20',
  ],
  error_rates_unfit: [
    'The risks of a wrong pass ({alpha}) and of a wrong fail ({beta}) must be above 0 and below 0.5; try 0.05',
    '误通过概率（{alpha}）和误否决概率（{beta}）须大于 0 且小于 0.5，例如 0.05',
  ],

  // Acts on an event
  event_in_wrong_state: [
    'The event’s state is now “{state|word}”, which does not allow this; look at the event again',
    '赛事现在的状态是“{state|word}”，不能进行此操作，请返回查看赛事',
  ],
  event_releases_itself: ['This event starts its rounds by itself', '此赛事的各轮自动开始，无须手动操作'],
  no_round_ready: '没有待开始的轮次，请等待决定下一轮对阵的比赛结束',
  other_round_is_next: '下一个待开始的是{round}。你要开始的那一轮可能已由其他管理员开始，请返回查看赛事',
  too_late_to_enter: '开赛后，只有不分组且还有轮次未编排的瑞士制可以补报队伍；否则请取消赛事后重新创建',
  too_many_entries: '一项赛事最多 {most} 支队伍，请另建赛事',
  entered_already: '“{team}”已在此赛事中',
  team_not_in_event: [
    '“{team}” is not in this event; choose one of its teams',
    '“{team}”没有参加此赛事，请选择参赛的队伍',
  ],
  team_left_already: '“{team}”已退出赛事；如要撤回，请重新补报该队',
  test_needs_both_teams: '序贯检验缺一队便无法进行，请改为取消赛事',
  no_play_offs_in_this_kind: '天梯赛和序贯检验没有加赛，请改为新建单场比赛',
  no_play_off_possible: [
    'No play-off can settle place {place}: {cause}; share the prize, or create a single match outside the event',
    '第 {place} 名无法通过加赛决出：{cause}。请并列颁奖，或在赛事之外新建单场比赛',
  ],
  teams_out_before_last_stage: [
    'its teams went out in stage {stage}, and only the last stage counts',
    '这些队伍止步于第 {stage} 阶段，而加赛只在最后阶段进行',
  ],
  play_offs_only_in_groups: ['ties are played off only inside a group', '只有同一小组内的并列才能加赛'],
  tie_too_wide_or_lasting: [
    'over {most_teams} teams are level, or {most_play_offs} play-offs have left them so',
    '并列的队伍超过 {most_teams} 支，或加赛 {most_play_offs} 次后仍然并列',
  ],

  // Rulings on a match
  match_is_over: [
    'Match {match} is over (“{state|word}”), so this cannot be done to it',
    '比赛 {match} {state|word}，不能进行此操作',
  ],
  match_has_no_game: '比赛 {match} 没有进行中的对局；{way_out}',
  void_it_instead: '如果该局已超时判负，请改为作废对局',
  name_the_game_to_void: '请选择要作废的已结束对局',
  cancelled_match_has_no_result: [
    'Match {match} is cancelled, and has no result to rule on',
    '比赛 {match} 已取消，没有可裁决的结果',
  ],
  bye_has_no_result: ['Match {match} is a bye, and has no result to rule on', '比赛 {match} 是轮空，没有可裁决的结果'],
  match_paused_already: '比赛 {match} 已经暂停，无须再操作',
  match_not_paused: '比赛 {match} 没有暂停，无须恢复',
  match_cancelled_already: ['Match {match} is cancelled already', '比赛 {match} 已经取消'],
  match_suspended: '比赛 {match} 已暂缓，请先确定此前比赛的结果',
  game_not_of_match: [
    'That game is not of match {match}; choose one of its games',
    '该局不属于比赛 {match}，请选择本场的对局',
  ],
  game_void_already: ['That game is void already', '该局已经作废'],
  match_not_decided_by_games: '比赛 {match} 的结果不是由对局决出的，请先重开比赛，再作废对局',
  match_has_no_table: '比赛 {match} 不由操作员录入，没有对局台。如有需要，请新建由操作员录入的赛事',
  take_back_needs_table: '比赛 {match} 不由操作员录入，只有操作员的误操作才能撤回。如需重下，请作废该局',
  no_slip_to_take_back: '比赛 {match} 没有可撤回的着法，已结束的对局不能撤回。请作废该局后重下，或直接录入本场比分',
  too_few_moves_to_take_back: '本局只走了 {count} 步，请减少撤回的步数',
  nothing_to_reopen: '比赛 {match} 没有可撤回的弃权或裁决；如要重下某一局，请作废该局',
  casual_game_stays_ended: '休闲对局结束后不能更改，请另开一局',
  team_not_in_match: '“{team}”没有参加比赛 {match}，请选择对阵双方之一',
  score_form: ['The games won by each team must be whole numbers, such as 4 and 2', '双方的胜局数须为整数，例如 4 和 2'],
  rules_have_no_draws: ['{rules|word} has no draws; leave them empty', '{rules|word}没有和棋，请不要填写和局数'],
  score_not_after_all_games: '本场须下满 {best_of} 局，不可能以 {a}-{b}（和 {draws} 局）结束，请填写全部下完后的比分',
  score_not_final: '本场最多 {best_of} 局，不可能以 {a}-{b}（和 {draws} 局）结束，请填写胜负已定时的比分',
  score_level_without_draws: [
    '{rules|word} has no draws and this match goes on until one team leads, so it cannot end {a}-{b}; give the score ' +
      'after its last game',
    '{rules|word}没有和棋，本场要下到一方领先为止，不可能以 {a}-{b} 结束，请填写最后一局下完后的比分',
  ],
  score_level_before_deciders:
    '本场 {best_of} 局战平后须加赛，最多加赛 {deciders} 局，不能以 {a}-{b}（和 {draws} 局）结束，请填写加赛分出胜负或全部下和后的比分',
  score_not_from_deciders:
    '{a}-{b}（和 {draws} 局）的局数过多：本场 {best_of} 局战平才加赛，最多加赛 {deciders} 局，先胜一局即结束，请核对比分',
  score_of_too_many_games: '{a}-{b}（和 {draws} 局）共 {games} 局，而本场最多 {best_of} 局，请核对比分',
  score_of_too_few_games:
    '{a}-{b}（和 {draws} 局）只有 {games} 局，本场为 {best_of} 局制，此时尚未结束，请填写最终比分，有和棋的须填写和局数',
  knockout_needs_winner: '淘汰赛须分出胜负：{cause}',
  play_off_needs_winner: '并列加赛须分出胜负：{cause}',
  award_of_level_score: '{a}-{b} 是平局，而判胜须有胜方，请填写胜方领先的比分，或不填比分',
  winner_does_not_lead: [
    'The winner does not lead in that score; check which team is A and which is B',
    '按此比分，胜方并未领先，请核对甲、乙两队的胜局数',
  ],
  cancelled_event_enter_result: '赛事已取消，其中的比赛不再重赛；请改为录入比分',
  cancelled_event_games_stay: '赛事已取消，其中的比赛不再重赛；已下完的对局保持不变',
  team_left_enter_result: [
    '“{team}” has left the event and cannot play again; first enter it again on the event’s page, ' +
      'or enter a result instead',
    '“{team}”已退出赛事，不能再比赛；请先在赛事页面重新补报该队，或改为录入比分',
  ],
  team_left_event: [
    '“{team}” has left the event and cannot play again; first enter it again on the event’s page',
    '“{team}”已退出赛事，不能再比赛；请先在赛事页面重新补报该队',
  ],

  // A correction that reaches later matches
  confirm_correction: [
    '{effect}. To go ahead, tick the box below and confirm again',
    '{effect}。如要继续，请勾选下方选项后再次确认',
  ],
  confirm_undoing_and_suspending: [
    '{undone}; and {suspended}. To go ahead, tick the box below and confirm again',
    '{undone}；{suspended}。如要继续，请勾选下方选项后再次确认',
  ],
  undoes_match: [
    'this undoes {count} later match: {matches}',
    '此操作将撤销 {count} 场后续比赛：{matches|pairings}',
  ],
  undoes_matches: [
    'this undoes {count} later matches: {matches}',
    '此操作将撤销 {count} 场后续比赛：{matches|pairings}',
  ],
  suspends_match: [
    'this suspends {count} later match, to be undone only if other teams come through, ' +
      'though a game in progress may be played again: {matches}',
    '此操作将暂缓 {count} 场后续比赛，对阵有变才会撤销，但正在进行的对局可能要重下：{matches|pairings}',
  ],
  suspends_matches: [
    'this suspends {count} later matches, to be undone only if other teams come through, ' +
      'though a game in progress may be played again: {matches}',
    '此操作将暂缓 {count} 场后续比赛，对阵有变才会撤销，但正在进行的对局可能要重下：{matches|pairings}',
  ],

  // Attaching a record
  no_result_by_hand: [
    'Match {match} has no result entered by hand; enter the result first',
    '比赛 {match} 没有手工录入的比分，请先录入比分',
  ],
  record_of_other_rules: [
    'The record is of {record_rules|word}, but match {match} is of {rules|word}; check the file',
    '这是{record_rules|word}的棋谱，而比赛 {match} 下的是{rules|word}，请检查文件',
  ],
  record_contradicts_result:
    '棋谱中有 {decided} 局分出胜负（甲队胜 {record_a} 局，乙队胜 {record_b} 局）、{record_draws} 局和棋，' +
    '而录入的比分是 {a}-{b}（和 {draws} 局）；请检查文件，或先更正比分',
  workbook_needs_folder: '无法在临时文件夹中生成工作簿（{cause}），请把服务器的 `TMPDIR` 设为有空间的文件夹，或改用 CSV',
  workbook_was_cut_short: '内容没有写完',
  workbook_not_written: '无法生成工作簿（{cause}），请改用 CSV',
  certificate_text_too_long: [
    '{field|label} is too long; use at most {most} characters',
    '{field|label}太长，最多 {most} 个字符',
  ],
  certificate_text_has_control: [
    '{field|label} has a control character; type it as plain text',
    '{field|label}含有控制字符，请重新输入纯文本',
  ],
  token_of_no_team: '第 {number} 个令牌不属于任何队伍，可能已被重发，请去掉后重试',

  // Signing in by a link, and opening to the hall
  sign_in_link_spent: '此链接已经用过，或已超过 {minutes} 分钟',
  address_is_fixed: '这台服务器的监听地址在启动时已经固定，如需更改，请重新启动',
  port_not_moved: '无法重新打开端口 {port}，设置未改变。请关闭占用该端口的其他程序后重试',
  port_lost: '无法重新打开端口 {port}，它现在不接受新的连接。请关闭占用该端口的其他程序，再重新启动服务器',
  hall_choice_not_kept: '无法写入数据目录，设置未改变。请检查磁盘',
  a_games_name: '棋种名称',
  game_name_too_long: '棋种名称须少于 {most} 字节，请缩短',
  game_name_needs_hand: [
    'only an event that is played by hand can name another game; choose that way to play, or a game from the list',
    '只有现场对弈、只录成绩的赛事才能自填棋种名称。请改用这种比赛方式，或从列表中选择棋种',
  ],
  practice_needs_bots: '只有联网的程序才能下练习赛',
  other_game_has_no_positions: '服务器不懂{game}的规则，不能设置局面。请去掉起始局面或开局库',
  tiers_form: [
    'there can be up to {most} tiers, each with a name and a share or a count',
    '奖项最多 {most} 档，每档须有名称，以及比例或名额',
  ],
  a_tiers_name: '奖项名称',
  tier_name_too_long: '奖项名称须少于 {most} 字节，请缩短',
  tier_size_unfit: '请为“{tier}”填写比例（0.01% 至 100%，最多两位小数）或名额（1 至 {most}），二者选一',
  tier_named_twice: '有两个奖项都叫“{tier}”，请分别命名',
  tiers_over_all: '各奖项的比例合计超过 100%。每个奖项只填它自己的比例',
  event_finishes_itself: '赛事 {event} 不是天梯赛，会根据赛果自行结束；如要放弃，请取消赛事',
  finish_time_passed: [
    'The finish time {date|date} has passed; set a later one, or none',
    '结束时间 {date|date} 已过，请改为更晚的时间，或不设结束时间',
  ],
  finished_ladder_takes_no_team: '天梯赛已结束，不再接受新队伍，请另建一个',
  seeds_need_finished_ladder: '赛事 {event} 不是已结束的天梯赛，不能用来排定种子',
  only_for_tournaments: '天梯和测试没有轮次、分组和奖项',
  no_such_group: '没有 {group} 组，第一阶段的最后一组是 {last} 组',
  group_too_large: '{group} 组的队伍太多。{teams} 支队伍分 {groups} 组，各组相差不能超过一队，该组最多 {most} 队',
  no_such_stage: '没有第 {stage} 阶段，最后是第 {last} 阶段',
  no_such_round: '没有{round}，最后是第 {last} 轮',
  too_many_round_starts: '最多可为 {most} 轮设置开始时间。请先清除已结束轮次的时间',
  groups_form: [
    'List the teams of each group; the groups are named by the letters A, B, C and so on',
    '请为每个小组列出队名，小组用 A、B、C 等字母表示',
  ],
  date_form: ['Give the whole date and the time', '请填写完整的日期和时间'],
  only_results_allowed: '这个令牌只能录入成绩。其他操作请找裁判长',
  results_of_other_event: '这个令牌不能录入该赛事的成绩。请找该赛事的裁判或裁判长',
  later_matches_need_organiser: '这项更正会影响后面的比赛，请找裁判长处理',
  referees_events_unfit: ['Choose 1 to {most} events', '请选择 1 至 {most} 个赛事'],
  announcement_missing: '请填写公告内容',
  announcement_unfit: '公告须为一行文字，且少于 {most} 字节。请缩短，或分成几条发布',
  announcement_withdrawn_already: '这条公告已经撤下',
  too_many_announcements: '最多同时显示 {most} 条公告，请先撤下一条',
  attachment_not_text: '棋谱须为非空的文本文件。照片或其他文件请另行保存',
  table_needs_tournament: '只有赛事中的比赛才有台号',
  group_too_small: '{group} 组剩下的队伍不足两支，请重新分组',
  result_needs_organiser: '这场比赛的结果不是台裁判录入的，如需更改请找裁判长',
};
