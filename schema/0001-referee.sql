-- Teams, matches and games. Dates are milliseconds since 1970. Every `seq` comes from one sequence.
-- Sides are 0 (red) and 1 (the other); parties are 0 (team a) and 1 (team b).

-- The last number given out of each kind, so that none is ever used twice.
CREATE TABLE counters (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    seq INTEGER NOT NULL,
    team INTEGER NOT NULL,
    book INTEGER NOT NULL,
    event INTEGER NOT NULL,
    match INTEGER NOT NULL,
    game INTEGER NOT NULL,
    backup_at INTEGER -- set in a backup, until a server has opened it
) STRICT;
INSERT INTO counters VALUES (1, 0, 0, 0, 0, 0, 0, NULL);

-- No number between `backup_seq` and `seq` belongs to this database.
CREATE TABLE restores (
    seq INTEGER PRIMARY KEY,
    backup_seq INTEGER NOT NULL,
    at INTEGER NOT NULL
) STRICT;

CREATE TABLE teams (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL CHECK (name <> ''),
    name_key TEXT NOT NULL UNIQUE,
    school TEXT NOT NULL,
    seed INTEGER,
    token_hash BLOB NOT NULL UNIQUE CHECK (length(token_hash) = 32),
    created_at INTEGER NOT NULL
) STRICT;

-- Every name that a team has had, the present one included.
CREATE TABLE team_names (
    team INTEGER NOT NULL REFERENCES teams,
    name TEXT NOT NULL,
    since INTEGER NOT NULL,
    PRIMARY KEY (team, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE openings (
    book INTEGER NOT NULL,
    number INTEGER NOT NULL CHECK (number >= 1),
    rules TEXT NOT NULL,
    position TEXT NOT NULL,
    PRIMARY KEY (book, number)
) STRICT, WITHOUT ROWID;

-- From `state` on, the columns repeat the match's latest row in match_log.
CREATE TABLE matches (
    id INTEGER PRIMARY KEY,
    event INTEGER,
    round INTEGER,
    place TEXT,
    a INTEGER NOT NULL REFERENCES teams,
    b INTEGER REFERENCES teams CHECK (b <> a),
    settings TEXT NOT NULL, -- JSON, with every setting, so that a later default changes nothing
    created_at INTEGER NOT NULL,
    state TEXT NOT NULL,
    score_a INTEGER NOT NULL CHECK (score_a >= 0),
    score_b INTEGER NOT NULL CHECK (score_b >= 0),
    draws INTEGER NOT NULL CHECK (draws >= 0),
    winner INTEGER CHECK (winner IN (0, 1)),
    reason TEXT,
    ended_at INTEGER
) STRICT;
CREATE INDEX matches_by_event ON matches (event) WHERE event IS NOT NULL;
CREATE INDEX matches_by_a ON matches (a);
CREATE INDEX matches_by_b ON matches (b);
CREATE INDEX matches_unfinished ON matches (id) WHERE ended_at IS NULL;

CREATE TABLE match_log (
    seq INTEGER PRIMARY KEY,
    match INTEGER NOT NULL REFERENCES matches,
    state TEXT NOT NULL,
    score_a INTEGER NOT NULL,
    score_b INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    winner INTEGER,
    reason TEXT
) STRICT;
CREATE INDEX match_log_by_match ON match_log (match);

-- Once `end_seq` is set, only a ruling changes the row, and then only `state` and `void_seq`.
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    match INTEGER NOT NULL REFERENCES matches,
    event INTEGER,
    number INTEGER NOT NULL CHECK (number >= 1),
    state TEXT NOT NULL,
    seed TEXT,
    start TEXT,
    started_at INTEGER NOT NULL,
    start_seq INTEGER NOT NULL,
    play_seq INTEGER,

    red_team INTEGER NOT NULL REFERENCES teams,
    red_worker TEXT NOT NULL,
    red_agent TEXT NOT NULL,
    red_ready_ms INTEGER, -- NULL until that side is ready
    red_placement TEXT,
    red_nonce TEXT,
    red_given_ms INTEGER NOT NULL DEFAULT 0,
    red_score INTEGER,

    other_team INTEGER NOT NULL REFERENCES teams,
    other_worker TEXT NOT NULL,
    other_agent TEXT NOT NULL,
    other_ready_ms INTEGER,
    other_placement TEXT,
    other_nonce TEXT,
    other_given_ms INTEGER NOT NULL DEFAULT 0,
    other_score INTEGER,

    winner INTEGER CHECK (winner IN (0, 1)),
    reason TEXT,
    detail TEXT,
    position TEXT,
    match_over INTEGER,
    ended_at INTEGER,
    end_seq INTEGER,
    void_seq INTEGER,
    moves BLOB, -- its rows of the journal, joined; server/referee/moves.h gives the format
    CHECK ((end_seq IS NULL) = (reason IS NULL))
) STRICT;
CREATE INDEX games_by_match ON games (match);
CREATE INDEX games_by_event ON games (event) WHERE event IS NOT NULL;
CREATE INDEX games_by_red ON games (red_team);
CREATE INDEX games_by_other ON games (other_team);
CREATE INDEX games_unfinished ON games (id) WHERE end_seq IS NULL;
CREATE INDEX games_void ON games (id) WHERE state = 'void';

-- The moves of unfinished games. Having no index and no foreign key makes a move a plain append.
CREATE TABLE journal (
    seq INTEGER PRIMARY KEY,
    game INTEGER NOT NULL,
    move BLOB NOT NULL
) STRICT;

CREATE TABLE clock_notes (
    game INTEGER NOT NULL REFERENCES games,
    seq INTEGER NOT NULL,
    at INTEGER NOT NULL,
    ply INTEGER NOT NULL,
    kind TEXT NOT NULL,
    side INTEGER CHECK (side IN (0, 1)),
    amount_ms INTEGER NOT NULL,
    PRIMARY KEY (game, seq)
) STRICT, WITHOUT ROWID;

CREATE TABLE refusals (
    seq INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games,
    team INTEGER NOT NULL REFERENCES teams,
    at INTEGER NOT NULL,
    code TEXT NOT NULL,
    message TEXT NOT NULL,
    line TEXT NOT NULL
) STRICT;
CREATE INDEX refusals_by_game ON refusals (game, team);

CREATE TABLE rulings (
    seq INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    event INTEGER,
    match INTEGER REFERENCES matches,
    game INTEGER REFERENCES games,
    team INTEGER REFERENCES teams,
    action TEXT NOT NULL,
    author TEXT NOT NULL,
    why TEXT NOT NULL,
    detail TEXT NOT NULL
) STRICT;
CREATE INDEX rulings_by_event ON rulings (event) WHERE event IS NOT NULL;
CREATE INDEX rulings_by_match ON rulings (match) WHERE match IS NOT NULL;

CREATE TRIGGER rulings_are_never_edited BEFORE UPDATE ON rulings
BEGIN SELECT RAISE(ABORT, 'the log of rulings is append-only'); END;
CREATE TRIGGER rulings_are_never_removed BEFORE DELETE ON rulings
BEGIN SELECT RAISE(ABORT, 'the log of rulings is append-only'); END;
