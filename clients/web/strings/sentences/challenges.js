/* The refusals on the page for teams. ui/sentence.js has the notation. */

/** @type {import('../../lib/i18n.js').Words} */
const NO_TEAMS_TOKEN = ['That is not a team’s token. Use the one that your bot uses.', '令牌不正确，请使用本队程序所用的令牌。'];

/** @type {import('../../ui/sentence.js').Sentences} */
export const sentences = {
  token_wrong: NO_TEAMS_TOKEN,
  token_missing: ['Type your team’s token first.', '请先输入本队令牌。'],
  no_house_bots: ['This server has no house bots; ask the organiser to install them', '本服务器没有陪练程序，请组织者安装'],
  house_name_taken: '有一支队伍占用了陪练程序的名称“{team}”，请组织者为其更名',
  challenge_needs_team: NO_TEAMS_TOKEN,
  challenge_setting_too_high: [
    'In a challenge, {setting|label} can be at most {most|unit}',
    '练习赛的{setting|label}最多为 {most|unit}',
  ],
  last_challenge_not_over: [
    'Your last challenge, match {match}, is not over; start your bot to play it, or cancel it',
    '上一场练习赛（比赛 {match}）还没有结束，请启动程序下完，或将其取消',
  ],
  challenge_needs_other_team: '对手必须是另一支队伍，且不能是陪练程序，请核对队名',
  challenge_has_other_settings: [
    '“{team}” has challenged you with other settings; accept those in the list, or ask them to challenge you again',
    '“{team}”已用其他设置向本队约战，请在列表中同意，或请对方重新约战',
  ],
  team_challenge_not_over: '“{team}”还有一场约战（比赛 {match}）没有结束，请等它结束后再试',
  no_challenge_to_withdraw: '本队没有等待对方同意的约战，对方可能已经同意',
  not_your_transcript: ['Your team did not play this match; check its number', '本队没有参加这场比赛，请核对编号'],
};
