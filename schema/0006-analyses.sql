-- What the house engine makes of a finished game. It decides nothing.

CREATE TABLE analyses (
    game INTEGER PRIMARY KEY REFERENCES games,
    red_luck INTEGER NOT NULL, -- red's luck less the other side's, in millionths of a game
    report TEXT NOT NULL       -- JSON, as `arbiter-bot analyse` gives it
) STRICT;
