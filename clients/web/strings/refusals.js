/* The server's refusals in Chinese, each under its format string in the server's source. {1} is what stood for the
 * first %s, %d or %c, as it came; {*1} is the same, translated in its turn. ui/refusal.js reads these tables. */
/* eslint max-len: ['error', { code: 120, ignoreStrings: true }] -- a key cannot be split */

/** @type {Record<string, string>} */
const play = {
  'programs play this game; you can only watch or end it': '此局由程序对弈，你只能观战或结束对局',
  'a game has at most %d take-backs; play on, or start another': '一局最多悔棋 {1} 次，请继续下或另开一局',
  "the team's bot is thinking; take back once it has moved": '对方程序正在思考，请等它走完再悔棋',
  'a program takes no offer of a draw; play on, or resign': '程序不接受提和，请继续下或认输',
  'your opponent is owed a result; play on, or resign': '此局须有结果，请继续下或认输',
  '"%s" is not possible here; look at the game again': '这里不能进行此操作，请刷新对局',
  'this link holds no seat; ask the organiser for a new one': '此链接已失效，请向组织者索取新链接',
  'you have no game in progress; wait for the next': '你没有进行中的对局，请等待下一局',
  'that is too many at once; try again in a minute': '操作过于频繁，请一分钟后再试',
  'the server has had all the casual games of one day; try again tomorrow': '今天的休闲对局已达上限，请明天再来',
  "your address has had its share of today's casual games; try again tomorrow":
    '你所在的网络今天的休闲对局已达上限，请明天再来',
  '"%s" accepts no challenges; choose another': '“{1}”不接受挑战，请另选对手',
  '"%s" is playing in a contest; try again once that is over': '“{1}”正在参赛，请在赛事结束后再试',
  '"%s" plays only %s; choose that game': '“{1}”只下{*2}，请改选棋种',
  'the bot of "%s" is away or busy; try again later': '“{1}”的程序不在线或正忙，请稍后再试',
  'casual play is switched off here; ask the organiser': '休闲对弈已关闭，请联系组织者',
  'your address has its share of the casual games; end one, or try again later':
    '你所在的网络同时进行的对局已达上限，请先结束一局或稍后再试',
  'your address has its share of games against that engine; end one, or try again later':
    '你所在的网络与电脑的对局已达上限，请先结束一局或稍后再试',
  'the server has all the casual games that it allows; try again later': '休闲对局已满，请稍后再试',
  'that engine is playing all the games that it may; try again later': '该棋力的电脑已满座，请稍后再试',
  'you have your seat already; play from it': '你已入座，请直接走棋',
  'this game is not over; finish it first': '此局尚未结束，请先下完',
  'you hold no seat in this game, so you can only watch it; start a game of your own':
    '你不是此局的棋手，只能观战；可以另开一局',
  'this game is over; start another': '此局已结束，请另开一局',
  'no game is in progress here; wait for one, or start another': '这里没有进行中的对局，请等待或另开一局',
  'a program plays that side; you can only watch it': '该方由程序走棋，你只能观战',
  'that game is not the one in progress; look again': '那不是当前的对局，请刷新',
  'this game counts, so it has no take-backs or agreed draws; speak to the organiser':
    '正式比赛不能悔棋或议和，有问题请找组织者',
  'you have no move to take back; play one first': '还没有可悔的棋，请先走一步',
  "a ruling has changed this game's clocks; play on": '裁判已调整此局用时，不能悔棋，请继续下',
  'this game cannot be drawn; play on, or resign': '此局不能议和，请继续下或认输',
  'game %d is over (%s); wait for the next start': '此局已结束',
  'the move is for ply %d, but the game is at ply %d; copy "ply" from turn': '局面已有变化，请重新走棋',
  'it is not your turn; %s': '还没轮到你走',
  '%s is not legal: %s': '{1} 不合规则：{*2}',
  'this server has no engines; its organiser must install arbiter-bot': '服务器没有引擎，请组织者安装 arbiter-bot',
  'the server keeps its last disk space for contests; ask the organiser to free some':
    '服务器的剩余磁盘空间要留给比赛，请组织者清理磁盘',
  'hints are off while a contest runs or casual play is off; ask the organiser':
    '比赛进行期间或休闲对弈关闭时不提供提示，请联系组织者',
  'the server has too many files open; try again later': '服务器繁忙，请稍后再试',
  'the engine gave no answer; ask again': '引擎没有给出结果，请重试',
  '%d games are waiting to be analysed; ask again later': '有 {1} 局正在等待分析，请稍后再试',
  'the server is too busy to answer; try again soon': '服务器繁忙，请稍后再试',
  'the server has all the spectators that it can take; try again soon': '观战人数已满，请稍后再试',
  'the server is stopping; try again once it is back': '服务器正在停止，请在恢复后再试',
  'the server is stopping; once it is back, see whether this took effect': '服务器正在停止，恢复后请查看此操作是否生效',
  'nothing can be stored at present, so nothing was changed; /healthz says why':
    '服务器暂时无法保存数据，此操作未生效，请告知组织者',
  'this was accepted but cannot be stored yet; it takes effect once /healthz is well again, unless the server stops first':
    '此操作已被接受，但暂时无法保存；若服务器未停止，恢复后即生效',
  'the token is %s; send "Authorization: Bearer TOKEN" with %s': '令牌有误，请核对后重新输入',
  "a team decides this for itself; use that team's token": '此项由参赛队自行决定，请使用该队的令牌',
  'there is no team "%s"; check the name with `arbiter team list`, or add it with `arbiter team add`':
    '没有名为“{1}”的队伍，请刷新页面后重选',
  'there is no %s %d; check its id': '找不到第 {2} 号对局，请检查地址',
};

