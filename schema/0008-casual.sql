-- People's play: casual matches, take-backs, and the seats that secrets hold. Parties are 0 (a) and 1 (b).

ALTER TABLE matches ADD COLUMN casual INTEGER NOT NULL DEFAULT 0 CHECK (casual IN (0, 1));
ALTER TABLE games ADD COLUMN casual INTEGER NOT NULL DEFAULT 0 CHECK (casual IN (0, 1));

CREATE TABLE casual_terms (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    enabled INTEGER NOT NULL,
    hints_in_events INTEGER NOT NULL,
    most_games INTEGER NOT NULL,
    idle_ms INTEGER NOT NULL
) STRICT;
INSERT INTO casual_terms VALUES (1, 1, 0, 100, 1800000);

-- One for each casual match. A key is the hash of a secret, and empty where there is none.
CREATE TABLE casual_tables (
    match INTEGER PRIMARY KEY REFERENCES matches,
    previous INTEGER REFERENCES matches,
    a_key BLOB NOT NULL,
    b_key BLOB NOT NULL,
    a_is_person INTEGER NOT NULL,
    b_is_person INTEGER NOT NULL,
    invited INTEGER CHECK (invited IN (0, 1))
) STRICT;
CREATE INDEX casual_tables_by_previous ON casual_tables (previous) WHERE previous IS NOT NULL;

CREATE TABLE desks (
    team INTEGER PRIMARY KEY REFERENCES teams,
    accepts_challenges INTEGER NOT NULL,
    rules TEXT NOT NULL,
    key BLOB NOT NULL,
    allowance_ms INTEGER NOT NULL
) STRICT;

-- The moves that were withdrawn come here from the journal, unchanged. `ply` moves stood afterwards.
CREATE TABLE take_backs (
    seq INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games,
    at INTEGER NOT NULL,
    ply INTEGER NOT NULL CHECK (ply >= 0),
    moves BLOB NOT NULL
) STRICT;
CREATE INDEX take_backs_by_game ON take_backs (game);
