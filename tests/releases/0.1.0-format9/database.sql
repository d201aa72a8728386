PRAGMA application_id = 1095909972;
PRAGMA user_version = 9;
BEGIN TRANSACTION;
CREATE TABLE analyses (
    game INTEGER PRIMARY KEY REFERENCES games,
    red_luck INTEGER NOT NULL, -- red's luck less the other side's, in millionths of a game
    report TEXT NOT NULL       -- JSON, as `arbiter-bot analyse` gives it
) STRICT;
INSERT INTO "analyses" VALUES(1,6900,'{"game":1,"engine":"arbiter-bot 0.1.0","nodes":20000,"moves":[{"ply":1,"side":"red","score":0.4086,"red_chance":0.4086,"best":"c5c4","loss":0.13,"verdict":"mistake","luck":-0.0041},{"ply":2,"side":"blue","score":0.5851,"red_chance":0.4149,"best":"e3d4","loss":0.0134,"verdict":null,"luck":0.0035},{"ply":3,"side":"red","score":0.4533,"red_chance":0.4533,"best":"d5d4","loss":0.0115,"verdict":null,"luck":0.0469},{"ply":4,"side":"blue","score":0.5228,"red_chance":0.4772,"best":"e1d1","loss":0.0449,"verdict":null,"luck":0.0256},{"ply":5,"side":"red","score":0.431,"red_chance":0.431,"best":"b5b4","loss":0.011,"verdict":null,"luck":-0.0466},{"ply":6,"side":"blue","score":0.4723,"red_chance":0.5277,"best":"d3c4","loss":0.0566,"verdict":"inaccuracy","luck":-0.0299},{"ply":7,"side":"red","score":0.5647,"red_chance":0.5647,"best":"a4a3","loss":0,"verdict":null,"luck":0.0301},{"ply":8,"side":"blue","score":0.436,"red_chance":0.564,"best":"d1d2","loss":0.0092,"verdict":null,"luck":0.0078},{"ply":9,"side":"red","score":0.5428,"red_chance":0.5428,"best":"c4d3","loss":0,"verdict":null,"luck":-0.0295},{"ply":10,"side":"blue","score":0.5017,"red_chance":0.4983,"best":"c1c2","loss":0,"verdict":null,"luck":0.0427},{"ply":11,"side":"red","score":0.2992,"red_chance":0.2992,"best":"a5b4","loss":0.0512,"verdict":"inaccuracy","luck":-0.1392},{"ply":12,"side":"blue","score":0.5972,"red_chance":0.4028,"best":"e2d2","loss":0,"verdict":null,"luck":-0.1106},{"ply":13,"side":"red","score":0.3062,"red_chance":0.3062,"best":"b4c3","loss":0,"verdict":null,"luck":-0.0941},{"ply":14,"side":"blue","score":0.5193,"red_chance":0.4807,"best":"c2b3","loss":0.2093,"verdict":"blunder","luck":0.0276},{"ply":15,"side":"red","score":0.5458,"red_chance":0.5458,"best":"e4e3","loss":0,"verdict":null,"luck":0.0513},{"ply":16,"side":"blue","score":0.155,"red_chance":0.845,"best":"d2c3","loss":0.2761,"verdict":"blunder","luck":-0.0364},{"ply":17,"side":"red","score":0.9445,"red_chance":0.9445,"best":"e3e2","loss":0,"verdict":null,"luck":0.0988},{"ply":18,"side":"blue","score":0.0477,"red_chance":0.9523,"best":"d4c5","loss":0,"verdict":null,"luck":-0.0123},{"ply":19,"side":"red","score":0.9485,"red_chance":0.9485,"best":"c3d2","loss":0,"verdict":null,"luck":-0.0031},{"ply":20,"side":"blue","score":0.013,"red_chance":0.987,"best":"b2b3","loss":0.0376,"verdict":null,"luck":-0.001},{"ply":21,"side":"red","score":1,"red_chance":1,"best":"e2e1","loss":0,"verdict":null,"luck":0.0133}],"loss":{"red":0.2037,"blue":0.647},"luck":{"red":-0.0762,"blue":-0.0831}}');
INSERT INTO "analyses" VALUES(8,0,'{"game":8,"engine":"arbiter-bot 0.1.0","nodes":20000,"moves":[{"ply":1,"side":"red","score":0,"red_chance":0.5,"best":"b2e2","loss":0,"verdict":null},{"ply":2,"side":"black","score":0,"red_chance":0.5,"best":"a6a5","loss":0,"verdict":null}],"loss":{"red":0,"black":0},"luck":null}');
CREATE TABLE attachments (
    seq INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    match INTEGER NOT NULL REFERENCES matches,
    games INTEGER NOT NULL CHECK (games >= 1),
    content BLOB NOT NULL -- the file as it came, but in UTF-8
) STRICT;
INSERT INTO "attachments" VALUES(192,1798225971625,13,1,X'235B57544E5D5B416C70686120525D5B3D53756D2C2022E6B7B1E8939D2220425D5BE58588E6898BE8839C5D5B323032362E31322E32352031393A31325D5B5D3B0A523A41352D343B42352D313B43352D323B41342D363B42342D353B41332D330A423A45332D353B44322D323B45322D313B43312D333B44312D343B45312D360A313A323B2852322C4435290A323A353B2842352C4433290A333A323B2852322C4534290A343A363B2842362C4432290A353A313B2852312C4334290A363A353B2842352C4434290A373A363B2852362C4133290A383A343B2842342C4331290A393A313B2852312C4433290A31303A343B2842342C4332290A31313A343B2852342C4235290A31323A313B2842312C4432290A31333A353B2852352C4333290A31343A343B2842342C4232290A31353A323B2852322C4533290A31363A313B2842312C4433290A31373A333B2852322C4532290A31383A353B2842352C4335290A31393A353B2852352C4432290A32303A333B2842342C4132290A32313A313B2852322C4531290A');
INSERT INTO "attachments" VALUES(197,1798225971630,14,1,X'5B47616D6520224368696E657365204368657373225D0A5B446174652022323032362E31322E32352031393A3132225D0A5B5265642022416C706861225D0A5B426C61636B202242657461225D0A5B526573756C742022312F322D312F32225D0A5B526561736F6E20226D6F76655F6C696D6974225D0A5B466F726D6174202249434353225D0A0A312E2048322D45322048392D47370A312F322D312F320A0A');
CREATE TABLE casual_tables (
    match INTEGER PRIMARY KEY REFERENCES matches,
    previous INTEGER REFERENCES matches,
    a_key BLOB NOT NULL,
    b_key BLOB NOT NULL,
    a_is_person INTEGER NOT NULL,
    b_is_person INTEGER NOT NULL,
    invited INTEGER CHECK (invited IN (0, 1))
) STRICT;
INSERT INTO "casual_tables" VALUES(37,NULL,X'5B03BDBF658ACD094F69994FDFBFA05CD7EEF5EEEAF47D4AC73257D988E25F51',X'5B03BDBF658ACD094F69994FDFBFA05CD7EEF5EEEAF47D4AC73257D988E25F51',1,1,NULL);
INSERT INTO "casual_tables" VALUES(38,37,X'5B03BDBF658ACD094F69994FDFBFA05CD7EEF5EEEAF47D4AC73257D988E25F51',X'5B03BDBF658ACD094F69994FDFBFA05CD7EEF5EEEAF47D4AC73257D988E25F51',1,1,NULL);
INSERT INTO "casual_tables" VALUES(39,NULL,X'17EF1BACEF152A9DC85D410AD3239AF9F95D8E98C519B2FF23A4952A02178C98',X'',1,0,NULL);
INSERT INTO "casual_tables" VALUES(1000115,NULL,X'0314EE3632CC7559368B02962AF717B050B485921543BBE3C0850C5F3C35DB50',X'0314EE3632CC7559368B02962AF717B050B485921543BBE3C0850C5F3C35DB50',1,1,NULL);
INSERT INTO "casual_tables" VALUES(1000116,NULL,X'EFEA2B006316A0809AB9705FD5FACCAE128C5D63A84BBCA3CE86A9D7405580A4',X'B77E3700ED6957DE8E35835ECAD48EEF8C91372E4110EEA8A89252F02DE84CF0',1,1,1);
CREATE TABLE casual_terms (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    enabled INTEGER NOT NULL,
    hints_in_events INTEGER NOT NULL,
    most_games INTEGER NOT NULL,
    idle_ms INTEGER NOT NULL
) STRICT;
INSERT INTO "casual_terms" VALUES(1,1,1,40,7200000);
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
INSERT INTO "clock_notes" VALUES(10,137,1798225971348,0,'refund',0,97);
INSERT INTO "clock_notes" VALUES(14,172,1798225971613,1,'paused',NULL,0);
INSERT INTO "clock_notes" VALUES(14,175,1798225971614,1,'resumed',NULL,0);
INSERT INTO "clock_notes" VALUES(22,394,1798225971979,2,'restart',NULL,0);
INSERT INTO "clock_notes" VALUES(1000089,100006407,1798225972166,2,'time_given',1,600000);
INSERT INTO "clock_notes" VALUES(1000089,100006471,1798225972284,3,'restart',NULL,0);
INSERT INTO "clock_notes" VALUES(1000090,100006472,1798225972284,6,'restart',NULL,0);
INSERT INTO "clock_notes" VALUES(1000091,100006433,1798225972219,1,'paused',NULL,0);
INSERT INTO "clock_notes" VALUES(1000091,100006473,1798225972284,1,'restart',NULL,0);
INSERT INTO "clock_notes" VALUES(1000092,100006474,1798225972284,0,'restart',NULL,0);
INSERT INTO "clock_notes" VALUES(1000093,100006476,1798225972284,3,'restart',NULL,0);
INSERT INTO "clock_notes" VALUES(1000094,100006475,1798225972284,1,'restart',NULL,0);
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
INSERT INTO "counters" VALUES(1,100006477,1000081,1000060,1000070,1000117,1000094,NULL);
CREATE TABLE desks (
    team INTEGER PRIMARY KEY REFERENCES teams,
    accepts_challenges INTEGER NOT NULL,
    rules TEXT NOT NULL,
    key BLOB NOT NULL,
    allowance_ms INTEGER NOT NULL
) STRICT;
INSERT INTO "desks" VALUES(2,1,'xiangqi',X'',0);
INSERT INTO "desks" VALUES(1000079,0,'',X'6B27B6F8543A44333CB5EFDAE78AD56F7E4AB80B630E1E106CBEB3FE8EAA8AD9',10000);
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
INSERT INTO "entries" VALUES(1,0,1,0,0,NULL,0,0,1);
INSERT INTO "entries" VALUES(1,1,2,0,0,NULL,0,0,1);
INSERT INTO "entries" VALUES(1,2,3,0,0,NULL,0,0,1);
INSERT INTO "entries" VALUES(2,0,1,1,0,NULL,0,0,3);
INSERT INTO "entries" VALUES(2,1,2,1,0,NULL,0,0,1);
INSERT INTO "entries" VALUES(2,2,3,3,0,NULL,0,0,2);
INSERT INTO "entries" VALUES(2,3,4,0,0,NULL,0,0,3);
INSERT INTO "entries" VALUES(3,0,1,0,0,NULL,0,0,1);
INSERT INTO "entries" VALUES(3,1,2,0,0,NULL,0,0,2);
INSERT INTO "entries" VALUES(3,2,3,0,0,NULL,0,0,3);
INSERT INTO "entries" VALUES(4,0,1,0,0,NULL,0,0,3);
INSERT INTO "entries" VALUES(4,1,2,0,0,NULL,0,0,2);
INSERT INTO "entries" VALUES(4,2,3,0,0,NULL,0,0,4);
INSERT INTO "entries" VALUES(4,3,4,0,0,NULL,0,0,1);
INSERT INTO "entries" VALUES(5,0,1,0,0,NULL,0,0,1);
INSERT INTO "entries" VALUES(5,1,2,0,0,NULL,0,0,2);
INSERT INTO "entries" VALUES(6,0,1,0,0,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(6,1,2,0,0,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000066,0,1000069,0,0,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000066,1,1000070,0,0,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000067,0,1000069,0,0,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000067,1,1000070,0,0,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000068,0,1,0,0,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000068,1,2,0,0,0,1,1,NULL);
INSERT INTO "entries" VALUES(1000068,2,3,0,0,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000068,3,4,0,0,0,0,0,NULL);
INSERT INTO "entries" VALUES(1000068,4,5,0,1,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000069,0,1,0,0,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000069,1,2,0,0,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000069,2,3,0,0,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000069,3,4,0,0,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000069,4,5,0,0,-1,0,0,NULL);
INSERT INTO "entries" VALUES(1000070,0,1000077,0,0,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000070,1,1000078,0,0,NULL,0,0,NULL);
CREATE TABLE event_log (
    seq INTEGER PRIMARY KEY,
    event INTEGER NOT NULL REFERENCES events,
    state TEXT NOT NULL
) STRICT;
INSERT INTO "event_log" VALUES(199,1,'draft');
INSERT INTO "event_log" VALUES(203,1,'running');
INSERT INTO "event_log" VALUES(233,1,'finished');
INSERT INTO "event_log" VALUES(237,2,'draft');
INSERT INTO "event_log" VALUES(242,2,'running');
INSERT INTO "event_log" VALUES(253,2,'finished');
INSERT INTO "event_log" VALUES(258,3,'draft');
INSERT INTO "event_log" VALUES(262,3,'running');
INSERT INTO "event_log" VALUES(278,3,'finished');
INSERT INTO "event_log" VALUES(282,4,'draft');
INSERT INTO "event_log" VALUES(287,4,'running');
INSERT INTO "event_log" VALUES(301,4,'finished');
INSERT INTO "event_log" VALUES(312,4,'running');
INSERT INTO "event_log" VALUES(319,4,'finished');
INSERT INTO "event_log" VALUES(323,5,'draft');
INSERT INTO "event_log" VALUES(326,5,'running');
INSERT INTO "event_log" VALUES(334,5,'finished');
INSERT INTO "event_log" VALUES(337,5,'finished');
INSERT INTO "event_log" VALUES(339,5,'running');
INSERT INTO "event_log" VALUES(343,5,'finished');
INSERT INTO "event_log" VALUES(345,6,'draft');
INSERT INTO "event_log" VALUES(348,6,'running');
INSERT INTO "event_log" VALUES(351,6,'cancelled');
INSERT INTO "event_log" VALUES(100006302,1000066,'draft');
INSERT INTO "event_log" VALUES(100006305,1000066,'running');
INSERT INTO "event_log" VALUES(100006323,1000066,'finished');
INSERT INTO "event_log" VALUES(100006324,1000067,'draft');
INSERT INTO "event_log" VALUES(100006327,1000067,'running');
INSERT INTO "event_log" VALUES(100006359,1000068,'draft');
INSERT INTO "event_log" VALUES(100006364,1000068,'running');
INSERT INTO "event_log" VALUES(100006374,1000068,'running');
INSERT INTO "event_log" VALUES(100006385,1000068,'paused');
INSERT INTO "event_log" VALUES(100006387,1000069,'draft');
INSERT INTO "event_log" VALUES(100006437,1000070,'draft');
INSERT INTO "event_log" VALUES(100006440,1000070,'running');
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
INSERT INTO "events" VALUES(1,'League','finished','{"draw":"seeded","draw_seed":null,"kept_seeds":0,"release":"auto","prizes":0,"on_withdrawal":"keep","stages":[{"format":"round_robin","groups":1,"advance":null,"cycles":1,"play_off":true,"points":[3,1,0],"points_by":"match","tiebreaks":["head_to_head","game_difference","sonneborn_berger","wins"],"settings":{"rules":"einstein","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":"...../...../...../...A./a.... r","opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}}]}',1,1798225971636,1798225971640,1798225971649);
INSERT INTO "events" VALUES(2,'春季杯','finished','{"draw":"random","draw_seed":2026,"kept_seeds":1,"release":"auto","prizes":0,"on_withdrawal":"keep","stages":[{"format":"round_robin","groups":2,"advance":1,"cycles":1,"play_off":true,"points":[2,1,0],"points_by":"match","tiebreaks":["head_to_head","game_difference","sonneborn_berger","wins"],"settings":{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}},{"format":"round_robin","groups":1,"advance":null,"cycles":1,"play_off":true,"points":[2,1,0],"points_by":"match","tiebreaks":["head_to_head","game_difference","sonneborn_berger","wins"],"settings":{"rules":"einstein","best_of":3,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}}]}',1,1798225971653,1798225971654,1798225971660);
INSERT INTO "events" VALUES(3,'Twice out','finished','{"draw":"seeded","draw_seed":null,"kept_seeds":0,"release":"auto","prizes":0,"on_withdrawal":"keep","stages":[{"format":"double_elimination","groups":1,"advance":null,"play_off":true,"points":[2,1,0],"points_by":"match","settings":{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}}]}',1,1798225971664,1798225971666,1798225971680);
INSERT INTO "events" VALUES(4,'Corrected','finished','{"draw":"seeded","draw_seed":null,"kept_seeds":0,"release":"auto","prizes":0,"on_withdrawal":"keep","stages":[{"format":"single_elimination","groups":1,"advance":null,"third_place":true,"play_off":true,"points":[2,1,0],"points_by":"match","settings":{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}}]}',1,1798225971685,1798225971688,1798225971705);
INSERT INTO "events" VALUES(5,'Tie','finished','{"draw":"seeded","draw_seed":null,"kept_seeds":0,"release":"auto","prizes":1,"on_withdrawal":"keep","stages":[{"format":"round_robin","groups":1,"advance":null,"cycles":2,"play_off":true,"points":[2,1,0],"points_by":"game","tiebreaks":["head_to_head","game_difference","sonneborn_berger","wins"],"settings":{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}}]}',1,1798225971708,1798225971710,1798225971720);
INSERT INTO "events" VALUES(6,'Given up','cancelled','{"draw":"seeded","draw_seed":null,"kept_seeds":0,"release":"auto","prizes":0,"on_withdrawal":"keep","stages":[{"format":"round_robin","groups":1,"advance":null,"cycles":1,"play_off":true,"points":[2,1,0],"points_by":"match","tiebreaks":["head_to_head","game_difference","sonneborn_berger","wins"],"settings":{"rules":"xiangqi","best_of":2,"clock_ms":2700000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}}]}',1,1798225971724,1798225971727,1798225971729);
INSERT INTO "events" VALUES(1000066,'Test','finished','{"elo0":0,"elo1":50.5,"alpha":0.05,"beta":0.05,"max_games":2,"format":"sprt","settings":{"rules":"einstein","best_of":2,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":"...../...../...../...A./a.... r","opening_book":null,"play_all":true,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":true}}',0,1798225972004,1798225972011,1798225972024);
INSERT INTO "events" VALUES(1000067,'Ladder','running','{"open":false,"rest_ms":0,"format":"ladder","settings":{"rules":"einstein","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"retry","position":null,"opening_book":null,"play_all":true,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":true}}',0,1798225972030,1798225972032,NULL);
INSERT INTO "events" VALUES(1000068,'Swiss','paused','{"draw":"seeded","draw_seed":null,"kept_seeds":0,"release":"hand","prizes":0,"on_withdrawal":"keep","stages":[{"format":"swiss","groups":1,"advance":null,"rounds":3,"play_off":true,"points":[2,1,0],"points_by":"match","tiebreaks":["buchholz_cut1","wins"],"settings":{"rules":"einstein","best_of":7,"clock_ms":3600000,"increment_ms":0,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}}]}',2,1798225972122,1798225972124,NULL);
INSERT INTO "events" VALUES(1000069,'Draft','draft','{"draw":"seeded","draw_seed":null,"kept_seeds":0,"release":"auto","prizes":0,"on_withdrawal":"keep","stages":[{"format":"swiss","groups":1,"advance":2,"rounds":null,"play_off":true,"points":[2,1,0],"points_by":"match","tiebreaks":["buchholz","sonneborn_berger","head_to_head","game_difference","wins"],"settings":{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}},{"format":"single_elimination","groups":1,"advance":null,"third_place":true,"play_off":true,"points":[2,1,0],"points_by":"match","settings":{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}}]}',0,1798225972144,NULL,NULL);
INSERT INTO "events" VALUES(1000070,'Final','running','{"draw":"seeded","draw_seed":null,"kept_seeds":0,"release":"auto","prizes":0,"on_withdrawal":"keep","stages":[{"format":"single_elimination","groups":1,"advance":null,"third_place":false,"play_off":true,"points":[2,1,0],"points_by":"match","settings":{"rules":"einstein","best_of":1,"clock_ms":3600000,"increment_ms":0,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}}]}',1,1798225972224,1798225972226,NULL);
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
    moves BLOB, casual INTEGER NOT NULL DEFAULT 0 CHECK (casual IN (0, 1)), -- its rows of the journal, joined; server/referee/moves.h gives the format
    CHECK ((end_seq IS NULL) = (reason IS NULL))
) STRICT;
INSERT INTO "games" VALUES(1,1,NULL,1,'finished','a181958aee4c1c21ed3cd257dc1f7b796a48bbbd59fad8a5e702e14b17107aeb','DAB../FE.../C...e/...ba/..cdf r',1798225968171,21,23,1,'','alpha 1',1,'412653','330a54360fb71a78',0,1,6,'w','深蓝 2',4,'643125','c3804ac1ba9218b9',0,0,0,'corner',NULL,'.De../...../F..a./d..E./....B b',1,1798225968260,45,NULL,X'1843020198800B000019CD03050393800B00001A69020191820B00001B9206060489820B00001C2701018A840B00001DA803050083840B00001EAA01060084860B00001FF6050402FB850B000020ED010100FE870B000021D1050400F5870B000022010402F6890B000023F2040101EE890B000024CC010500F08B0B000025B0040400E88B0B000026AE020200EA8D0B000027CD040100E28D0B000028D3030300E48F0B00002982020500DC8F0B00002A92030500DE910B00002B8F040300D6910B00002CF8040100D8930B0000',0);
INSERT INTO "games" VALUES(2,2,NULL,1,'finished','0579e21941d032827b6d320b5405d2aa76eff541e027db2a4de43c69ab01fedf','...../...../...../...A./a.... r',1798225968289,51,53,6,'w','深蓝 2',0,NULL,'b0508d07684a985f',0,1,1,'','alpha 1',0,NULL,'d65d13d0dfe0679a',0,0,0,'corner',NULL,'...../...../...../a..../....A b',0,1798225968298,57,NULL,X'36D3040200A0FE0A0000378F050400A0FE0A000038F8040100A0FE0A0000',0);
INSERT INTO "games" VALUES(3,2,NULL,2,'finished','6ad8767a5971e5e6ac42e401999d5f9dda1da81cfa919c39d287bcdf6af7d558','...../...../...../...A./a.... r',1798225968298,59,61,1,'','alpha 1',0,NULL,'dec8da2ee9701c7f',0,1,6,'w','深蓝 2',0,NULL,'a2c0f2a3300854af',0,1,0,'corner',NULL,'...../...../...../a..../....A b',0,1798225968313,65,NULL,X'3ED7040600A0FE0A00003F8F050600A0FE0A000040F8050400A0FE0A0000',0);
INSERT INTO "games" VALUES(4,2,NULL,3,'finished','19863a16d369840cdaea65746bb01a0f9ef78f4f3d6104066a4f4feab39db356','A..../...../...../...../....a r',1798225968313,67,69,1,'','alpha 1',6,NULL,'b7b8943d726fbabb',0,2,6,'w','深蓝 2',5,NULL,'fcb880dbfaafd331',0,1,0,'captured_all',NULL,'...../...A./...../...../..... b',1,1798225968348,77,NULL,X'460105009AFE0A000047920604009BFE0A00004822030397FE0A000049CD0404019AFE0A00004A47010097FE0A00004BA80305009AFE0A00004CE801050097FE0A0000',0);
INSERT INTO "games" VALUES(5,3,NULL,1,'finished',NULL,'3k5/R8/9/9/9/9/9/9/9/1R2K4 w - - 0 1',1798225968355,81,83,1,'','',0,NULL,NULL,0,1,2,'','',0,NULL,NULL,0,0,0,'checkmate',NULL,'1R1k5/R8/9/9/9/9/9/9/9/4K4 b - - 1 1',1,1798225968365,85,NULL,X'54910300049CFE0A00227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D',0);
INSERT INTO "games" VALUES(6,4,NULL,1,'finished',NULL,'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1',1798225968368,89,91,1,'','',2,NULL,NULL,0,0,2,'','',3,NULL,NULL,0,0,NULL,'repetition','The position occurred 2 times in the last 4 plies. Red neither always checked nor always chased one piece: b0c2, c2b0. Black neither always checked nor always chased one piece: b9c7, c7b9.','rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 4 3',1,1798225968392,96,NULL,X'5CA20200049AFE0A00227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D5DF2A20200039AFE0A00227B2273636F7265223A302E352C226465707468223A322C227076223A22E8BDA6227D5E8144000496FE0A00227B2273636F7265223A302E352C226465707468223A332C227076223A22E8BDA6227D5F91E501000397FE0A00227B2273636F7265223A302E352C226465707468223A342C227076223A22E8BDA6227D',0);
INSERT INTO "games" VALUES(7,5,NULL,1,'finished',NULL,'3k5/9/9/9/9/9/9/9/9/R3K4 w - - 0 1',1798225968399,100,102,1,'','',1,NULL,NULL,0,0,2,'','',1,NULL,NULL,0,1,1,'perpetual_check','The position occurred 3 times in the last 8 plies. Red checked on every move: a9a8 (chariot a8 checks), a8a9 (chariot a9 checks), a9a8 (chariot a8 checks), a8a9 (chariot a9 checks). Black neither always checked nor always chased one piece: d9d8, d8d9, d9d8, d8d9.','R2k5/9/9/9/9/9/9/9/9/4K4 b - - 9 5',1,1798225968450,112,NULL,X'67900100049BFE0A00227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D6883A70200039CFE0A00227B2273636F7265223A302E352C226465707468223A322C227076223A22E8BDA6227D6980A102000497FE0A00227B2273636F7265223A302E352C226465707468223A332C227076223A22E8BDA6227D6A938702000399FE0A00227B2273636F7265223A302E352C226465707468223A342C227076223A22E8BDA6227D6B908102000394FE0A00227B2273636F7265223A302E352C226465707468223A352C227076223A22E8BDA6227D6C83A702000396FE0A00227B2273636F7265223A302E352C226465707468223A362C227076223A22E8BDA6227D6D80A102000391FE0A00227B2273636F7265223A302E352C226465707468223A372C227076223A22E8BDA6227D6E938702000492FE0A00227B2273636F7265223A302E352C226465707468223A382C227076223A22E8BDA6227D6F90810200048DFE0A00227B2273636F7265223A302E352C226465707468223A392C227076223A22E8BDA6227D',0);
INSERT INTO "games" VALUES(8,6,NULL,1,'finished',NULL,'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1',1798225968456,116,118,1,'','',1,NULL,NULL,0,0,2,'','',1,NULL,NULL,0,0,NULL,'move_limit','2 counted plies passed without a capture, and the limit is 2. Red gave 0 checks and black 0; those after a side''s first 10, and the replies, are not counted.','rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w - - 2 2',1,1798225968473,121,NULL,X'77A44E00049BFE0A00227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D78F6AE0200049BFE0A00227B2273636F7265223A302E352C226465707468223A322C227076223A22E8BDA6227D',0);
INSERT INTO "games" VALUES(9,7,NULL,1,'finished','f2f49850f315843f647bf4d289e023996ed9a061ac87b964b2d85cfd1bd90082','ABC../DE.../F...f/...ed/..cba r',1798225969620,127,129,1,'','',3,'123456',NULL,0,1,2,'','',3,'123456',NULL,0,0,0,'illegal_move','there is no piece on a1; move one of blue''s pieces','AB.C./DE.../F...f/...ed/..cba b',0,1798225969742,132,NULL,X'820143030ACF0B61227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D',0);
INSERT INTO "games" VALUES(10,7,NULL,2,'finished','6e0bb1076c8598da23133704ef07ef27499717ce82c4fb82da52d059e8769d4d','ABC../DE.../F...f/...ed/..cba r',1798225969742,134,136,2,'','',2,'123456',NULL,0,0,1,'','',3,'123456',NULL,0,2,1,'timeout',NULL,'ABC../DE.../F...f/...ed/..cba r',0,1798225971348,138,NULL,X'',0);
INSERT INTO "games" VALUES(11,7,NULL,3,'finished','0e7b88be50dbc286b9b4149ddf36af24160b59f82b24a3ebdfeee3207f8f5468',NULL,1798225971348,140,NULL,2,'','',NULL,NULL,NULL,0,1,1,'','',NULL,NULL,NULL,0,2,0,'resigned',NULL,NULL,0,1798225971351,141,NULL,X'',0);
INSERT INTO "games" VALUES(12,7,NULL,4,'void','acb5ec36c4d9b26069ed3f2839d1eb87d329f09a6273f1560060797f1530746d','ABC../DE.../F...f/...ed/..cba r',1798225971351,143,145,1,'','',0,'123456',NULL,0,3,2,'','',0,'123456',NULL,0,1,0,'absent',NULL,'ABC../DE.../F...f/...ed/..cba r',0,1798225971457,146,148,X'',0);
INSERT INTO "games" VALUES(13,8,NULL,1,'void','1a2b94f335b90e9ad9357530ee3de55b885f026b9edf282d562ef98d5a98843f',NULL,1798225971464,155,NULL,1,'','',NULL,NULL,NULL,0,0,2,'','',NULL,NULL,NULL,0,0,NULL,'timeout',NULL,NULL,1,1798225971518,156,NULL,X'',0);
INSERT INTO "games" VALUES(14,11,NULL,1,'void','421a4b83f815583841de67f805e9e66e1926fa1f6f620bede29f0b23df187055','ABC../DE.../F...f/...ed/..cba r',1798225971606,166,168,1,'','',0,'123456',NULL,0,0,2,'','',0,'123456',NULL,0,2,NULL,'ruling',NULL,'ABC../D.E../F...f/...ed/..cba b',1,1798225971616,177,NULL,X'AA01C70105049CFE0A00227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D',0);
INSERT INTO "games" VALUES(15,11,NULL,1,'void','dcc5c2b3c18d3dd31c36b00cea70f2406636fd4ab716895f06c45e60e4151e8b',NULL,1798225971617,182,NULL,1,'','',NULL,NULL,NULL,0,2,2,'','',NULL,NULL,NULL,0,1,NULL,'ruling',NULL,NULL,1,1798225971618,183,NULL,X'',0);
INSERT INTO "games" VALUES(16,15,1,1,'finished','5242b44a30a61f262071064e584f509b5d085968121f9e705a56569707b00e8b','...../...../...../...A./a.... r',1798225971640,209,211,2,'','',1,NULL,'051177e28231cee9',0,1,3,'','',1,NULL,'2111e705e0039c9c',0,0,0,'corner',NULL,'...../...../...../a..../....A b',1,1798225971643,215,NULL,X'D401D70406009FFE0A0000D5018F0502009FFE0A0000D601F80503009FFE0A0000',0);
INSERT INTO "games" VALUES(17,16,1,1,'finished','7f3a386748b736b4253cd2eb1dbea008e15fd3c6bfda8dc4b2f1ac48ae2e4b91','...../...../...../...A./a.... r',1798225971643,218,220,1,'','',0,NULL,'330a54360fb71a78',0,1,2,'','',0,NULL,'0dd8d64446b7633a',0,0,0,'corner',NULL,'...../...../...../a..../....A b',1,1798225971647,224,NULL,X'DD01D3040200A0FE0A0000DE018F050300A0FE0A0000DF01F8040500A0FE0A0000',0);
INSERT INTO "games" VALUES(18,17,1,1,'finished','720d2fa9080229c8c595ee0388edb5f06ce7fde4736b6fa99339b3ce02e9a065','...../...../...../...A./a.... r',1798225971647,227,229,3,'','',0,NULL,'e6f28e654d27a559',0,1,1,'','',0,NULL,'eef6a2a5f0c5c9eb',0,0,0,'corner',NULL,'...../...../...../...../a...A b',1,1798225971649,231,NULL,X'E601D8040600A0FE0A0000',0);
INSERT INTO "games" VALUES(19,37,NULL,1,'finished',NULL,'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1',1798225971732,361,363,7,'(person)','person',2,NULL,NULL,0,0,8,'(person)','person',7,NULL,NULL,0,0,NULL,'agreement',NULL,'rnbakabnr/9/1c5c1/2p1p1p1p/p8/9/P1P1P1P1P/1C5C1/R8/1NBAKABNR w - - 2 2',1,1798225971756,368,NULL,X'EC02100003FB87B2A0020000EF02D0C0010001F887B2A0020000',1);
INSERT INTO "games" VALUES(20,38,NULL,1,'void',NULL,NULL,1798225971759,373,NULL,8,'(person)','person',NULL,NULL,NULL,0,0,7,'(person)','person',NULL,NULL,NULL,0,0,NULL,'abandoned',NULL,NULL,1,1798225971763,374,NULL,X'',1);
INSERT INTO "games" VALUES(21,39,NULL,1,'finished','33bd70b52463da2a05691f9d60595ee6e1c01d1639c02139d22a9e3cfd68b6a9','ABC../DE.../F...d/...ec/..afb r',1798225971863,382,384,7,'(person)','person',13,'123456',NULL,0,0,9,'','arbiter-bot 0.1.0 random',0,'261354','26aeb5c1116e73eb843b59ef37466205',0,1,1,'resigned',NULL,'ABC../DE.../F...d/...ec/..afb r',1,1798225971887,385,NULL,X'',1);
INSERT INTO "games" VALUES(22,40,NULL,1,'void','52fdcee37df5243d29021074e1ce7c93c5e5dea3b1222107fe94d56dd452f65d','ABC../DE.../F...f/...ed/..cba r',1798225971893,389,391,1,'','',1,'123456',NULL,0,0,2,'','',1,'123456',NULL,0,0,NULL,'restored',NULL,'AB.C./DE.../F...f/...ed/..b.a r',0,1798225971979,100006296,NULL,X'88034303039CFE0A00227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D8903F60502039CFE0A00227B2273636F7265223A302E352C226465707468223A322C227076223A22E8BDA6227D',0);
INSERT INTO "games" VALUES(1000082,1000100,1000066,1,'finished','22bc954b180bedcf2a66f1e3d616d7bd404426ca87630a8607f92fd348c595e1','...../...../...../...A./a.... r',1798225972011,100006309,100006311,1000069,'','v1',1,NULL,'db0f8f798d1e4b23',0,1,1000070,'','v1',0,NULL,'e98192a50f4ce0fa',0,0,0,'corner',NULL,'...../...../...../a..../....A b',0,1798225972019,100006315,NULL,X'A8F3D72FD70404009FFE0A0000A9F3D72F8F0506019FFE0A0000AAF3D72FF80503009FFE0A0000',0);
INSERT INTO "games" VALUES(1000083,1000100,1000066,2,'finished','4cf6b7e1bf14d803b51dfb51ab984ab63ef59c11d3c23a726c5c15fa17e759ff','...../...../...../...A./a.... r',1798225972019,100006317,100006319,1000070,'','v1',3,NULL,'8087489c34ab8776',0,1,1000069,'','v1',3,NULL,'2131c4bceaacba0e',0,1,0,'corner',NULL,'...../...../...../...../a...A b',1,1798225972024,100006321,NULL,X'B0F3D72FD80404009DFE0A0000',0);
INSERT INTO "games" VALUES(1000084,1000101,1000067,1,'finished','ce344f60f83e8b3e970a44e83c9dd76b737ddc7039b2668a3da8b6abc0ec25d0',NULL,1798225972032,100006331,NULL,1000069,'','v1',NULL,NULL,NULL,0,0,1000070,'','v1',NULL,NULL,NULL,0,1,1,'resigned',NULL,NULL,1,1798225972034,100006332,NULL,X'',0);
INSERT INTO "games" VALUES(1000085,1000102,1000067,1,'finished','b65a4aac49361a8228279d17a233d531755b148678d9a837119d3a5697408405',NULL,1798225972034,100006336,NULL,1000069,'','v2',NULL,NULL,NULL,0,1,1000070,'','v1',NULL,NULL,NULL,0,0,0,'resigned',NULL,NULL,1,1798225972036,100006337,NULL,X'',0);
INSERT INTO "games" VALUES(1000086,1000103,1000067,1,'void','50adba8ddd72871388377209b272d0b219aaf1c2ec7f82bd85f56f0a1d79431a',NULL,1798225972036,100006341,NULL,1000069,'','v2',NULL,NULL,NULL,0,0,1000070,'','v1',NULL,NULL,NULL,0,0,NULL,'gave_way',NULL,NULL,1,1798225972037,100006343,NULL,X'',0);
INSERT INTO "games" VALUES(1000087,1000105,NULL,1,'finished','612b66b08a153711210532ccc2074f582e2748ca58fd77f3236ef2372d207eb9','...../...../...../...A./a.... r',1798225972092,100006351,100006353,5,'','',0,NULL,'f86784618a9f76b2',0,1,9,'','arbiter-bot 0.1.0 random',0,NULL,'8cfe7a510bf2973ebc2c8f5b0cd892c5',0,0,0,'corner',NULL,'...../...../...../a..../....A b',1,1798225972100,100006357,NULL,X'D2F3D72FD7040200A0FE0A0000D3F3D72F8F050200A0FE0A0000D4F3D72FF8050300A0FE0A0000',0);
INSERT INTO "games" VALUES(1000088,1000111,NULL,1,'finished','6d2d3c83548adf9a7fede1a7ccdc2e55e9ce7050f0586c50ef531d2b34d753ae',NULL,1798225972152,100006399,NULL,1000071,'','',NULL,NULL,NULL,0,0,1000072,'','',NULL,NULL,NULL,0,1,1,'resigned',NULL,NULL,0,1798225972154,100006400,NULL,X'',0);
INSERT INTO "games" VALUES(1000089,1000111,NULL,2,'playing','7d0b72011245cbdd683ca3be2a40393619541add3d9dde98937ff45be6cd32ae','FED../CB.../A...e/...ca/..fdb r',1798225972154,100006402,100006404,1000072,'','',0,'654321','c0ffee',0,NULL,1000071,'','',0,'246135','0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef',600000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES(1000090,1000112,NULL,1,'playing',NULL,'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1',1798225972178,100006415,100006417,1000073,'','',1,NULL,NULL,0,NULL,1000074,'','',1,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES(1000091,1000113,NULL,1,'playing','de0da72d5152c315a4ab8412fc91f5883df18e73a27d6e597a5450a89e3d2254','A..../...../...../...../....a r',1798225972211,100006428,100006430,1000075,'','',1,NULL,NULL,0,NULL,1000076,'','',1,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES(1000092,1000114,1000070,1,'setup','05e7fb4d47b3d476d06046879bcc20cb40026073ea9cfccd7fba9b4e8085f21d',NULL,1798225972226,100006444,NULL,1000077,'host 1','v3',0,'315264','5ec2e7',0,NULL,1000078,'host 1','v3',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES(1000093,1000115,NULL,1,'playing','1e34802754b22059f2c97812a1d65da75d3601bb03d4993ca56af0609ed4080d','ACE../BD.../F...f/...ed/..cba r',1798225972228,100006449,100006451,7,'(person)','person',2,'135246','aa',0,NULL,8,'(person)','person',4,'123456','bb',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES(1000094,1000117,NULL,1,'playing',NULL,'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1',1798225972256,100006467,100006469,1000079,'(person)','operator, with 10s a move for keying',0,NULL,NULL,0,NULL,1000080,'','',0,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
CREATE TABLE journal (
    seq INTEGER PRIMARY KEY,
    game INTEGER NOT NULL,
    move BLOB NOT NULL
) STRICT;
INSERT INTO "journal" VALUES(24,1,X'1843020198800B0000');
INSERT INTO "journal" VALUES(25,1,X'19CD03050393800B0000');
INSERT INTO "journal" VALUES(26,1,X'1A69020191820B0000');
INSERT INTO "journal" VALUES(27,1,X'1B9206060489820B0000');
INSERT INTO "journal" VALUES(28,1,X'1C2701018A840B0000');
INSERT INTO "journal" VALUES(29,1,X'1DA803050083840B0000');
INSERT INTO "journal" VALUES(30,1,X'1EAA01060084860B0000');
INSERT INTO "journal" VALUES(31,1,X'1FF6050402FB850B0000');
INSERT INTO "journal" VALUES(32,1,X'20ED010100FE870B0000');
INSERT INTO "journal" VALUES(33,1,X'21D1050400F5870B0000');
INSERT INTO "journal" VALUES(34,1,X'22010402F6890B0000');
INSERT INTO "journal" VALUES(35,1,X'23F2040101EE890B0000');
INSERT INTO "journal" VALUES(36,1,X'24CC010500F08B0B0000');
INSERT INTO "journal" VALUES(37,1,X'25B0040400E88B0B0000');
INSERT INTO "journal" VALUES(38,1,X'26AE020200EA8D0B0000');
INSERT INTO "journal" VALUES(39,1,X'27CD040100E28D0B0000');
INSERT INTO "journal" VALUES(40,1,X'28D3030300E48F0B0000');
INSERT INTO "journal" VALUES(41,1,X'2982020500DC8F0B0000');
INSERT INTO "journal" VALUES(42,1,X'2A92030500DE910B0000');
INSERT INTO "journal" VALUES(43,1,X'2B8F040300D6910B0000');
INSERT INTO "journal" VALUES(44,1,X'2CF8040100D8930B0000');
INSERT INTO "journal" VALUES(54,2,X'36D3040200A0FE0A0000');
INSERT INTO "journal" VALUES(55,2,X'378F050400A0FE0A0000');
INSERT INTO "journal" VALUES(56,2,X'38F8040100A0FE0A0000');
INSERT INTO "journal" VALUES(62,3,X'3ED7040600A0FE0A0000');
INSERT INTO "journal" VALUES(63,3,X'3F8F050600A0FE0A0000');
INSERT INTO "journal" VALUES(64,3,X'40F8050400A0FE0A0000');
INSERT INTO "journal" VALUES(70,4,X'460105009AFE0A0000');
INSERT INTO "journal" VALUES(71,4,X'47920604009BFE0A0000');
INSERT INTO "journal" VALUES(72,4,X'4822030397FE0A0000');
INSERT INTO "journal" VALUES(73,4,X'49CD0404019AFE0A0000');
INSERT INTO "journal" VALUES(74,4,X'4A47010097FE0A0000');
INSERT INTO "journal" VALUES(75,4,X'4BA80305009AFE0A0000');
INSERT INTO "journal" VALUES(76,4,X'4CE801050097FE0A0000');
INSERT INTO "journal" VALUES(84,5,X'54910300049CFE0A00227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(92,6,X'5CA20200049AFE0A00227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(93,6,X'5DF2A20200039AFE0A00227B2273636F7265223A302E352C226465707468223A322C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(94,6,X'5E8144000496FE0A00227B2273636F7265223A302E352C226465707468223A332C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(95,6,X'5F91E501000397FE0A00227B2273636F7265223A302E352C226465707468223A342C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(103,7,X'67900100049BFE0A00227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(104,7,X'6883A70200039CFE0A00227B2273636F7265223A302E352C226465707468223A322C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(105,7,X'6980A102000497FE0A00227B2273636F7265223A302E352C226465707468223A332C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(106,7,X'6A938702000399FE0A00227B2273636F7265223A302E352C226465707468223A342C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(107,7,X'6B908102000394FE0A00227B2273636F7265223A302E352C226465707468223A352C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(108,7,X'6C83A702000396FE0A00227B2273636F7265223A302E352C226465707468223A362C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(109,7,X'6D80A102000391FE0A00227B2273636F7265223A302E352C226465707468223A372C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(110,7,X'6E938702000492FE0A00227B2273636F7265223A302E352C226465707468223A382C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(111,7,X'6F90810200048DFE0A00227B2273636F7265223A302E352C226465707468223A392C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(119,8,X'77A44E00049BFE0A00227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(120,8,X'78F6AE0200049BFE0A00227B2273636F7265223A302E352C226465707468223A322C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(130,9,X'820143030ACF0B61227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(170,14,X'AA01C70105049CFE0A00227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(212,16,X'D401D70406009FFE0A0000');
INSERT INTO "journal" VALUES(213,16,X'D5018F0502009FFE0A0000');
INSERT INTO "journal" VALUES(214,16,X'D601F80503009FFE0A0000');
INSERT INTO "journal" VALUES(221,17,X'DD01D3040200A0FE0A0000');
INSERT INTO "journal" VALUES(222,17,X'DE018F050300A0FE0A0000');
INSERT INTO "journal" VALUES(223,17,X'DF01F8040500A0FE0A0000');
INSERT INTO "journal" VALUES(230,18,X'E601D8040600A0FE0A0000');
INSERT INTO "journal" VALUES(364,19,X'EC02100003FB87B2A0020000');
INSERT INTO "journal" VALUES(367,19,X'EF02D0C0010001F887B2A0020000');
INSERT INTO "journal" VALUES(392,22,X'88034303039CFE0A00227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(393,22,X'8903F60502039CFE0A00227B2273636F7265223A302E352C226465707468223A322C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(100006312,1000082,X'A8F3D72FD70404009FFE0A0000');
INSERT INTO "journal" VALUES(100006313,1000082,X'A9F3D72F8F0506019FFE0A0000');
INSERT INTO "journal" VALUES(100006314,1000082,X'AAF3D72FF80503009FFE0A0000');
INSERT INTO "journal" VALUES(100006320,1000083,X'B0F3D72FD80404009DFE0A0000');
INSERT INTO "journal" VALUES(100006354,1000087,X'D2F3D72FD7040200A0FE0A0000');
INSERT INTO "journal" VALUES(100006355,1000087,X'D3F3D72F8F050200A0FE0A0000');
INSERT INTO "journal" VALUES(100006356,1000087,X'D4F3D72FF8050300A0FE0A0000');
INSERT INTO "journal" VALUES(100006405,1000089,X'85F4D72FA6010303DD84EE0100227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(100006406,1000089,X'86F4D72FD5050603DD84EE0100227B2273636F7265223A302E352C226465707468223A322C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(100006410,1000089,X'8AF4D72F010605B8AC800200227B2273636F7265223A302E352C226465707468223A332C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(100006418,1000090,X'92F4D72FA2020003FCDCDB0100227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(100006419,1000090,X'93F4D72FF2A2020004FBDCDB0100227B2273636F7265223A302E352C226465707468223A322C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(100006420,1000090,X'94F4D72F81440004F8DCDB0100227B2273636F7265223A302E352C226465707468223A332C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(100006421,1000090,X'95F4D72F91E5010003F8DCDB0100227B2273636F7265223A302E352C226465707468223A342C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(100006422,1000090,X'96F4D72FA2020003F5DCDB0100227B2273636F7265223A302E352C226465707468223A352C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(100006423,1000090,X'97F4D72FF2A2020004F4DCDB0100227B2273636F7265223A302E352C226465707468223A362C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(100006431,1000091,X'9FF4D72F010104FBDCDB0100227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(100006452,1000093,X'B4F4D72F220303FB87B2A0020000');
INSERT INTO "journal" VALUES(100006453,1000093,X'B5F4D72FF2040402FA87B2A0020000');
INSERT INTO "journal" VALUES(100006458,1000093,X'BAF4D72F430301FA87B2A0020000');
INSERT INTO "journal" VALUES(100006470,1000094,X'C6F4D72FA44E000080DDDB010000');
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
INSERT INTO "match_log" VALUES(19,1,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(20,1,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(46,1,'finished',1,0,0,0,'played');
INSERT INTO "match_log" VALUES(49,2,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(50,2,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(58,2,'playing',1,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(66,2,'playing',1,1,0,NULL,NULL);
INSERT INTO "match_log" VALUES(78,2,'finished',1,2,0,1,'played');
INSERT INTO "match_log" VALUES(79,3,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(80,3,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(86,3,'finished',1,0,0,0,'played');
INSERT INTO "match_log" VALUES(87,4,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(88,4,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(97,4,'finished',0,0,1,NULL,'played');
INSERT INTO "match_log" VALUES(98,5,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(99,5,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(113,5,'finished',0,1,0,1,'played');
INSERT INTO "match_log" VALUES(114,6,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(115,6,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(122,6,'finished',0,0,1,NULL,'played');
INSERT INTO "match_log" VALUES(125,7,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(126,7,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(133,7,'playing',1,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(139,7,'playing',2,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(142,7,'playing',2,1,0,NULL,NULL);
INSERT INTO "match_log" VALUES(147,7,'playing',3,1,0,NULL,NULL);
INSERT INTO "match_log" VALUES(149,7,'playing',2,1,0,NULL,NULL);
INSERT INTO "match_log" VALUES(151,7,'cancelled',2,1,0,NULL,'ruling');
INSERT INTO "match_log" VALUES(153,8,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(154,8,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(157,8,'finished',0,0,0,NULL,'double_forfeit');
INSERT INTO "match_log" VALUES(158,9,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(159,9,'finished',4,0,0,0,'forfeit');
INSERT INTO "match_log" VALUES(161,10,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(162,10,'paused',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(164,11,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(165,11,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(171,11,'paused',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(174,11,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(178,11,'finished',0,2,0,1,'forfeit');
INSERT INTO "match_log" VALUES(180,11,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(184,11,'finished',2,1,0,0,'ruling');
INSERT INTO "match_log" VALUES(186,12,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(187,12,'finished',0,0,0,NULL,'double_forfeit');
INSERT INTO "match_log" VALUES(189,13,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(190,13,'finished',4,3,0,0,'ruling');
INSERT INTO "match_log" VALUES(194,14,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(195,14,'finished',4,2,1,0,'ruling');
INSERT INTO "match_log" VALUES(205,15,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(206,16,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(207,17,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(208,15,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(216,15,'finished',1,0,0,0,'played');
INSERT INTO "match_log" VALUES(217,16,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(225,16,'finished',1,0,0,0,'played');
INSERT INTO "match_log" VALUES(226,17,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(232,17,'finished',1,0,0,0,'played');
INSERT INTO "match_log" VALUES(244,18,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(245,19,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(246,18,'finished',0,4,0,1,'ruling');
INSERT INTO "match_log" VALUES(248,19,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(250,20,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(251,20,'finished',2,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(264,21,'finished',4,0,0,0,'bye');
INSERT INTO "match_log" VALUES(265,22,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(266,22,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(268,23,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(269,24,'finished',4,0,0,0,'bye');
INSERT INTO "match_log" VALUES(270,23,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(272,25,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(273,25,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(275,26,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(276,26,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(289,27,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(290,28,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(291,27,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(293,28,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(295,29,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(296,30,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(297,29,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(299,30,'finished',0,4,0,1,'ruling');
INSERT INTO "match_log" VALUES(306,27,'finished',0,4,0,1,'ruling');
INSERT INTO "match_log" VALUES(308,29,'cancelled',4,0,0,NULL,'ruling');
INSERT INTO "match_log" VALUES(310,30,'cancelled',0,4,0,NULL,'ruling');
INSERT INTO "match_log" VALUES(313,31,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(314,32,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(315,31,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(317,32,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(328,33,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(329,34,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(330,33,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(332,34,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(340,35,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(341,35,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(350,36,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(352,36,'cancelled',0,0,0,NULL,'ruling');
INSERT INTO "match_log" VALUES(358,37,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(360,37,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(369,37,'finished',0,0,1,NULL,'played');
INSERT INTO "match_log" VALUES(370,38,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(372,38,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(375,38,'cancelled',0,0,0,NULL,'ruling');
INSERT INTO "match_log" VALUES(378,39,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(381,39,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(386,39,'finished',0,1,0,1,'played');
INSERT INTO "match_log" VALUES(387,40,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(388,40,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006297,40,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006298,40,'finished',1,0,0,0,'forfeit');
INSERT INTO "match_log" VALUES(100006307,1000100,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006308,1000100,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006316,1000100,'playing',1,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006322,1000100,'finished',1,1,0,NULL,'played');
INSERT INTO "match_log" VALUES(100006329,1000101,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006330,1000101,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006333,1000101,'finished',0,1,0,1,'played');
INSERT INTO "match_log" VALUES(100006334,1000102,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006335,1000102,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006338,1000102,'finished',1,0,0,0,'played');
INSERT INTO "match_log" VALUES(100006339,1000103,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006340,1000103,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006342,1000104,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006344,1000103,'cancelled',0,0,0,NULL,'ruling');
INSERT INTO "match_log" VALUES(100006346,1000104,'cancelled',0,0,0,NULL,'ruling');
INSERT INTO "match_log" VALUES(100006348,1000105,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006350,1000105,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006358,1000105,'finished',1,0,0,0,'played');
INSERT INTO "match_log" VALUES(100006366,1000106,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006367,1000107,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006368,1000106,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(100006370,1000107,'finished',0,4,0,1,'ruling');
INSERT INTO "match_log" VALUES(100006376,1000108,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006377,1000109,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006378,1000110,'finished',4,0,0,0,'bye');
INSERT INTO "match_log" VALUES(100006381,1000109,'finished',4,0,0,0,'forfeit');
INSERT INTO "match_log" VALUES(100006384,1000108,'finished',0,4,0,1,'forfeit');
INSERT INTO "match_log" VALUES(100006397,1000111,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006398,1000111,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006401,1000111,'playing',0,1,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006413,1000112,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006414,1000112,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006426,1000113,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006427,1000113,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006432,1000113,'paused',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006442,1000114,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006443,1000114,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006446,1000115,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006448,1000115,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006459,1000116,'paused',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006465,1000117,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100006466,1000117,'playing',0,0,0,NULL,NULL);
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
, casual INTEGER NOT NULL DEFAULT 0 CHECK (casual IN (0, 1))) STRICT;
INSERT INTO "matches" VALUES(1,NULL,NULL,NULL,1,6,'{"rules":"einstein","best_of":1,"clock_ms":180000,"increment_ms":250,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225968171,'finished',1,0,0,0,'played',1798225968260,0);
INSERT INTO "matches" VALUES(2,NULL,NULL,NULL,6,1,'{"rules":"einstein","best_of":3,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":1,"play_all":true,"deciders":0,"pace_ms":2,"repetitions":null,"move_limit":null,"practice":false}',1798225968289,'finished',1,2,0,1,'played',1798225968348,0);
INSERT INTO "matches" VALUES(3,NULL,NULL,NULL,1,2,'{"rules":"xiangqi","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":"3k5/R8/9/9/9/9/9/9/9/1R2K4 w - - 0 1","opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225968355,'finished',1,0,0,0,'played',1798225968365,0);
INSERT INTO "matches" VALUES(4,NULL,NULL,NULL,1,2,'{"rules":"xiangqi","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":2,"move_limit":null,"practice":false}',1798225968368,'finished',0,0,1,NULL,'played',1798225968392,0);
INSERT INTO "matches" VALUES(5,NULL,NULL,NULL,1,2,'{"rules":"xiangqi","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":"3k5/9/9/9/9/9/9/9/9/R3K4 w - - 0 1","opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225968399,'finished',0,1,0,1,'played',1798225968450,0);
INSERT INTO "matches" VALUES(6,NULL,NULL,NULL,1,2,'{"rules":"xiangqi","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":2,"practice":false}',1798225968456,'finished',0,0,1,NULL,'played',1798225968473,0);
INSERT INTO "matches" VALUES(7,NULL,NULL,NULL,1,2,'{"rules":"einstein","best_of":9,"clock_ms":1500,"increment_ms":0,"grace_ms":100,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225969620,'cancelled',2,1,0,NULL,'ruling',1798225971461,0);
INSERT INTO "matches" VALUES(8,NULL,NULL,NULL,1,2,'{"rules":"einstein","best_of":7,"clock_ms":50,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971464,'finished',0,0,0,NULL,'double_forfeit',1798225971518,0);
INSERT INTO "matches" VALUES(9,NULL,NULL,NULL,1,2,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":20,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971538,'finished',4,0,0,0,'forfeit',1798225971559,0);
INSERT INTO "matches" VALUES(10,NULL,NULL,NULL,4,5,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":20,"no_show":"hold","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971576,'paused',0,0,0,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(11,NULL,NULL,NULL,1,2,'{"rules":"einstein","best_of":3,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"retry","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971606,'finished',2,1,0,0,'ruling',1798225971618,0);
INSERT INTO "matches" VALUES(12,NULL,NULL,NULL,4,5,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971620,'finished',0,0,0,NULL,'double_forfeit',1798225971621,0);
INSERT INTO "matches" VALUES(13,NULL,NULL,NULL,4,5,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971622,'finished',4,3,0,0,'ruling',1798225971623,0);
INSERT INTO "matches" VALUES(14,NULL,NULL,NULL,4,5,'{"rules":"xiangqi","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971626,'finished',4,2,1,0,'ruling',1798225971627,0);
INSERT INTO "matches" VALUES(15,1,1,'1/1/main/0/1/1',2,3,'{"rules":"einstein","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":"...../...../...../...A./a.... r","opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971640,'finished',1,0,0,0,'played',1798225971643,0);
INSERT INTO "matches" VALUES(16,1,2,'1/1/main/0/2/1',1,2,'{"rules":"einstein","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":"...../...../...../...A./a.... r","opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971640,'finished',1,0,0,0,'played',1798225971647,0);
INSERT INTO "matches" VALUES(17,1,3,'1/1/main/0/3/1',3,1,'{"rules":"einstein","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":"...../...../...../...A./a.... r","opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971640,'finished',1,0,0,0,'played',1798225971649,0);
INSERT INTO "matches" VALUES(18,2,1,'1/1/main/0/1/1',1,3,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971654,'finished',0,4,0,1,'ruling',1798225971656,0);
INSERT INTO "matches" VALUES(19,2,1,'1/2/main/0/1/1',2,4,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971654,'finished',4,0,0,0,'ruling',1798225971658,0);
INSERT INTO "matches" VALUES(20,2,1,'2/1/main/0/1/1',2,3,'{"rules":"einstein","best_of":3,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971658,'finished',2,0,0,0,'ruling',1798225971660,0);
INSERT INTO "matches" VALUES(21,3,1,'1/1/main/0/1/1',1,NULL,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971666,'finished',4,0,0,0,'bye',1798225971666,0);
INSERT INTO "matches" VALUES(22,3,1,'1/1/main/0/1/2',2,3,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971666,'finished',4,0,0,0,'ruling',1798225971670,0);
INSERT INTO "matches" VALUES(23,3,2,'1/1/main/0/2/1',1,2,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971670,'finished',4,0,0,0,'ruling',1798225971673,0);
INSERT INTO "matches" VALUES(24,3,1,'1/1/losers/0/1/1',3,NULL,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971670,'finished',4,0,0,0,'bye',1798225971670,0);
INSERT INTO "matches" VALUES(25,3,2,'1/1/losers/0/2/1',2,3,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971673,'finished',4,0,0,0,'ruling',1798225971676,0);
INSERT INTO "matches" VALUES(26,3,1,'1/1/final/0/1/1',1,2,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971676,'finished',4,0,0,0,'ruling',1798225971680,0);
INSERT INTO "matches" VALUES(27,4,1,'1/1/main/0/1/1',1,4,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971688,'finished',0,4,0,1,'ruling',1798225971699,0);
INSERT INTO "matches" VALUES(28,4,1,'1/1/main/0/1/2',2,3,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971688,'finished',4,0,0,0,'ruling',1798225971693,0);
INSERT INTO "matches" VALUES(29,4,2,'1/1/main/0/2/1',1,2,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971693,'cancelled',4,0,0,NULL,'ruling',1798225971699,0);
INSERT INTO "matches" VALUES(30,4,2,'1/1/third_place/0/2/1',4,3,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971693,'cancelled',0,4,0,NULL,'ruling',1798225971699,0);
INSERT INTO "matches" VALUES(31,4,2,'1/1/main/0/2/1',4,2,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971699,'finished',4,0,0,0,'ruling',1798225971703,0);
INSERT INTO "matches" VALUES(32,4,2,'1/1/third_place/0/2/1',1,3,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971699,'finished',4,0,0,0,'ruling',1798225971705,0);
INSERT INTO "matches" VALUES(33,5,1,'1/1/main/0/1/1',1,2,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971710,'finished',4,0,0,0,'ruling',1798225971712,0);
INSERT INTO "matches" VALUES(34,5,2,'1/1/main/0/2/1',2,1,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971710,'finished',4,0,0,0,'ruling',1798225971714,0);
INSERT INTO "matches" VALUES(35,5,1,'1/1/play_off/1/1/1',1,2,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971717,'finished',4,0,0,0,'ruling',1798225971720,0);
INSERT INTO "matches" VALUES(36,6,1,'1/1/main/0/1/1',1,2,'{"rules":"xiangqi","best_of":2,"clock_ms":2700000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971727,'cancelled',0,0,0,NULL,'ruling',1798225971729,0);
INSERT INTO "matches" VALUES(37,NULL,NULL,NULL,7,8,'{"rules":"xiangqi","best_of":1,"clock_ms":604800000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"retry","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":true}',1798225971732,'finished',0,0,1,NULL,'played',1798225971756,1);
INSERT INTO "matches" VALUES(38,NULL,NULL,NULL,8,7,'{"rules":"xiangqi","best_of":1,"clock_ms":604800000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"retry","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":true}',1798225971759,'cancelled',0,0,0,NULL,'ruling',1798225971763,1);
INSERT INTO "matches" VALUES(39,NULL,NULL,NULL,7,9,'{"rules":"einstein","best_of":1,"clock_ms":604800000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"retry","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":true}',1798225971766,'finished',0,1,0,1,'played',1798225971887,1);
INSERT INTO "matches" VALUES(40,NULL,NULL,NULL,1,2,'{"rules":"einstein","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225971893,'finished',1,0,0,0,'forfeit',1798225971993,0);
INSERT INTO "matches" VALUES(1000100,1000066,NULL,NULL,1000069,1000070,'{"rules":"einstein","best_of":2,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":"...../...../...../...A./a.... r","opening_book":null,"play_all":true,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":true}',1798225972011,'finished',1,1,0,NULL,'played',1798225972024,0);
INSERT INTO "matches" VALUES(1000101,1000067,NULL,NULL,1000069,1000070,'{"rules":"einstein","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"retry","position":null,"opening_book":null,"play_all":true,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":true}',1798225972032,'finished',0,1,0,1,'played',1798225972034,0);
INSERT INTO "matches" VALUES(1000102,1000067,NULL,NULL,1000069,1000070,'{"rules":"einstein","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"retry","position":null,"opening_book":null,"play_all":true,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":true}',1798225972034,'finished',1,0,0,0,'played',1798225972036,0);
INSERT INTO "matches" VALUES(1000103,1000067,NULL,NULL,1000069,1000070,'{"rules":"einstein","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"retry","position":null,"opening_book":null,"play_all":true,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":true}',1798225972036,'cancelled',0,0,0,NULL,'ruling',1798225972037,0);
INSERT INTO "matches" VALUES(1000104,NULL,NULL,NULL,1000069,4,'{"rules":"einstein","best_of":7,"clock_ms":3600000,"increment_ms":0,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225972037,'cancelled',0,0,0,NULL,'ruling',1798225972039,0);
INSERT INTO "matches" VALUES(1000105,NULL,NULL,NULL,5,9,'{"rules":"einstein","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"retry","position":"...../...../...../...A./a.... r","opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":true}',1798225972041,'finished',1,0,0,0,'played',1798225972100,0);
INSERT INTO "matches" VALUES(1000106,1000068,1,'1/1/main/0/1/1',1,3,'{"rules":"einstein","best_of":7,"clock_ms":3600000,"increment_ms":0,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225972124,'finished',4,0,0,0,'ruling',1798225972131,0);
INSERT INTO "matches" VALUES(1000107,1000068,1,'1/1/main/0/1/2',4,2,'{"rules":"einstein","best_of":7,"clock_ms":3600000,"increment_ms":0,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225972124,'finished',0,4,0,1,'ruling',1798225972133,0);
INSERT INTO "matches" VALUES(1000108,1000068,2,'1/1/main/0/2/1',2,1,'{"rules":"einstein","best_of":7,"clock_ms":3600000,"increment_ms":0,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225972136,'finished',0,4,0,1,'forfeit',1798225972140,0);
INSERT INTO "matches" VALUES(1000109,1000068,2,'1/1/main/0/2/2',3,4,'{"rules":"einstein","best_of":7,"clock_ms":3600000,"increment_ms":0,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225972136,'finished',4,0,0,0,'forfeit',1798225972138,0);
INSERT INTO "matches" VALUES(1000110,1000068,2,'1/1/main/0/2/3',5,NULL,'{"rules":"einstein","best_of":7,"clock_ms":3600000,"increment_ms":0,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225972136,'finished',4,0,0,0,'bye',1798225972136,0);
INSERT INTO "matches" VALUES(1000111,NULL,NULL,NULL,1000071,1000072,'{"rules":"einstein","best_of":3,"clock_ms":3600000,"increment_ms":300000,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225972152,'playing',0,1,0,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(1000112,NULL,NULL,NULL,1000073,1000074,'{"rules":"xiangqi","best_of":1,"clock_ms":3600000,"increment_ms":0,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225972178,'playing',0,0,0,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(1000113,NULL,NULL,NULL,1000075,1000076,'{"rules":"einstein","best_of":1,"clock_ms":3600000,"increment_ms":0,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":"A..../...../...../...../....a r","opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225972211,'paused',0,0,0,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(1000114,1000070,1,'1/1/main/0/1/1',1000077,1000078,'{"rules":"einstein","best_of":1,"clock_ms":3600000,"increment_ms":0,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225972226,'playing',0,0,0,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(1000115,NULL,NULL,NULL,7,8,'{"rules":"einstein","best_of":1,"clock_ms":604800000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"retry","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":true}',1798225972228,'playing',0,0,0,NULL,NULL,NULL,1);
INSERT INTO "matches" VALUES(1000116,NULL,NULL,NULL,7,8,'{"rules":"xiangqi","best_of":1,"clock_ms":3600000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"retry","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":true}',1798225972250,'paused',0,0,0,NULL,NULL,NULL,1);
INSERT INTO "matches" VALUES(1000117,NULL,NULL,NULL,1000079,1000080,'{"rules":"xiangqi","best_of":1,"clock_ms":3600000,"increment_ms":0,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798225972256,'playing',0,0,0,NULL,NULL,NULL,0);
CREATE TABLE openings (
    book INTEGER NOT NULL,
    number INTEGER NOT NULL CHECK (number >= 1),
    rules TEXT NOT NULL,
    position TEXT NOT NULL,
    PRIMARY KEY (book, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "openings" VALUES(1,1,'einstein','...../...../...../...A./a.... r');
INSERT INTO "openings" VALUES(1,2,'einstein','A..../...../...../...../....a r');
CREATE TABLE organisers (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL CHECK (name <> ''),
    name_key TEXT NOT NULL,
    token_hash BLOB NOT NULL UNIQUE CHECK (length(token_hash) = 32),
    issued_by TEXT NOT NULL,
    issued_at INTEGER NOT NULL,
    revoked_at INTEGER
) STRICT;
INSERT INTO "organisers" VALUES(13,'Desk','desk',X'738FDA734621A9E2C0AAF80F09F5DFB2733D5312152F0FE92CD769F478F7CDD0','organiser',1798225968152,1798225968155);
INSERT INTO "organisers" VALUES(17,'裁判长','裁判长',X'A3F1742902918C9A67E48FB479BAE4B93AA7D54799A759A10562F146D3E0B4E1','organiser',1798225968157,NULL);
CREATE TABLE refusals (
    seq INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games,
    team INTEGER NOT NULL REFERENCES teams,
    at INTEGER NOT NULL,
    code TEXT NOT NULL,
    message TEXT NOT NULL,
    line TEXT NOT NULL
) STRICT;
INSERT INTO "refusals" VALUES(131,9,2,1798225969742,'illegal_move','there is no piece on a1; move one of blue''s pieces','{"type": "move", "game": 9, "ply": 2, "move": "a1e5"}');
INSERT INTO "refusals" VALUES(169,14,1,1798225971609,'illegal_move','a move is two squares from a1 to e5, such as b4c3','{"type": "move", "game": 14, "ply": 1, "move": "车九进一"}');
CREATE TABLE restores (
    seq INTEGER PRIMARY KEY,
    backup_seq INTEGER NOT NULL,
    at INTEGER NOT NULL
) STRICT;
INSERT INTO "restores" VALUES(100006295,393,1798225971979);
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
INSERT INTO "rulings" VALUES(6,1798225968139,NULL,NULL,NULL,5,'import','organiser','a roster was imported','school "Sea", from "Lake"');
INSERT INTO "rulings" VALUES(10,1798225968145,NULL,NULL,NULL,6,'rename','organiser','the jury''s word, 裁判','from "Old name" to "=Sum, "深蓝""');
INSERT INTO "rulings" VALUES(12,1798225968148,NULL,NULL,NULL,6,'new_token','organiser','the jury''s word, 裁判','');
INSERT INTO "rulings" VALUES(14,1798225968152,NULL,NULL,NULL,NULL,'add_organiser','organiser','a token was issued','Desk');
INSERT INTO "rulings" VALUES(16,1798225968155,NULL,NULL,NULL,NULL,'revoke_organiser','organiser','the jury''s word, 裁判','Desk');
INSERT INTO "rulings" VALUES(18,1798225968157,NULL,NULL,NULL,NULL,'add_organiser','organiser','a token was issued','裁判长');
INSERT INTO "rulings" VALUES(150,1798225971459,NULL,7,12,NULL,'void','organiser','the jury''s word, 裁判','');
INSERT INTO "rulings" VALUES(152,1798225971461,NULL,7,NULL,NULL,'cancel','organiser','the jury''s word, 裁判','');
INSERT INTO "rulings" VALUES(160,1798225971559,NULL,9,NULL,2,'no_show','referee','a team did not show up in time','');
INSERT INTO "rulings" VALUES(163,1798225971600,NULL,10,NULL,NULL,'hold','referee','both teams did not show up in time','');
INSERT INTO "rulings" VALUES(173,1798225971613,NULL,11,NULL,NULL,'pause','organiser','the jury''s word, 裁判','');
INSERT INTO "rulings" VALUES(176,1798225971614,NULL,11,NULL,NULL,'resume','organiser','the jury''s word, 裁判','');
INSERT INTO "rulings" VALUES(179,1798225971616,NULL,11,NULL,1,'forfeit','organiser','the jury''s word, 裁判','score 0-2, from 0-0');
INSERT INTO "rulings" VALUES(181,1798225971617,NULL,11,NULL,NULL,'reopen','organiser','the jury''s word, 裁判','');
INSERT INTO "rulings" VALUES(185,1798225971618,NULL,11,NULL,1,'award','裁判长','the jury''s word, 裁判','score 2-1, from 0-0');
INSERT INTO "rulings" VALUES(188,1798225971621,NULL,12,NULL,NULL,'double_forfeit','organiser','the jury''s word, 裁判','score 0-0, from 0-0');
INSERT INTO "rulings" VALUES(191,1798225971623,NULL,13,NULL,NULL,'result','organiser','the jury''s word, 裁判','score 4-3, from 0-0');
INSERT INTO "rulings" VALUES(193,1798225971625,NULL,13,NULL,NULL,'attach','organiser','found','attachment 192');
INSERT INTO "rulings" VALUES(196,1798225971627,NULL,14,NULL,NULL,'result','organiser','the jury''s word, 裁判','score 4-2, from 0-0');
INSERT INTO "rulings" VALUES(198,1798225971630,NULL,14,NULL,NULL,'attach','organiser','found','attachment 197');
INSERT INTO "rulings" VALUES(204,1798225971640,1,NULL,NULL,NULL,'start','organiser','the event begins','');
INSERT INTO "rulings" VALUES(243,1798225971654,2,NULL,NULL,NULL,'start','organiser','the event begins','');
INSERT INTO "rulings" VALUES(247,1798225971656,2,18,NULL,3,'award','organiser','the jury''s word, 裁判','score 0-4, from 0-0');
INSERT INTO "rulings" VALUES(249,1798225971658,2,19,NULL,2,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(252,1798225971660,2,20,NULL,2,'award','organiser','the jury''s word, 裁判','score 2-0, from 0-0');
INSERT INTO "rulings" VALUES(263,1798225971666,3,NULL,NULL,NULL,'start','organiser','the event begins','');
INSERT INTO "rulings" VALUES(267,1798225971670,3,22,NULL,2,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(271,1798225971673,3,23,NULL,1,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(274,1798225971676,3,25,NULL,2,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(277,1798225971680,3,26,NULL,1,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(288,1798225971688,4,NULL,NULL,NULL,'start','organiser','the event begins','');
INSERT INTO "rulings" VALUES(292,1798225971692,4,27,NULL,1,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(294,1798225971693,4,28,NULL,2,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(298,1798225971696,4,29,NULL,1,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(300,1798225971698,4,30,NULL,3,'award','organiser','the jury''s word, 裁判','score 0-4, from 0-0');
INSERT INTO "rulings" VALUES(307,1798225971699,4,27,NULL,4,'award','organiser','the jury''s word, 裁判','score 0-4, from 4-0');
INSERT INTO "rulings" VALUES(309,1798225971699,4,29,NULL,NULL,'undo','referee','a result that led to it has changed','');
INSERT INTO "rulings" VALUES(311,1798225971699,4,30,NULL,NULL,'undo','referee','a result that led to it has changed','');
INSERT INTO "rulings" VALUES(316,1798225971703,4,31,NULL,4,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(318,1798225971705,4,32,NULL,1,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(327,1798225971710,5,NULL,NULL,NULL,'start','organiser','the event begins','');
INSERT INTO "rulings" VALUES(331,1798225971712,5,33,NULL,1,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(333,1798225971714,5,34,NULL,2,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(338,1798225971717,5,NULL,NULL,NULL,'play_off','organiser','the jury''s word, 裁判','ties for the first 1 place(s) are played off');
INSERT INTO "rulings" VALUES(342,1798225971720,5,35,NULL,1,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(349,1798225971727,6,NULL,NULL,NULL,'start','organiser','the event begins','');
INSERT INTO "rulings" VALUES(353,1798225971729,6,NULL,NULL,NULL,'cancel','organiser','the jury''s word, 裁判','');
INSERT INTO "rulings" VALUES(376,1798225971763,NULL,38,NULL,NULL,'cancel','referee','its player left','');
INSERT INTO "rulings" VALUES(100006299,1798225971993,NULL,40,NULL,2,'forfeit','organiser','the jury''s word, 裁判','score 1-0, from 0-0');
INSERT INTO "rulings" VALUES(100006306,1798225972011,1000066,NULL,NULL,NULL,'start','organiser','the event begins','');
INSERT INTO "rulings" VALUES(100006328,1798225972032,1000067,NULL,NULL,NULL,'start','organiser','the event begins','');
INSERT INTO "rulings" VALUES(100006345,1798225972037,1000067,1000103,1000086,1000069,'cancel','referee','practice gives way to match 1000104','');
INSERT INTO "rulings" VALUES(100006347,1798225972039,NULL,1000104,NULL,NULL,'cancel','organiser','the jury''s word, 裁判','');
INSERT INTO "rulings" VALUES(100006365,1798225972124,1000068,NULL,NULL,NULL,'start','organiser','the event begins','');
INSERT INTO "rulings" VALUES(100006369,1798225972131,1000068,1000106,NULL,1,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(100006371,1798225972133,1000068,1000107,NULL,2,'award','organiser','the jury''s word, 裁判','score 0-4, from 0-0');
INSERT INTO "rulings" VALUES(100006373,1798225972134,1000068,NULL,NULL,5,'enter','organiser','the jury''s word, 裁判','');
INSERT INTO "rulings" VALUES(100006375,1798225972136,1000068,NULL,NULL,NULL,'release','organiser','the next round begins','');
INSERT INTO "rulings" VALUES(100006380,1798225972138,1000068,NULL,NULL,4,'withdraw','organiser','the jury''s word, 裁判','earlier results kept');
INSERT INTO "rulings" VALUES(100006383,1798225972140,1000068,NULL,NULL,2,'disqualify','organiser','the jury''s word, 裁判','earlier results annulled');
INSERT INTO "rulings" VALUES(100006386,1798225972142,1000068,NULL,NULL,NULL,'pause','organiser','paused by the organiser','');
INSERT INTO "rulings" VALUES(100006394,1798225972147,1000069,NULL,NULL,5,'withdraw','organiser','the jury''s word, 裁判','earlier results kept');
INSERT INTO "rulings" VALUES(100006409,1798225972166,NULL,1000111,1000089,1000071,'give_time','organiser','the jury''s word, 裁判','10m');
INSERT INTO "rulings" VALUES(100006434,1798225972219,NULL,1000113,NULL,NULL,'pause','organiser','the jury''s word, 裁判','');
INSERT INTO "rulings" VALUES(100006441,1798225972226,1000070,NULL,NULL,NULL,'start','organiser','the event begins','');
INSERT INTO "rulings" VALUES(100006463,1798225972252,NULL,NULL,NULL,1000079,'seat','organiser','the jury''s word, 裁判','10s a move for keying');
CREATE TABLE take_backs (
    seq INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games,
    at INTEGER NOT NULL,
    ply INTEGER NOT NULL CHECK (ply >= 0),
    moves BLOB NOT NULL
) STRICT;
INSERT INTO "take_backs" VALUES(366,19,1798225971750,1,X'ED02D0C0010004F587B2A0020000');
INSERT INTO "take_backs" VALUES(100006456,1000093,1798225972246,3,X'B7F4D72FF6050201F987B2A0020000');
INSERT INTO "take_backs" VALUES(100006457,1000093,1798225972247,2,X'B6F4D72F430301FA87B2A0020000');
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
INSERT INTO "tallies" VALUES(1000066,1000069,'v1',1000070,'v1',1,0,0,0,0,1798225972011,1798225972019,1000082);
INSERT INTO "tallies" VALUES(1000066,1000070,'v1',1000069,'v1',1,0,0,0,0,1798225972019,1798225972024,1000083);
INSERT INTO "tallies" VALUES(1000067,1000069,'v1',1000070,'v1',0,0,1,0,0,1798225972032,1798225972034,1000084);
INSERT INTO "tallies" VALUES(1000067,1000069,'v2',1000070,'v1',1,0,0,0,0,1798225972034,1798225972036,1000085);
CREATE TABLE team_names (
    team INTEGER NOT NULL REFERENCES teams,
    name TEXT NOT NULL,
    since INTEGER NOT NULL,
    PRIMARY KEY (team, name)
) STRICT, WITHOUT ROWID;
INSERT INTO "team_names" VALUES(1,'Alpha',1798225968136);
INSERT INTO "team_names" VALUES(2,'Beta',1798225968136);
INSERT INTO "team_names" VALUES(3,'伽马',1798225968136);
INSERT INTO "team_names" VALUES(4,'Delta',1798225968136);
INSERT INTO "team_names" VALUES(5,'Echo',1798225968136);
INSERT INTO "team_names" VALUES(6,'=Sum, "深蓝"',1798225968145);
INSERT INTO "team_names" VALUES(6,'Old name',1798225968142);
INSERT INTO "team_names" VALUES(7,'arbiter guest 1',1798225971732);
INSERT INTO "team_names" VALUES(8,'arbiter guest 2',1798225971732);
INSERT INTO "team_names" VALUES(9,'arbiter-bot random',1798225971766);
INSERT INTO "team_names" VALUES(1000069,'New',1798225971996);
INSERT INTO "team_names" VALUES(1000070,'Old',1798225971999);
INSERT INTO "team_names" VALUES(1000071,'Playing A',1798225972149);
INSERT INTO "team_names" VALUES(1000072,'Playing B',1798225972150);
INSERT INTO "team_names" VALUES(1000073,'Repeating A',1798225972173);
INSERT INTO "team_names" VALUES(1000074,'Repeating B',1798225972176);
INSERT INTO "team_names" VALUES(1000075,'Paused A',1798225972207);
INSERT INTO "team_names" VALUES(1000076,'Paused B',1798225972209);
INSERT INTO "team_names" VALUES(1000077,'Setup A',1798225972220);
INSERT INTO "team_names" VALUES(1000078,'Setup B',1798225972222);
INSERT INTO "team_names" VALUES(1000079,'Hand',1798225972251);
INSERT INTO "team_names" VALUES(1000080,'Against hand',1798225972254);
INSERT INTO "team_names" VALUES(1000081,'Last',1798225972295);
CREATE TABLE teams (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL CHECK (name <> ''),
    name_key TEXT NOT NULL UNIQUE,
    school TEXT NOT NULL,
    seed INTEGER,
    token_hash BLOB NOT NULL UNIQUE CHECK (length(token_hash) = 32),
    created_at INTEGER NOT NULL
, house INTEGER NOT NULL DEFAULT 0 CHECK (house IN (0, 1))) STRICT;
INSERT INTO "teams" VALUES(1,'Alpha','alpha','Hill',1,X'ADED4211249B346933E2F7C9C1D9749FAFF60D68E09CB466DE2B9F2EBD277E82',1798225968136,0);
INSERT INTO "teams" VALUES(2,'Beta','beta','Hill',2,X'DC83649378A582BC676BF85EC7920B72333157C11EDF513A2C15A32A5EFD0F47',1798225968136,0);
INSERT INTO "teams" VALUES(3,'伽马','伽马','北京大学',3,X'8D15D5AA6B1C857BE1998737808FB6AF89135A202A429497BFED68CCAAA80798',1798225968136,0);
INSERT INTO "teams" VALUES(4,'Delta','delta','',NULL,X'17BAE5C3AEEF2A84BBAF4B309FDEEA65C591285789A83BCA0DE5ACB9A79D2737',1798225968136,0);
INSERT INTO "teams" VALUES(5,'Echo','echo','Sea',NULL,X'851B19DF40E0521FD363034BF52EA502072F418441618A145E828C87421464C6',1798225968136,0);
INSERT INTO "teams" VALUES(6,'=Sum, "深蓝"','=sum, "深蓝"','O''Neill',NULL,X'319E3445626F9095D4F03B8158D173CF78149B5E636142A8BFF7814CDC6E43D1',1798225968142,0);
INSERT INTO "teams" VALUES(7,'arbiter guest 1','arbiter guest 1','',NULL,X'8BB90C42DB907EA7CE9C4AAD2AB6D4C20C700066B2B1FCB4A3772490EDF8B2A5',1798225971732,1);
INSERT INTO "teams" VALUES(8,'arbiter guest 2','arbiter guest 2','',NULL,X'706170E1A1192614FE6CB2C4879B9D39BDD74D06FC6D532E4936094FFFB938CE',1798225971732,1);
INSERT INTO "teams" VALUES(9,'arbiter-bot random','arbiter-bot random','',NULL,X'2EB804C05264DFAF25B8A1DC0A86EB57DEF2FDE0FA5430CB9434469554E5935E',1798225971766,1);
INSERT INTO "teams" VALUES(1000069,'New','new','',NULL,X'0BFFF4345DFD96C10061A0B1C496B397E35DDF86463A4FB677FE960C10361084',1798225971996,0);
INSERT INTO "teams" VALUES(1000070,'Old','old','',NULL,X'6DD2EACF208849E5C202C3410145FA80A968F18E83EAE5DE164A5AEB8318A3E7',1798225971999,0);
INSERT INTO "teams" VALUES(1000071,'Playing A','playing a','',NULL,X'B281706638835BA6682290751441869C882F3823FE854A6B09CA2448C0586B57',1798225972149,0);
INSERT INTO "teams" VALUES(1000072,'Playing B','playing b','',NULL,X'488B7576CD1CBE69C4DF9A99DBB121F2EF81F044086B421826F4330989A05F18',1798225972150,0);
INSERT INTO "teams" VALUES(1000073,'Repeating A','repeating a','',NULL,X'46F5DA8CC24EE8E43380C7929CABDAE6A1B3ED98C756823572E49CC00FC291DF',1798225972173,0);
INSERT INTO "teams" VALUES(1000074,'Repeating B','repeating b','',NULL,X'2F702F3DD4CE8D26E0AE64D5D602A1D0E0A72D12D4A75395CFA76F83387AA52B',1798225972176,0);
INSERT INTO "teams" VALUES(1000075,'Paused A','paused a','',NULL,X'0A62EF5F1E3EA39B18B9DE99DDDC8F584F5A6AFC9F72C737C2B3FF9B41DE82AD',1798225972207,0);
INSERT INTO "teams" VALUES(1000076,'Paused B','paused b','',NULL,X'E704A43D384B78D08BFCE42C156F166F3403D447D05C008DEFEB860026E115C0',1798225972209,0);
INSERT INTO "teams" VALUES(1000077,'Setup A','setup a','',NULL,X'41CF5C330B7CA7216AD19220B08AA6ADF3E9F38645D7C001F453CB643714CD0A',1798225972220,0);
INSERT INTO "teams" VALUES(1000078,'Setup B','setup b','',NULL,X'A758556DA70B2BDDD5E7B46338F80F7223202574FF95BAC35E1891145EB9FEC5',1798225972222,0);
INSERT INTO "teams" VALUES(1000079,'Hand','hand','',NULL,X'0E91F1E02F72DBF517FAE15516FA4488162D16E4D60412E07429476F557644AA',1798225972251,0);
INSERT INTO "teams" VALUES(1000080,'Against hand','against hand','',NULL,X'2832D1BF5CFE3971541DBB172BFE751DB45C893CF4D830331509155255D890FD',1798225972254,0);
INSERT INTO "teams" VALUES(1000081,'Last','last','',NULL,X'53D9C1AA5CE334E594D948539901F93C5B4F65997D81940610A9B6B2467918A6',1798225972295,0);
CREATE INDEX matches_by_event ON matches (event) WHERE event IS NOT NULL;
CREATE INDEX matches_by_a ON matches (a);
CREATE INDEX matches_by_b ON matches (b);
CREATE INDEX matches_unfinished ON matches (id) WHERE ended_at IS NULL;
CREATE INDEX match_log_by_match ON match_log (match);
CREATE INDEX games_by_match ON games (match);
CREATE INDEX games_by_event ON games (event) WHERE event IS NOT NULL;
CREATE INDEX games_by_red ON games (red_team);
CREATE INDEX games_by_other ON games (other_team);
CREATE INDEX games_unfinished ON games (id) WHERE end_seq IS NULL;
CREATE INDEX games_void ON games (id) WHERE state = 'void';
CREATE INDEX refusals_by_game ON refusals (game, team);
CREATE INDEX rulings_by_event ON rulings (event) WHERE event IS NOT NULL;
CREATE INDEX rulings_by_match ON rulings (match) WHERE match IS NOT NULL;
CREATE TRIGGER rulings_are_never_edited BEFORE UPDATE ON rulings
BEGIN SELECT RAISE(ABORT, 'the log of rulings is append-only'); END;
CREATE TRIGGER rulings_are_never_removed BEFORE DELETE ON rulings
BEGIN SELECT RAISE(ABORT, 'the log of rulings is append-only'); END;
CREATE UNIQUE INDEX matches_are_created_once ON matches (event, place) WHERE place IS NOT NULL AND state <> 'cancelled';
CREATE INDEX games_by_end ON games (end_seq) WHERE end_seq IS NOT NULL;
CREATE INDEX attachments_by_match ON attachments (match);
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
CREATE INDEX casual_tables_by_previous ON casual_tables (previous) WHERE previous IS NOT NULL;
CREATE INDEX take_backs_by_game ON take_backs (game);
CREATE INDEX games_by_event_and_red ON games (event, red_team) WHERE event IS NOT NULL;
CREATE INDEX games_by_event_and_other ON games (event, other_team) WHERE event IS NOT NULL;
CREATE INDEX matches_by_event_and_a ON matches (event, a) WHERE event IS NOT NULL;
CREATE INDEX matches_by_event_and_b ON matches (event, b) WHERE event IS NOT NULL;
CREATE INDEX matches_cancelled ON matches (id) WHERE state = 'cancelled';
COMMIT;
