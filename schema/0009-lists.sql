-- So that no list has to walk past the games of a long ladder or test to find the few that it wants.

CREATE INDEX games_by_event_and_red ON games (event, red_team) WHERE event IS NOT NULL;
CREATE INDEX games_by_event_and_other ON games (event, other_team) WHERE event IS NOT NULL;
CREATE INDEX matches_by_event_and_a ON matches (event, a) WHERE event IS NOT NULL;
CREATE INDEX matches_by_event_and_b ON matches (event, b) WHERE event IS NOT NULL;
CREATE INDEX matches_cancelled ON matches (id) WHERE state = 'cancelled';
