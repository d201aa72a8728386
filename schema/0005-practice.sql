-- House bots, and the running totals of ladders and sequential tests.

ALTER TABLE teams ADD COLUMN house INTEGER NOT NULL DEFAULT 0 CHECK (house IN (0, 1));

-- The finished games of one version of a team against one of another, in an event whose matches have no
-- `place`. The triggers keep it, so that ratings cost the same after a million games as after a hundred.
CREATE TABLE tallies (
    event INTEGER NOT NULL REFERENCES events,
    red_team INTEGER NOT NULL REFERENCES teams,
    red_agent TEXT NOT NULL,
    other_team INTEGER NOT NULL REFERENCES teams,
    other_agent TEXT NOT NULL,
    red_wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    other_wins INTEGER NOT NULL,
    red_late INTEGER NOT NULL, -- games that red lost on time or as absent
    other_late INTEGER NOT NULL,
    first_at INTEGER NOT NULL,
    last_at INTEGER NOT NULL,
    last_game INTEGER NOT NULL,
    PRIMARY KEY (event, red_team, red_agent, other_team, other_agent)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER games_are_tallied AFTER UPDATE OF state ON games
WHEN NEW.event IS NOT NULL AND (NEW.state = 'finished') <> (OLD.state = 'finished')
    AND (SELECT place FROM matches WHERE id = NEW.match) IS NULL
BEGIN
    INSERT INTO tallies
    SELECT NEW.event, NEW.red_team, NEW.red_agent, NEW.other_team, NEW.other_agent,
        step * (NEW.winner IS 0), step * (NEW.winner IS NULL), step * (NEW.winner IS 1),
        step * late * (NEW.winner IS 1), step * late * (NEW.winner IS 0), NEW.started_at, NEW.ended_at, NEW.id
    FROM (SELECT iif(NEW.state = 'finished', 1, -1) AS step, NEW.reason IN ('timeout', 'absent') AS late)
    WHERE true
    ON CONFLICT DO UPDATE SET red_wins = red_wins + excluded.red_wins, draws = draws + excluded.draws,
        other_wins = other_wins + excluded.other_wins, red_late = red_late + excluded.red_late,
        other_late = other_late + excluded.other_late, last_at = max(last_at, excluded.last_at),
        last_game = max(last_game, excluded.last_game);
END;
