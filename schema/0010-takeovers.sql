-- Another program took a side of a live game. `games` names the one that began it. `ply` is the first that the
-- new one could play, or 0 if the side was not yet ready.

CREATE TABLE takeovers (
    game INTEGER NOT NULL REFERENCES games,
    seq INTEGER NOT NULL,
    at INTEGER NOT NULL,
    side INTEGER NOT NULL CHECK (side IN (0, 1)),
    ply INTEGER NOT NULL CHECK (ply >= 0),
    agent TEXT NOT NULL,
    PRIMARY KEY (game, seq)
) STRICT, WITHOUT ROWID;
