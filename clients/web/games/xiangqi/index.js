import { sentences, terms } from './sentences.js';

/** @type {import('../types.js').GameDefinition} */
export default {
  name: ['Xiangqi', '象棋'],
  summary: [
    'Red moves first. You win when the other side has no legal move, whether its general is in check or not. The two ' +
      'generals may not face each other on an open file. If one side alone checks or chases without end, it loses. ' +
      'Most other repetitions are draws, and so is a long run of moves without a capture.',
    '红方先走。将死或困毙对方者胜，将帅不得照面。单方长将、长捉判负；其他重复局面一般判和，达到自然限着仍未吃子也判和。',
  ],
  sides: { red: ['Red', '红方'], black: ['Black', '黑方'] },
  reasons: {
    checkmate: ['Checkmate', '将死'],
    stalemate: ['No legal move', '困毙'],
    perpetual_check: ['Perpetual check', '长将'],
    perpetual_chase: ['Perpetual chase', '长捉'],
    repetition: ['Repetition', '重复局面'],
    move_limit: ['Move limit', '自然限着'],
    insufficient_material: ['Too few pieces to win', '双方均无取胜子力'],
  },
  canDraw: true,
  recordExtension: 'pgn',
  exampleMove: 'b2b3',
  engines: ['random', 'greedy', 'medium', 'strong'],
  settings: [
    { name: 'repetitions', label: ['Repetitions judged (Xiangqi)', '重复次数（象棋）'], min: 2 },
    { name: 'move_limit', label: ['Move limit in plies (Xiangqi)', '自然限着步数（象棋）'], min: 2 },
  ],
  isEditorDefault: true,
  sentences,
  terms,
  styleSheet: 'style.css',
  loadUi: () => import('./ui.js'),
  puzzles: { title: ['Mate puzzles', '杀局'], load: () => import('./puzzles.js') },
};
