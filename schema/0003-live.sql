-- What live streams need to find every change after a given seq.

CREATE INDEX games_by_end ON games (end_seq) WHERE end_seq IS NOT NULL;

CREATE TABLE event_log (
    seq INTEGER PRIMARY KEY,
    event INTEGER NOT NULL REFERENCES events,
    state TEXT NOT NULL
) STRICT;
