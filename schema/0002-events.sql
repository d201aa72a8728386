-- Events. Pairings and standings are computed from these rows and from `matches`, whose `place` is a match's key.

CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    state TEXT NOT NULL,
    definition TEXT NOT NULL, -- JSON, with every option and setting, so that a later default changes nothing
    released INTEGER NOT NULL, -- the last stage and wave that may be played, where rounds are released by hand
    created_at INTEGER NOT NULL,
    started_at INTEGER,
    ended_at INTEGER
) STRICT;

CREATE TABLE entries (
    event INTEGER NOT NULL REFERENCES events,
    number INTEGER NOT NULL CHECK (number >= 0), -- in seed order
    team INTEGER NOT NULL REFERENCES teams,
    school INTEGER NOT NULL, -- shared by the entries of one school, as it was when they entered; 0 for none
    late INTEGER NOT NULL CHECK (late IN (0, 1)),
    left_in INTEGER CHECK (left_in >= -1), -- a stage, from 0; -1 for the draft
    disqualified INTEGER NOT NULL CHECK (disqualified IN (0, 1)),
    annulled INTEGER NOT NULL CHECK (annulled IN (0, 1)),
    final_rank INTEGER, -- when the event last finished, for `arbiter verify` to compare
    PRIMARY KEY (event, number),
    UNIQUE (event, team)
) STRICT, WITHOUT ROWID;

CREATE UNIQUE INDEX matches_are_created_once ON matches (event, place) WHERE place IS NOT NULL AND state <> 'cancelled';
