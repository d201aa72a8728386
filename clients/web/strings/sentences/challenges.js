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
  not_your_transcript: ['Your team did not play this match; check its number', '本队没有参加这场比赛，请核对编号'],
};