/** @type {Record<string, string>} */
const positions = {
  'the position is not one of %s: %s': '{*2}',
  '"position" is too long; give one position, of under %d bytes': '局面太长，请只输入一个局面（少于 {1} 字节）',
  'the game is already over (%s) in that position; give one with a move to play':
    '此局面下对局已经结束（{*1}），请摆一个还能走棋的局面',

  'rank %d holds a character that is no piece; use RNBAKCP (or H and E) for red, lower case for black and 1 to 9 for empty points':
    '第 {1} 行有不是棋子的字符：红方用 RNBAKCP（或 H、E），黑方用小写，空位用 1 至 9',
  'rank %d has %s than 9 points; the ranks are given from 9 down to 0': '第 {1} 行{*2} 9 个点；各行从第 9 行写到第 0 行',
  'a position has 10 ranks joined by "/", not %d, as in %s': '局面应有 10 行，用“/”分隔，而不是 {1} 行，例如 {2}',
  'the side to move must be w or r for red, or b for black': '先走方须写作 w 或 r（红方）、b（黑方）',
  'only "- -" and two counters of up to 6 digits may follow the side to move, as in "w - - 0 1"':
    '先走方之后只能是“- -”和两个不超过 6 位的数，例如“w - - 0 1”',
  '%s has too many %ss; a side has at most %d': '{*1}的{*2}太多，每方最多 {3} 个',
  "%s's %s stands on %s, which it can never reach (red is upper case, and its back rank comes last)":
    '{*1}的{*2}不可能走到 {3}',
  '%s has two soldiers on file %c before the river; only one starts there': '{*1}在 {2} 线有两个未过河的兵（卒），最多只能有一个',
  '%s has no general; each side needs one': '{*1}没有将（帅），双方须各有一个',
  'the two generals face each other on an open file, which no move may allow': '将帅不能照面',
  "%s is in check, so it cannot be %s's turn": '{*1}正被将军，不能轮到{*2}走',

  'square %s holds no known piece; write A-F for red, a-f for blue or a dot':
    '{1} 格的棋子无法识别：红方用 A-F，蓝方用 a-f，空格用“.”',
  "%s's piece %d (%c) is on the board twice; a side has each number once": '{*1}的 {2} 号棋子（{3}）出现了两次，每个号码只能有一枚',
  'the board is empty; give each side at least one piece': '棋盘是空的，请给双方各摆至少一枚棋子',
  'both sides have reached the far corner, but the first to do so ends the game; move red off e1 or blue off a5':
    '双方不可能都到达对角，请把红棋移出 e1 或把蓝棋移出 a5',
  '%s has won, so it moved last and cannot be to move; end the position with %c': '{*1}已经获胜，请摆一个还能走棋的局面',
  'a position is five ranks of five squares joined by /, a space, and r or b to move, such as "ABC../DE.../F...f/...ed/..cba r"':
    '局面是用“/”分隔的五行、每行五格，再加空格和先走方 r 或 b，例如“ABC../DE.../F...f/...ed/..cba r”',
};

