-- Record files attached to results that were entered by hand. Like rulings, they are only ever added.
CREATE TABLE attachments (
    seq INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    match INTEGER NOT NULL REFERENCES matches,
    games INTEGER NOT NULL CHECK (games >= 1),
    content BLOB NOT NULL -- the file as it came, but in UTF-8
) STRICT;
CREATE INDEX attachments_by_match ON attachments (match);
