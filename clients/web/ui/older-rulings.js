/* Release 0.1.0 stored what it said in a ruling as English alone. A migration gives ids to those that `arbiter verify`
 * needs, and this finds the rest by their words. */

/** @typedef {import('../lib/types.js').Sentence} Sentence */

/** @type {[string, RegExp][]} */
const DETAILS = [
  ['detail_both', /^(?<first>seed \d+, from \d+); (?<second>school .*)$/],
  ['detail_seed', /^seed (?<seed>\d+), from (?<old_seed>\d+)$/],
  ['detail_school', /^school "(?<school>.*)", from "(?<old_school>.*)"$/],
  ['detail_renamed', /^from "(?<old_name>.*)" to "(?<name>.*)"$/],
  ['detail_attachment', /^attachment (?<attachment>\d+)$/],
  ['detail_allowance', /^(?<time>\S+) a move for keying$/],
  ['detail_time_given', /^(?<time>([\d.]+(ms|s|m|h))+)$/],
  ['detail_ties_of_finalists', /^(?<ties>ties .*); the other teams are not in the last stage$/],
  ['detail_ties_in_groups', /^ties for the first (?<places>\d+) place\(s\) of each group (?<outcome>are played off)$/],
  ['detail_ties', /^ties for the first (?<places>\d+) place\(s\) (?<outcome>are played off)$/],
  ['ties_are_played_off', /^are played off$/],
];

/** The values that are sentences themselves. */
const NESTED = ['first', 'second', 'ties', 'outcome'];

/** @type {[string, RegExp][]} */
const REASONS = [
  ['why_paused', /^paused by the organiser$/],
  ['why_resumed', /^resumed by the organiser$/],
  ['why_token_issued', /^a token was issued$/],
  ['why_roster_imported', /^a roster was imported$/],
  ['why_match_no_longer_exists', /^a result that led to it has changed$/],
  ['why_practice_gives_way', /^practice gives way to match (?<match>\d+)$/],
  ['why_team_absent', /^a team did not show up in time$/],
  ['why_both_absent', /^both teams did not show up in time$/],
  ['why_start_unplayable', /^its starting position is unreadable, or over under its settings$/],
  ['why_player_left', /^its player left$/],
  ['why_casual_play_off', /^casual play was switched off$/],
  ['why_contest_has_begun', /^the team's contest has begun$/],
  ['why_nobody_moved', /^nobody moved for too long$/],
  ['why_nobody_there', /^nobody was there$/],
];

/** @param {[string, RegExp][]} patterns @param {string} text @returns {Sentence} */
function recognise(patterns, text) {
  const [id, pattern] = patterns.find(([, each]) => each.test(text)) ?? [];
  const values = Object.entries(pattern?.exec(text)?.groups ?? {});
  const args = values.map(([name, value]) => [name, NESTED.includes(name) ? recognise(patterns, value) : value]);
  return { id, args: Object.fromEntries(args) };
}

/** @param {import('../lib/types.js').Ruling} ruling @returns {Sentence} */
export function detailOf({ action, detail, detail_id: id, detail_args: args }) {
  // An organiser's name may look like anything.
  return id || action.endsWith('_organiser') ? { id, args } : recognise(DETAILS, detail);
}

/** @param {import('../lib/types.js').Ruling} ruling @returns {Sentence} */
export function reasonOf({ why, why_id: id, why_args: args }) {
  return id ? { id, args } : recognise(REASONS, why);
}
