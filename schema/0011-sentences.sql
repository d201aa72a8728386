-- What the server says has an id and values beside its English: see rules/sentence.h. The values are a JSON
-- object. Both are NULL for what a person wrote, and for most of what older versions stored.

ALTER TABLE games ADD COLUMN detail_id TEXT;
ALTER TABLE games ADD COLUMN detail_args TEXT;

ALTER TABLE refusals ADD COLUMN message_id TEXT;
ALTER TABLE refusals ADD COLUMN message_args TEXT;

ALTER TABLE rulings ADD COLUMN detail_id TEXT;
ALTER TABLE rulings ADD COLUMN detail_args TEXT;
ALTER TABLE rulings ADD COLUMN why_id TEXT;
ALTER TABLE rulings ADD COLUMN why_args TEXT;

-- Older rulings get theirs where `arbiter verify` or the site needs them. Only the new columns are written.
DROP TRIGGER rulings_are_never_edited;

-- "score 4-0, from 2-1" is first turned into the JSON array [4,0,2,1].
UPDATE rulings
SET detail_id = 'detail_score',
    detail_args = json_object('a', numbers ->> 0, 'b', numbers ->> 1, 'old_a', numbers ->> 2, 'old_b', numbers ->> 3)
FROM (SELECT seq, '[' || replace(replace(substr(detail, length('score ') + 1), ', from ', ','), '-', ',') || ']'
          AS numbers
      FROM rulings WHERE match IS NOT NULL AND detail GLOB 'score *-*, from *-*') AS scores
WHERE scores.seq = rulings.seq AND json_valid(numbers);

-- A cast to INTEGER takes the digits that a text begins with.
UPDATE rulings
SET detail_id = 'round', detail_args = json_object('round', CAST(substr(detail, length('round ') + 1) AS INTEGER))
WHERE action = 'release' AND detail GLOB 'round *';

UPDATE rulings
SET detail_id = 'round_of_stage',
    detail_args = json_set(detail_args, '$.stage',
                           CAST(substr(detail, instr(detail, 'stage ') + length('stage ')) AS INTEGER))
WHERE action = 'release' AND detail GLOB 'round * of stage *';

UPDATE rulings
SET detail_id = 'detail_stage_annulled',
    detail_args = json_object('stage', CAST(substr(detail, length('results of stage ') + 1) AS INTEGER))
WHERE event IS NOT NULL AND detail GLOB 'results of stage * annulled, and earlier ones kept';

-- SQLite calls the columns of a VALUES list column1 and column2: here, the id and the English.
UPDATE rulings SET detail_id = column1, detail_args = '{}'
FROM (VALUES ('detail_left_out_of_ratings', 'left out of the ratings'),
             ('detail_results_kept', 'earlier results kept'),
             ('detail_results_annulled', 'earlier results annulled'))
WHERE event IS NOT NULL AND detail = column2;

UPDATE rulings SET why_id = column1, why_args = '{}'
FROM (VALUES ('why_event_begins', 'the event begins'),
             ('why_round_begins', 'the next round begins'),
             ('why_paused', 'paused by the organiser'),
             ('why_resumed', 'resumed by the organiser'),
             ('why_result_open_again', 'a result that led to it is open again'),
             ('why_match_no_longer_exists', 'after a correction the event no longer has this match'),
             ('why_same_teams', 'its teams have not changed'),
             ('why_team_has_earlier_match', 'one of its teams has an earlier match to play'))
WHERE event IS NOT NULL AND why = column2;

CREATE TRIGGER rulings_are_never_edited BEFORE UPDATE ON rulings
BEGIN SELECT RAISE(ABORT, 'the log of rulings is append-only'); END;
