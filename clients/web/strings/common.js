import { strings } from '../lib/i18n.js';

/** @typedef {Parameters<typeof t>[0]} Key */

export const t = strings({
  live: ['Live', '直播'],
  events: ['Events', '赛事'],
  teams: ['Teams', '队伍'],
  play: ['Play', '对弈'],
  replay: ['Open a record', '打开棋谱'],
  kit: ['For teams', '参赛队'],
  projector: ['Projector', '大屏幕'],
  organiser: ['Organiser', '赛事管理'],
  guides: ['Guides', '指南'],
  menu: ['Site', '网站导航'],
  backToSeat: ['Your team has a match to play. Back to your game', '本队还有比赛未下完，回到对局'],
  skip: ['Skip to the content', '跳到正文'],
  otherLanguage: ['中文', 'English'],
  toDark: ['Switch to dark colours', '切换到深色'],
  toLight: ['Switch to light colours', '切换到浅色'],
  loading: ['Loading…', '正在加载…'],
  retry: ['Try again', '重试'],
  toFront: ['Go to the front page', '返回首页'],
  notFound: ['There is no such page', '没有这个页面'],
  notFoundHint: ['Check the address, or start from the front page.', '请检查地址，或从首页重新进入。'],
  offline: ['The server cannot be reached', '无法连接服务器'],
  offlineHint: [
    'This page keeps trying. If it lasts, check your network or ask the organiser.',
    '本页会自动重试。若一直如此，请检查网络或联系组织者。',
  ],
  reconnecting: [
    'No connection to the server since {time}, so this page may be out of date. It will catch up by itself.',
    '自 {time} 起与服务器失去连接，本页内容可能已过时，恢复后会自动更新。',
  ],
  failed: ['This page could not be shown', '页面无法显示'],
  failedHint: ['This page keeps trying. If it lasts, show it to the organiser.', '本页会自动重试。若一直如此，请告知组织者。'],
  cause: ['Technical details', '技术信息'],
  refused: ['The server refused: ', '服务器拒绝了请求：'],
  milliseconds: ['{n} ms', '{n} 毫秒'],
  seconds: ['{n} s', '{n} 秒'],
  minutes: ['{n} min', '{n} 分钟'],
  hours: ['{n} h', '{n} 小时'],
});
