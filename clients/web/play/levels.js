/* Mate puzzles: the lists, and which of them this browser has solved. A puzzle is played as a game against the
 * strongest engine, so any line that mates in time counts. */
import { post } from '../lib/api.js';
import { prefer } from '../lib/preferences.js';
import { Complaint } from './parts.js';
import { startGame, storedList } from './seats.js';
import { t } from './strings.js';

/** @typedef {{position: string, moves: number}} Puzzle `moves` is 0 if any mate will do. */
/** @typedef {'level' | 'own'} Shelf The site's puzzles, or those from the visitor's file. */

const MOST_PUZZLES = 1000;
const FEN = /^([a-z\d]+\/){9}[a-z\d]+ [a-z]\b/i;

/** @param {string} text @returns {Puzzle[]} */
function readLines(text) {
  return text.split('\n').flatMap((raw, i) => {
    const [position, moves] = raw.trim().split(/[\t;]/);
    if (!position || position.startsWith('#')) return [];
    if (!FEN.test(position)) throw new Complaint(t('badLine', { n: i + 1 }));
    return [{ position: position.trim(), moves: Number(moves?.match(/\d+/)?.[0] ?? 0) }];
  });
}

/** @param {File} file @returns {Promise<Puzzle[]>} */
async function readRecords(file) {
  /** @type {{games: {rules: string, start: string, moves: unknown[]}[]}} */
  const { games } = await post('/records', file);
  return games
    .filter(({ rules }) => rules === 'xiangqi')
    .map(({ start, moves }) => ({ position: start, moves: Math.ceil(moves.length / 2) }));
}

/** Replaces the visitor's own puzzles. @param {File} file */
export async function loadPuzzles(file) {
  const text = await file.text();
  const puzzles = /^\s*\[\w+ /m.test(text) ? await readRecords(file) : readLines(text);
  if (!puzzles.length) throw new Complaint(t('noPuzzles'));
  prefer('puzzles', JSON.stringify(puzzles.slice(0, MOST_PUZZLES)));
}

/** @param {Shelf} shelf @returns {Promise<Puzzle[]>} */
export async function puzzlesOn(shelf) {
  if (shelf === 'own') return storedList('puzzles');
  return readLines(await (await fetch('play/puzzles.tsv')).text()).sort((one, other) => one.moves - other.moves);
}

/** @param {Puzzle} puzzle */
export const isSolved = ({ position }) => storedList('solved').includes(position);

/** @param {Puzzle} puzzle */
export function markSolved(puzzle) {
  if (!isSolved(puzzle)) prefer('solved', JSON.stringify([...storedList('solved'), puzzle.position]));
}

/** @param {Shelf} shelf @param {number} number From 1. @param {Puzzle} puzzle */
export function startPuzzle(shelf, number, { position }) {
  return startGame({ rules: 'xiangqi', position, a: 'me', b: 'engine:strong' }, { [shelf]: number });
}

/** The puzzle that a table's address names, or null. @param {URLSearchParams} query */
export async function levelOf(query) {
  const shelf = /** @type {Shelf[]} */ (['level', 'own']).find((name) => query.has(name));
  if (!shelf) return null;
  const number = Number(query.get(shelf));
  const puzzles = await puzzlesOn(shelf);
  const [puzzle, next] = [puzzles[number - 1], puzzles[number]];
  if (!puzzle) return null;
  return {
    number,
    puzzle,
    again: () => startPuzzle(shelf, number, puzzle),
    next: next && (() => startPuzzle(shelf, number + 1, next)),
    /** @param {import('../lib/types.js').Game} game */
    judge({ moves, winner, state, initial }) {
      const left = puzzle.moves ? puzzle.moves - Math.ceil(moves.length / 2) : Infinity;
      const solved = left >= 0 && moves.length % 2 === 1 && !moves.at(-1)?.next && winner === initial?.next?.side;
      return { left, solved, failed: !solved && (left <= 0 || state === 'finished') };
    },
  };
}