/** @type {Record<string, string>} */
const moves = {
  'files run from a to i and ranks from 0 to 9': '纵线为 a 至 i，横线为 0 至 9',
  "there is no piece on %s (ranks run from 0 on red's side to 9)": '{1} 没有棋子（横线从红方的 0 数到 9）',
  "the %s on %s is %s's, and %s is to move": '{2} 的{*1}是{*3}的，现在轮到{*4}走',
  'a move must go to another point': '棋子必须走到另一个点',
  'a piece cannot take one of its own side': '不能吃己方的棋子',
  'a cannon moves along a rank or a file': '炮只能直走',
  'a chariot moves along a rank or a file': '车只能直走',
  'a chariot cannot jump over a piece': '车不能越子',
  'a cannon captures by jumping over exactly one piece': '炮吃子须恰好隔一子',
  'a cannon jumps only to capture': '炮不吃子时不能越子',
  'the general moves one point along a rank or a file': '将（帅）每次直走一步',
  'the general cannot leave the palace': '将（帅）不能出九宫',
  'an advisor moves one point diagonally': '士（仕）每次斜走一步',
  'an advisor cannot leave the palace': '士（仕）不能出九宫',
  'an elephant moves two points diagonally': '象（相）走“田”字',
  'an elephant cannot cross the river': '象（相）不能过河',
  "the elephant's eye is blocked": '象眼被塞',
  'a horse moves one point straight and then one diagonally outwards': '马走“日”字',
  "the horse's leg is blocked": '马腿被蹩',
  'a soldier moves one point, and never backwards': '兵（卒）每次走一步，不能后退',
  'a soldier moves sideways only across the river': '兵（卒）过河后才能横走',
  'the two generals cannot face each other on an open file': '将帅不能照面',
  "it leaves %s's general in check from the %s on %s": '走后{*1}会被 {3} 的{*2}将军',
  "it fits %s's %ss on both %s and %s; say which one moves": '{*1}在 {3} 和 {4} 的{*2}都能这样走，请写明是哪一个',
  "no %s of %s's can make that move; look for a slip here or in an earlier move":
    '{*2}没有{*1}能这样走，请检查这一步或之前的着法',

  "there is no piece on %s; move one of %s's pieces": '{1} 没有棋子，请走{*2}的棋子',
  "the piece on %s is %s's, and %s is to move": '{1} 的棋子是{*2}的，现在轮到{*3}走',
  'a placement is the digits 1 to 6, once each, such as "123456"': '布阵须是 1 至 6 各一个，例如“123456”',
  'a die shows 1 to 6, not %d': '骰子点数为 1 至 6，不能是 {1}',
  'the die does not allow piece %d: %s': '骰子点数不允许走 {1} 号棋子',
  'the game is over, so no move can follow: %s has won': '{*1}已经获胜，不能再走棋',
  'a move is two squares from a1 to e5, such as b4c3': '着法是 a1 至 e5 中的两格，例如 b4c3',
  '%s is no step of %s, whose pieces go one square %s': '{*2}不能走 {1}，每次只能朝对角方向走一格',
};

