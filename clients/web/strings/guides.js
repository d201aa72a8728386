import { strings } from '../lib/i18n.js';

/** A guide's key is its name in docs/. */
export const t = strings({
  title: ['Guides', '指南'],
  teams: ['The teams’ guide', '参赛队指南'],
  teamsHint: [
    'Get a library, connect your bot and practise. What to know on the day.',
    '下载客户端库、连接程序、下练习赛，以及比赛当天的注意事项。',
  ],
  protocol: ['The bot protocol', '程序通信协议'],
  protocolHint: [
    'Every message, error and clock rule, for a bot that uses no library.',
    '全部消息、错误和计时规则，供不用客户端库的程序参考。',
  ],
  organisers: ['Running a contest', '办赛指南'],
  organisersHint: ['From the registration spreadsheet to the prize list.', '从导入报名表到公布获奖名单。'],
  'contest-day': ['A day of several games', '多棋种比赛日'],
  'contest-dayHint': [
    'By the national regulations: bots, operators and results entered by hand, up to the certificates.',
    '按全国比赛规程办赛：程序联网、操作员输入或现场录入成绩，直到打印证书。',
  ],
  'bad-day': ['When things go wrong', '出了问题怎么办'],
  'bad-dayHint': [
    'What an organiser does about an outage, a missing team, a wrong result or a dispute.',
    '遇到断网断电、队伍未到场、结果有误或申诉时，组织者如何处理。',
  ],
  lecturers: ['Running a class', '课程对战指南'],
  lecturersHint: [
    'From the class list to a grade sheet, with the students’ programs played on your machine.',
    '从学生名单到成绩单：学生提交的程序在您的机器上编译和对战。',
  ],
  all: ['All guides', '全部指南'],
  contents: ['Contents', '目录'],
  onlyEnglish: ['This page is in English only.', '本页只有英文版。'],
  code: ['Code', '代码'],
});
