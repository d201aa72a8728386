/* What rules/einstein/sentences.h says, in Chinese. strings/sentences.js has the notation. */

/** @type {Record<string, string>} */
export const sentences = {
  einstein_unknown_piece: '{square} 格的棋子无法识别：红方用 A-F，蓝方用 a-f，空格用“.”',
  einstein_piece_twice: '{*side}的 {piece} 号棋子（{letter}）出现了两次，每个号码只能有一枚',
  einstein_board_empty: '棋盘是空的，请给双方各摆至少一枚棋子',
  einstein_both_in_corner: '双方不可能都到达对角，请把红棋移出 e1 或把蓝棋移出 a5',
  einstein_winner_to_move: '{*side}已经获胜，请摆一个还能走棋的局面',
  einstein_position_form: '局面是用“/”分隔的五行、每行五格，再加空格和先走方 r 或 b，例如“ABC../DE.../F...f/...ed/..cba r”',
  einstein_no_piece: '{square} 没有棋子，请走{*side}的棋子',
  einstein_other_sides_piece: '{square} 的棋子是{*owner}的，现在轮到{*side}走',
  einstein_no_such_die: '骰子点数为 1 至 6，不能是 {die}',
  einstein_die_names_another: '骰子点数不允许走 {piece} 号棋子',
  einstein_die_leaves_one: '骰子点数不允许走 {piece} 号棋子',
  einstein_die_leaves_two: '骰子点数不允许走 {piece} 号棋子',
  einstein_game_over: '{*winner}已经获胜，不能再走棋',
  einstein_move_form: '着法是 a1 至 e5 中的两格，例如 b4c3',
  einstein_no_step_of_red: '{*side}不能走 {move}，每次只能朝对角方向走一格',
  einstein_no_step_of_blue: '{*side}不能走 {move}，每次只能朝对角方向走一格',
  einstein_placement_form: '布阵须是 1 至 6 各一个，例如“123456”',
};