/** @type {Record<string, string>} */
const files = {
  'the request is too large; send at most %d KiB': '文件太大，最多 {1} KiB',
  'the file holds %d games; send at most %d, or use `arbiter record show`': '文件中有 {1} 局，一次最多载入 {2} 局',
  'no game was found in it; give a record in text form (%s)': '文件中没有对局，请选择文本格式的棋谱（.pgn 或 .wtn）',
  'line %d is not valid %s: the file is damaged or mixes encodings; mend that line and %s':
    '第 {1} 行不是有效的 {2}，文件可能已损坏或混用了编码，请另选编码，或修改后另存为 UTF-8',
  'the file holds bytes that are not text; %s': '文件不是纯文本，请另存为 UTF-8',
  'the file is not text in UTF-8, UTF-16, GB18030, Big5 or Windows-1252; %s': '无法识别文件的编码，请选择编码，或另存为 UTF-8',
  'game %d, line %d: %s': '第 {1} 局，第 {2} 行：{*3}',
  'move %d of %s (ply %d), "%s": %s': '第 {1} 回合{*2}的“{4}”：{*5}',
  'the FEN tag: %s': 'FEN 标签：{*1}',
  'the Ranks tag: it must be "0-9" or "1-10"': 'Ranks 标签须为“0-9”或“1-10”',
  '%s: this comment, variation or tag is never closed; close it': '以“{1}”开始的注释、变着或标签没有结束，请补全',
  'the game is longer than a record can be; split it': '对局过长，请拆分',
  'this is no move; write one like h2e2, 炮二平五 or C2=5, and put remarks in { }':
    '这不是着法，请写成 h2e2、炮二平五或 C2=5，评注放在 { } 中',
};

/** @type {Record<string, string>} */
/** @type {Record<string, string>} */
const organising = {
  '%s; and %s; to go ahead, repeat it with --undo, or "undo":true': '{*1}；{*2}。如要继续，请勾选下方选项后再次确认',
  '%s; to go ahead, repeat it with --undo, or "undo":true': '{*1}。如要继续，请勾选下方选项后再次确认',
  'this undoes %d later match%s: %s': '此操作将撤销 {1} 场后续比赛：{3}',
  'this suspends %d later match%s, to be undone only if other teams come through, though a game in progress may be played again: %s':
    '此操作将暂缓 {1} 场后续比赛，对阵有变才会撤销，但正在进行的对局可能要重下：{3}',
  'match %d is suspended, because a result that led to it is open again; settle that result first':
    '第 {1} 场比赛已暂缓，请先确定此前比赛的结果',
  'the next to be released is %s; another organiser may have released the one that you mean, so look at the event again':
    '下一个待开始的是{*1}。你要开始的那一轮可能已由其他管理员开始，请返回查看赛事',
  'round %d of stage %d': '第 {2} 阶段第 {1} 轮',
  'round %d': '第 {1} 轮',
  'no round is ready; wait for the matches that decide the next one': '没有待开始的轮次，请等待决定下一轮对阵的比赛结束',
  'event %d is cancelled, so nothing in it is played again; %s': '赛事已取消，其中的比赛不再重赛；{*2}',
  'enter a result instead': '请改为录入比分',
  'its games stay as they were played': '已下完的对局保持不变',
  'the log uses "referee" for what the server decides by itself; give another name':
    '记录中的“referee”指服务器自动作出的裁决，请换一个名字',
};

export const refusals = { ...play, ...positions, ...moves, ...files, ...organising };

/** What is put into them, beside the terms of terms.js. @type {Record<string, string>} */
export const words = {
  general: '将（帅）',
  advisor: '士（仕）',
  elephant: '象（相）',
  horse: '马',
  chariot: '车',
  cannon: '炮',
  soldier: '兵（卒）',
  fewer: '少于',
  more: '多于',
};
