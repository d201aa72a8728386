PRAGMA application_id = 1095909972;
PRAGMA user_version = 8;
BEGIN TRANSACTION;
CREATE TABLE analyses (
    game INTEGER PRIMARY KEY REFERENCES games,
    red_luck INTEGER NOT NULL, -- red's luck less the other side's, in millionths of a game
    report TEXT NOT NULL       -- JSON, as `arbiter-bot analyse` gives it
) STRICT;
INSERT INTO "analyses" VALUES(1,1041300,'{"game":1,"engine":"arbiter-bot 0.1.0","nodes":20000,"moves":[{"ply":1,"side":"red","score":0.4443,"red_chance":0.4443,"best":"b4c3","loss":0.0297,"verdict":null,"luck":-0.0403},{"ply":2,"side":"blue","score":0.5903,"red_chance":0.4097,"best":"e2e3","loss":0.0072,"verdict":null,"luck":0.0252},{"ply":3,"side":"red","score":0.4068,"red_chance":0.4068,"best":"c5c4","loss":0.0077,"verdict":null,"luck":0.012},{"ply":4,"side":"blue","score":0.5545,"red_chance":0.4455,"best":"d1c1","loss":0.0751,"verdict":"inaccuracy","luck":0.0171},{"ply":5,"side":"red","score":0.3021,"red_chance":0.3021,"best":"a3b3","loss":0.1258,"verdict":"mistake","luck":-0.0021},{"ply":6,"side":"blue","score":0.742,"red_chance":0.258,"best":"c1c2","loss":0,"verdict":null,"luck":0.0519},{"ply":7,"side":"red","score":0.2575,"red_chance":0.2575,"best":"a2b2","loss":0,"verdict":null,"luck":0.0092},{"ply":8,"side":"blue","score":0.6927,"red_chance":0.3073,"best":"d2c3","loss":0,"verdict":null,"luck":-0.0419},{"ply":9,"side":"red","score":0.2039,"red_chance":0.2039,"best":"b2c1","loss":0.1483,"verdict":"mistake","luck":0.0534},{"ply":10,"side":"blue","score":0.7868,"red_chance":0.2132,"best":"c2b3","loss":0.0222,"verdict":null,"luck":0.0238},{"ply":11,"side":"red","score":0.152,"red_chance":0.152,"best":"a4b4","loss":0.003,"verdict":null,"luck":-0.0341},{"ply":12,"side":"blue","score":0.8138,"red_chance":0.1862,"best":"e1d2","loss":0,"verdict":null,"luck":-0.0391},{"ply":13,"side":"red","score":0.0894,"red_chance":0.0894,"best":"a5b4","loss":0.0221,"verdict":null,"luck":-0.054},{"ply":14,"side":"blue","score":0.7703,"red_chance":0.2297,"best":"d2d3","loss":0.1157,"verdict":"mistake","luck":-0.0301},{"ply":15,"side":"red","score":0.1083,"red_chance":0.1083,"best":"b3c2","loss":0.2893,"verdict":"blunder","luck":0.1458},{"ply":16,"side":"blue","score":0.8978,"red_chance":0.1022,"best":"d3c3","loss":0.0018,"verdict":null,"luck":0.0084},{"ply":17,"side":"red","score":0.172,"red_chance":0.172,"best":"b2c2","loss":0.006,"verdict":null,"luck":0.0692},{"ply":18,"side":"blue","score":0.5785,"red_chance":0.4215,"best":"d3c3","loss":0.1007,"verdict":"mistake","luck":-0.1478},{"ply":19,"side":"red","score":0.1853,"red_chance":0.1853,"best":"b5b4","loss":0.0222,"verdict":null,"luck":-0.2146},{"ply":20,"side":"blue","score":0.1535,"red_chance":0.8465,"best":"c3b4","loss":0.5581,"verdict":"blunder","luck":-0.1024},{"ply":21,"side":"red","score":0.9102,"red_chance":0.9102,"best":"c1d1","loss":0,"verdict":null,"luck":0.0637},{"ply":22,"side":"blue","score":0.1181,"red_chance":0.8819,"best":"b3a4","loss":0,"verdict":null,"luck":0.0283},{"ply":23,"side":"red","score":0.3035,"red_chance":0.3035,"best":"d1e1","loss":0.6965,"verdict":"blunder","luck":0.1181},{"ply":24,"side":"blue","score":0.1111,"red_chance":0.8889,"best":"d4c5","loss":0,"verdict":null,"luck":-0.5972},{"ply":25,"side":"red","score":1,"red_chance":1,"best":"d1e1","loss":0,"verdict":null,"luck":0.1111}],"loss":{"red":1.3504,"blue":0.8809},"luck":{"red":0.2375,"blue":-0.8038}}');
INSERT INTO "analyses" VALUES(8,0,'{"game":8,"engine":"arbiter-bot 0.1.0","nodes":20000,"moves":[{"ply":1,"side":"red","score":0,"red_chance":0.5,"best":"b2e2","loss":0,"verdict":null},{"ply":2,"side":"black","score":0,"red_chance":0.5,"best":"a6a5","loss":0,"verdict":null}],"loss":{"red":0,"black":0},"luck":null}');
CREATE TABLE attachments (
    seq INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    match INTEGER NOT NULL REFERENCES matches,
    games INTEGER NOT NULL CHECK (games >= 1),
    content BLOB NOT NULL -- the file as it came, but in UTF-8
) STRICT;
INSERT INTO "attachments" VALUES(200,1798177231844,13,1,X'235B57544E5D5B416C70686120525D5B3D53756D2C2022E6B7B1E8939D2220425D5BE58588E6898BE8839C5D5B323032362E31322E32352030353A34305D5B5D3B0A523A41352D343B42352D323B43352D353B41342D333B42342D313B41332D360A423A45332D323B44322D333B45322D313B43312D343B44312D353B45312D360A313A313B2852312C4233290A323A313B2842312C4432290A333A353B2852352C4434290A343A353B2842352C4332290A353A363B2852362C4132290A363A343B2842342C4332290A373A363B2852362C4232290A383A313B2842312C4333290A393A363B2852362C4231290A31303A333B2842322C4433290A31313A333B2852332C4233290A31323A363B2842362C4432290A31333A343B2852342C4235290A31343A363B2842362C4332290A31353A333B2852332C4232290A31363A343B2842362C4233290A31373A323B2852332C4331290A31383A323B2842322C4434290A31393A343B2852342C4334290A32303A313B2842312C4334290A32313A313B2852332C4431290A32323A343B2842362C4134290A32333A353B2852362C4331290A32343A323B2842322C4335290A32353A333B2852332C4531290A');
INSERT INTO "attachments" VALUES(205,1798177231849,14,1,X'5B47616D6520224368696E657365204368657373225D0A5B446174652022323032362E31322E32352030353A3430225D0A5B5265642022416C706861225D0A5B426C61636B202242657461225D0A5B526573756C742022312F322D312F32225D0A5B526561736F6E20226D6F76655F6C696D6974225D0A5B466F726D6174202249434353225D0A0A312E2048322D45322048392D47370A312F322D312F320A0A');
CREATE TABLE casual_tables (
    match INTEGER PRIMARY KEY REFERENCES matches,
    previous INTEGER REFERENCES matches,
    a_key BLOB NOT NULL,
    b_key BLOB NOT NULL,
    a_is_person INTEGER NOT NULL,
    b_is_person INTEGER NOT NULL,
    invited INTEGER CHECK (invited IN (0, 1))
) STRICT;
INSERT INTO "casual_tables" VALUES(37,NULL,X'AD2A9F8435A63BE3D395AA7C42D3487E8FDF74267C857195D3A111DF4849FE4D',X'AD2A9F8435A63BE3D395AA7C42D3487E8FDF74267C857195D3A111DF4849FE4D',1,1,NULL);
INSERT INTO "casual_tables" VALUES(38,37,X'AD2A9F8435A63BE3D395AA7C42D3487E8FDF74267C857195D3A111DF4849FE4D',X'AD2A9F8435A63BE3D395AA7C42D3487E8FDF74267C857195D3A111DF4849FE4D',1,1,NULL);
INSERT INTO "casual_tables" VALUES(39,NULL,X'7BD5D9AAD43CEA791D8D142EE01151E4189ADCA140063C520F39F9DD6DCD84C3',X'',1,0,NULL);
INSERT INTO "casual_tables" VALUES(1000098,NULL,X'21F9BA8DB0A07083439A767790C9F2069B9665D8086C9BB040243BAF3A50D1F3',X'21F9BA8DB0A07083439A767790C9F2069B9665D8086C9BB040243BAF3A50D1F3',1,1,NULL);
INSERT INTO "casual_tables" VALUES(1000099,NULL,X'7B22F5C7293BDFDA1A431CDEF41578352B418D5E4528C5E7A251945400ED0C88',X'01CC59E5BDCA95F125706801567C8C05D0BB398E3206258B8DC56D72CCFC2F1D',1,1,1);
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
INSERT INTO "clock_notes" VALUES(14,180,1798177231827,1,'paused',NULL,0);
INSERT INTO "clock_notes" VALUES(14,183,1798177231829,1,'resumed',NULL,0);
INSERT INTO "clock_notes" VALUES(22,404,1798177232155,2,'restart',NULL,0);
INSERT INTO "clock_notes" VALUES(1000072,100004715,1798177232319,2,'time_given',1,600000);
INSERT INTO "clock_notes" VALUES(1000072,100004779,1798177232417,3,'restart',NULL,0);
INSERT INTO "clock_notes" VALUES(1000073,100004780,1798177232417,6,'restart',NULL,0);
INSERT INTO "clock_notes" VALUES(1000074,100004741,1798177232364,1,'paused',NULL,0);
INSERT INTO "clock_notes" VALUES(1000074,100004781,1798177232417,1,'restart',NULL,0);
INSERT INTO "clock_notes" VALUES(1000075,100004782,1798177232417,0,'restart',NULL,0);
INSERT INTO "clock_notes" VALUES(1000076,100004784,1798177232417,3,'restart',NULL,0);
INSERT INTO "clock_notes" VALUES(1000077,100004783,1798177232417,1,'restart',NULL,0);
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
INSERT INTO "counters" VALUES(1,100004785,1000064,1000043,1000053,1000100,1000077,NULL);
CREATE TABLE desks (
    team INTEGER PRIMARY KEY REFERENCES teams,
    accepts_challenges INTEGER NOT NULL,
    rules TEXT NOT NULL,
    key BLOB NOT NULL,
    allowance_ms INTEGER NOT NULL
) STRICT;
INSERT INTO "desks" VALUES(2,1,'xiangqi',X'',0);
INSERT INTO "desks" VALUES(1000062,0,'',X'BD74F64FCA1828D4087EFDAB3E3E4EAA5C1349DD445941B229C3821B7BB016C4',10000);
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
INSERT INTO "entries" VALUES(1000049,0,1000052,0,0,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000049,1,1000053,0,0,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000050,0,1000052,0,0,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000050,1,1000053,0,0,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000051,0,1,0,0,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000051,1,2,0,0,0,1,1,NULL);
INSERT INTO "entries" VALUES(1000051,2,3,0,0,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000051,3,4,0,0,0,0,0,NULL);
INSERT INTO "entries" VALUES(1000051,4,5,0,1,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000052,0,1,0,0,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000052,1,2,0,0,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000052,2,3,0,0,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000052,3,4,0,0,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000052,4,5,0,0,-1,0,0,NULL);
INSERT INTO "entries" VALUES(1000053,0,1000060,0,0,NULL,0,0,NULL);
INSERT INTO "entries" VALUES(1000053,1,1000061,0,0,NULL,0,0,NULL);
CREATE TABLE event_log (
    seq INTEGER PRIMARY KEY,
    event INTEGER NOT NULL REFERENCES events,
    state TEXT NOT NULL
) STRICT;
INSERT INTO "event_log" VALUES(207,1,'draft');
INSERT INTO "event_log" VALUES(211,1,'running');
INSERT INTO "event_log" VALUES(243,1,'finished');
INSERT INTO "event_log" VALUES(247,2,'draft');
INSERT INTO "event_log" VALUES(252,2,'running');
INSERT INTO "event_log" VALUES(263,2,'finished');
INSERT INTO "event_log" VALUES(268,3,'draft');
INSERT INTO "event_log" VALUES(272,3,'running');
INSERT INTO "event_log" VALUES(288,3,'finished');
INSERT INTO "event_log" VALUES(292,4,'draft');
INSERT INTO "event_log" VALUES(297,4,'running');
INSERT INTO "event_log" VALUES(311,4,'finished');
INSERT INTO "event_log" VALUES(322,4,'running');
INSERT INTO "event_log" VALUES(329,4,'finished');
INSERT INTO "event_log" VALUES(333,5,'draft');
INSERT INTO "event_log" VALUES(336,5,'running');
INSERT INTO "event_log" VALUES(344,5,'finished');
INSERT INTO "event_log" VALUES(347,5,'finished');
INSERT INTO "event_log" VALUES(349,5,'running');
INSERT INTO "event_log" VALUES(353,5,'finished');
INSERT INTO "event_log" VALUES(355,6,'draft');
INSERT INTO "event_log" VALUES(358,6,'running');
INSERT INTO "event_log" VALUES(361,6,'cancelled');
INSERT INTO "event_log" VALUES(100004612,1000049,'draft');
INSERT INTO "event_log" VALUES(100004615,1000049,'running');
INSERT INTO "event_log" VALUES(100004633,1000049,'finished');
INSERT INTO "event_log" VALUES(100004634,1000050,'draft');
INSERT INTO "event_log" VALUES(100004637,1000050,'running');
INSERT INTO "event_log" VALUES(100004667,1000051,'draft');
INSERT INTO "event_log" VALUES(100004672,1000051,'running');
INSERT INTO "event_log" VALUES(100004682,1000051,'running');
INSERT INTO "event_log" VALUES(100004693,1000051,'paused');
INSERT INTO "event_log" VALUES(100004695,1000052,'draft');
INSERT INTO "event_log" VALUES(100004745,1000053,'draft');
INSERT INTO "event_log" VALUES(100004748,1000053,'running');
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
INSERT INTO "events" VALUES(1,'League','finished','{"draw":"seeded","draw_seed":null,"kept_seeds":0,"release":"auto","prizes":0,"on_withdrawal":"keep","stages":[{"format":"round_robin","groups":1,"advance":null,"cycles":1,"play_off":true,"points":[3,1,0],"points_by":"match","tiebreaks":["head_to_head","game_difference","sonneborn_berger","wins"],"settings":{"rules":"einstein","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":"...../...../...../...A./a.... r","opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}}]}',1,1798177231853,1798177231855,1798177231864);
INSERT INTO "events" VALUES(2,'春季杯','finished','{"draw":"random","draw_seed":2026,"kept_seeds":1,"release":"auto","prizes":0,"on_withdrawal":"keep","stages":[{"format":"round_robin","groups":2,"advance":1,"cycles":1,"play_off":true,"points":[2,1,0],"points_by":"match","tiebreaks":["head_to_head","game_difference","sonneborn_berger","wins"],"settings":{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}},{"format":"round_robin","groups":1,"advance":null,"cycles":1,"play_off":true,"points":[2,1,0],"points_by":"match","tiebreaks":["head_to_head","game_difference","sonneborn_berger","wins"],"settings":{"rules":"einstein","best_of":3,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}}]}',1,1798177231869,1798177231871,1798177231877);
INSERT INTO "events" VALUES(3,'Twice out','finished','{"draw":"seeded","draw_seed":null,"kept_seeds":0,"release":"auto","prizes":0,"on_withdrawal":"keep","stages":[{"format":"double_elimination","groups":1,"advance":null,"play_off":true,"points":[2,1,0],"points_by":"match","settings":{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}}]}',1,1798177231880,1798177231882,1798177231891);
INSERT INTO "events" VALUES(4,'Corrected','finished','{"draw":"seeded","draw_seed":null,"kept_seeds":0,"release":"auto","prizes":0,"on_withdrawal":"keep","stages":[{"format":"single_elimination","groups":1,"advance":null,"third_place":true,"play_off":true,"points":[2,1,0],"points_by":"match","settings":{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}}]}',1,1798177231894,1798177231895,1798177231910);
INSERT INTO "events" VALUES(5,'Tie','finished','{"draw":"seeded","draw_seed":null,"kept_seeds":0,"release":"auto","prizes":1,"on_withdrawal":"keep","stages":[{"format":"round_robin","groups":1,"advance":null,"cycles":2,"play_off":true,"points":[2,1,0],"points_by":"game","tiebreaks":["head_to_head","game_difference","sonneborn_berger","wins"],"settings":{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}}]}',1,1798177231915,1798177231917,1798177231928);
INSERT INTO "events" VALUES(6,'Given up','cancelled','{"draw":"seeded","draw_seed":null,"kept_seeds":0,"release":"auto","prizes":0,"on_withdrawal":"keep","stages":[{"format":"round_robin","groups":1,"advance":null,"cycles":1,"play_off":true,"points":[2,1,0],"points_by":"match","tiebreaks":["head_to_head","game_difference","sonneborn_berger","wins"],"settings":{"rules":"xiangqi","best_of":2,"clock_ms":2700000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}}]}',1,1798177231934,1798177231937,1798177231939);
INSERT INTO "events" VALUES(1000049,'Test','finished','{"elo0":0,"elo1":50.5,"alpha":0.05,"beta":0.05,"max_games":2,"format":"sprt","settings":{"rules":"einstein","best_of":2,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":"...../...../...../...A./a.... r","opening_book":null,"play_all":true,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":true}}',0,1798177232175,1798177232178,1798177232187);
INSERT INTO "events" VALUES(1000050,'Ladder','running','{"open":false,"rest_ms":0,"format":"ladder","settings":{"rules":"einstein","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"retry","position":null,"opening_book":null,"play_all":true,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":true}}',0,1798177232192,1798177232193,NULL);
INSERT INTO "events" VALUES(1000051,'Swiss','paused','{"draw":"seeded","draw_seed":null,"kept_seeds":0,"release":"hand","prizes":0,"on_withdrawal":"keep","stages":[{"format":"swiss","groups":1,"advance":null,"rounds":3,"play_off":true,"points":[2,1,0],"points_by":"match","tiebreaks":["buchholz_cut1","wins"],"settings":{"rules":"einstein","best_of":7,"clock_ms":3600000,"increment_ms":0,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}}]}',2,1798177232281,1798177232284,NULL);
INSERT INTO "events" VALUES(1000052,'Draft','draft','{"draw":"seeded","draw_seed":null,"kept_seeds":0,"release":"auto","prizes":0,"on_withdrawal":"keep","stages":[{"format":"swiss","groups":1,"advance":2,"rounds":null,"play_off":true,"points":[2,1,0],"points_by":"match","tiebreaks":["buchholz","sonneborn_berger","head_to_head","game_difference","wins"],"settings":{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}},{"format":"single_elimination","groups":1,"advance":null,"third_place":true,"play_off":true,"points":[2,1,0],"points_by":"match","settings":{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}}]}',0,1798177232303,NULL,NULL);
INSERT INTO "events" VALUES(1000053,'Final','running','{"draw":"seeded","draw_seed":null,"kept_seeds":0,"release":"auto","prizes":0,"on_withdrawal":"keep","stages":[{"format":"single_elimination","groups":1,"advance":null,"third_place":false,"play_off":true,"points":[2,1,0],"points_by":"match","settings":{"rules":"einstein","best_of":1,"clock_ms":3600000,"increment_ms":0,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}}]}',1,1798177232369,1798177232370,NULL);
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
INSERT INTO "games" VALUES(1,1,NULL,1,'finished','5854e7f9ce437daf58fd8ee9b7d048f5e416a357cdce49d1dc0eebcec96e32d2','DBE../CA.../F...b/...ca/..def r',1798177228528,21,23,1,'','alpha 1',0,'425316','488ae7074081c939',0,1,6,'w','深蓝 2',0,'654132','e9796acb2f554171',0,0,0,'corner',NULL,'..b../f.a../...../...../..F.C b',1,1798177228542,49,NULL,X'18CB0101009A800B000019F20401009A800B00001A48050193820B00001BF105050094820B00001CCF0206008D840B00001DD10504008E840B00001EF003060186860B00001FCC04010088860B0000209504060080880B000021CD03030082880B000022AB010300FA890B00002392060600FC890B000024010400F48B0B000025D1040601F58B0B000026F0020300EE8D0B000027AB040400EF8D0B00002896040200E88F0B000029A8030200E98F0B00002A270401E1910B00002B87030100E3910B00002CD7050100DB930B00002DE5020400DD930B00002EB6050500D5950B00002F82020200D7950B000030F8050301CE970B0000',0);
INSERT INTO "games" VALUES(2,2,NULL,1,'finished','87ee5646622ce8f7f5f5518a2e778c6e32a6f3cc9a87cb53d27dcd0f6ba189dc','...../...../...../...A./a.... r',1798177228552,55,57,6,'w','深蓝 2',1,NULL,'0bdb8e28b13073ff',0,1,1,'','alpha 1',1,NULL,'018a12fc6c8a1df4',0,0,0,'corner',NULL,'...../...../...../a..../....A b',0,1798177228568,61,NULL,X'3AD70404009FFE0A00003B8F0502009FFE0A00003CF80501009FFE0A0000',0);
INSERT INTO "games" VALUES(3,2,NULL,2,'finished','f6663a44fc4ec3c23fa7ac5b761b9b307ca4120c9bc460b5d31d80d05fea3a42','...../...../...../...A./a.... r',1798177228568,63,65,1,'','alpha 1',1,NULL,'594a884400258095',0,1,6,'w','深蓝 2',1,NULL,'e15687c844abf801',0,1,0,'corner',NULL,'...../...../...../a..../....A b',0,1798177228578,69,NULL,X'42D30401009FFE0A0000438F0502019EFE0A000044F80403009FFE0A0000',0);
INSERT INTO "games" VALUES(4,2,NULL,3,'finished','0d48f970eea5d91e7726a9dbf387c552f2a27892c98373eb4af6a0260db8b49b','A..../...../...../...../....a r',1798177228578,71,73,1,'','alpha 1',0,NULL,'5c11034f7dcc0f0c',0,1,6,'w','深蓝 2',0,NULL,'c1ad9ef5385ea604',0,2,1,'corner',NULL,'a..../...../...../...../..A.. r',1,1798177228644,86,NULL,X'4A050100A0FE0A00004B92060100A0FE0A00004CAA010600A0FE0A00004DD1040200A0FE0A00004ECB020500A0FE0A00004FAC040600A0FE0A000050F0020300A0FE0A0000518B030200A0FE0A000052950401019FFE0A000053E6020500A0FE0A000054B60503009FFE0A000055C00103019FFE0A0000',0);
INSERT INTO "games" VALUES(5,3,NULL,1,'finished',NULL,'3k5/R8/9/9/9/9/9/9/9/1R2K4 w - - 0 1',1798177228664,90,92,1,'','',0,NULL,NULL,0,1,2,'','',0,NULL,NULL,0,0,0,'checkmate',NULL,'1R1k5/R8/9/9/9/9/9/9/9/4K4 b - - 1 1',1,1798177228669,94,NULL,X'5D910300039DFE0A00227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D',0);
INSERT INTO "games" VALUES(6,4,NULL,1,'finished',NULL,'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1',1798177228673,98,100,1,'','',1,NULL,NULL,0,0,2,'','',1,NULL,NULL,0,0,NULL,'repetition','The position occurred 2 times in the last 4 plies. Red neither always checked nor always chased one piece: b0c2, c2b0. Black neither always checked nor always chased one piece: b9c7, c7b9.','rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 4 3',1,1798177228691,105,NULL,X'65A20200039CFE0A00227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D66F2A20200039CFE0A00227B2273636F7265223A302E352C226465707468223A322C227076223A22E8BDA6227D678144000399FE0A00227B2273636F7265223A302E352C226465707468223A332C227076223A22E8BDA6227D6891E501000399FE0A00227B2273636F7265223A302E352C226465707468223A342C227076223A22E8BDA6227D',0);
INSERT INTO "games" VALUES(7,5,NULL,1,'finished',NULL,'3k5/9/9/9/9/9/9/9/9/R3K4 w - - 0 1',1798177228694,109,111,1,'','',1,NULL,NULL,0,0,2,'','',1,NULL,NULL,0,1,1,'perpetual_check','The position occurred 3 times in the last 8 plies. Red checked on every move: a9a8 (chariot a8 checks), a8a9 (chariot a9 checks), a9a8 (chariot a8 checks), a8a9 (chariot a9 checks). Black neither always checked nor always chased one piece: d9d8, d8d9, d9d8, d8d9.','R2k5/9/9/9/9/9/9/9/9/4K4 b - - 9 5',1,1798177228732,121,NULL,X'70900100039CFE0A00227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D7183A70200039CFE0A00227B2273636F7265223A302E352C226465707468223A322C227076223A22E8BDA6227D7280A102000399FE0A00227B2273636F7265223A302E352C226465707468223A332C227076223A22E8BDA6227D73938702000399FE0A00227B2273636F7265223A302E352C226465707468223A342C227076223A22E8BDA6227D74908102000396FE0A00227B2273636F7265223A302E352C226465707468223A352C227076223A22E8BDA6227D7583A702000396FE0A00227B2273636F7265223A302E352C226465707468223A362C227076223A22E8BDA6227D7680A102000492FE0A00227B2273636F7265223A302E352C226465707468223A372C227076223A22E8BDA6227D77938702000492FE0A00227B2273636F7265223A302E352C226465707468223A382C227076223A22E8BDA6227D7890810200038FFE0A00227B2273636F7265223A302E352C226465707468223A392C227076223A22E8BDA6227D',0);
INSERT INTO "games" VALUES(8,6,NULL,1,'finished',NULL,'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1',1798177228734,125,127,1,'','',1,NULL,NULL,0,0,2,'','',1,NULL,NULL,0,0,NULL,'move_limit','2 counted plies passed without a capture, and the limit is 2. Red gave 0 checks and black 0; those after a side''s first 10, and the replies, are not counted.','rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w - - 2 2',1,1798177228743,130,NULL,X'8001A44E00039CFE0A00227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D8101F6AE0200039CFE0A00227B2273636F7265223A302E352C226465707468223A322C227076223A22E8BDA6227D',0);
INSERT INTO "games" VALUES(9,7,NULL,1,'finished','440719fb25e986bcddd4e2ee07a84ef87049b940713026435ecdc9e58a50f881','ABC../DE.../F...f/...ed/..cba r',1798177229826,136,138,1,'','',1,'123456',NULL,0,1,2,'','',1,'123456',NULL,0,0,0,'illegal_move','there is no piece on a1; move one of blue''s pieces','ABC../.D.../F...f/...ed/..cba b',0,1798177229944,141,NULL,X'8B01A6010409D20B5F227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D',0);
INSERT INTO "games" VALUES(10,7,NULL,2,'finished','94fc7ce921536d936c8a3ebe9bcd0931478406a5de47fd572a7ea9a1f10cad50','ABC../DE.../F...f/...ed/..cba r',1798177229944,143,145,2,'','',1,'123456',NULL,0,0,1,'','',1,'123456',NULL,0,2,1,'timeout',NULL,'ABC../DE.../F...f/...ed/..cba r',0,1798177231552,146,NULL,X'',0);
INSERT INTO "games" VALUES(11,7,NULL,3,'finished','78f3c6d8fe64f53712b2b22f01b52adfa4ad00dd72f8f239efa80da2cdd6ccf7',NULL,1798177231552,148,NULL,2,'','',NULL,NULL,NULL,0,1,1,'','',NULL,NULL,NULL,0,2,0,'resigned',NULL,NULL,0,1798177231559,149,NULL,X'',0);
INSERT INTO "games" VALUES(12,7,NULL,4,'void','7ae0bc702289b0ed89588821a6c67e7b98a68ad59331756798579a833d1c2240','ABC../DE.../F...f/...ed/..cba r',1798177231559,151,153,1,'','',0,'123456',NULL,0,3,2,'','',0,'123456',NULL,0,1,0,'absent',NULL,'ABC../DE.../F...f/...ed/..cba r',0,1798177231664,154,156,X'',0);
INSERT INTO "games" VALUES(13,8,NULL,1,'void','842c12aeae1bb9e85a6aab937dac5babaf97262f96fa45844c404bf444ba1f6e',NULL,1798177231671,163,NULL,1,'','',NULL,NULL,NULL,0,0,2,'','',NULL,NULL,NULL,0,0,NULL,'timeout',NULL,NULL,1,1798177231724,164,NULL,X'',0);
INSERT INTO "games" VALUES(14,11,NULL,1,'void','75db547728bbee85b2c418f003737920f60c9620d452d5b8f56323c0ce5e4bb0','ABC../DE.../F...f/...ed/..cba r',1798177231819,174,176,1,'','',2,'123456',NULL,0,0,2,'','',2,'123456',NULL,0,2,NULL,'ruling',NULL,'A.B../DE.../F...f/...ed/..cba b',1,1798177231830,185,NULL,X'B2012202049AFE0A00227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D',0);
INSERT INTO "games" VALUES(15,11,NULL,1,'void','79e022f1d058697ac9194d4f2cc4e489e1bf94bdea82fed8c4cf474f2b3ea1a6',NULL,1798177231832,190,NULL,1,'','',NULL,NULL,NULL,0,2,2,'','',NULL,NULL,NULL,0,1,NULL,'ruling',NULL,NULL,1,1798177231834,191,NULL,X'',0);
INSERT INTO "games" VALUES(16,15,1,1,'finished','9212372a02f8d199fcb9529d1969bd417cafae486800afc3e494a8edf0f62d4d','...../...../...../...A./a.... r',1798177231855,217,219,2,'','',1,NULL,'0d0a1237f454fcec',0,1,3,'','',0,NULL,'17d1a17fe620d32e',0,0,0,'corner',NULL,'...../...../...../a..../....A b',1,1798177231858,223,NULL,X'DC01D30405009FFE0A0000DD018F050200A0FE0A0000DE01F80405009FFE0A0000',0);
INSERT INTO "games" VALUES(17,16,1,1,'finished','a7c96b8cbae8aa2a92bc5248109a312792a572c9818ac9b9791c28b309674280','...../...../...../...A./a.... r',1798177231858,226,228,1,'','',0,NULL,'488ae7074081c939',0,1,2,'','',0,NULL,'d96c3f609a92da36',0,0,0,'corner',NULL,'...../...../...../a..../....A b',1,1798177231861,232,NULL,X'E501D7040400A0FE0A0000E6018F050500A0FE0A0000E701F8050500A0FE0A0000',0);
INSERT INTO "games" VALUES(18,17,1,1,'finished','80eb2ac400b9b7ecf5efed4e957c16179d807c1bf7fa3795792990bff5511ea5','...../...../...../...A./a.... r',1798177231861,235,237,3,'','',0,NULL,'277d22cc5dd26262',0,1,1,'','',0,NULL,'b18cb98d746ad1f6',0,0,0,'corner',NULL,'...../...../...../a..../....A b',1,1798177231864,241,NULL,X'EE01D7040300A0FE0A0000EF018F050300A0FE0A0000F001F8050300A0FE0A0000',0);
INSERT INTO "games" VALUES(19,37,NULL,1,'finished',NULL,'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1',1798177231944,371,373,7,'(person)','person',3,NULL,NULL,0,0,8,'(person)','person',7,NULL,NULL,0,0,NULL,'agreement',NULL,'rnbakabnr/9/1c5c1/2p1p1p1p/p8/9/P1P1P1P1P/1C5C1/R8/1NBAKABNR w - - 2 2',1,1798177231966,378,NULL,X'F602100003FA87B2A0020000F902D0C0010002F787B2A0020000',1);
INSERT INTO "games" VALUES(20,38,NULL,1,'void',NULL,NULL,1798177231968,383,NULL,8,'(person)','person',NULL,NULL,NULL,0,0,7,'(person)','person',NULL,NULL,NULL,0,0,NULL,'abandoned',NULL,NULL,1,1798177231970,384,NULL,X'',1);
INSERT INTO "games" VALUES(21,39,NULL,1,'finished','f173c970cbfaa297c01adc55d3e33e0470f6d6890ade953726908a4bbb9672f3','ABC../DE.../F...c/...fb/..dae r',1798177232070,392,394,7,'(person)','person',11,'123456',NULL,0,0,9,'','arbiter-bot 0.1.0 random',0,'514263','0fb691abb90cacda8f32372f05660b36',0,1,1,'resigned',NULL,'ABC../DE.../F...c/...fb/..dae r',1,1798177232088,395,NULL,X'',1);
INSERT INTO "games" VALUES(22,40,NULL,1,'void','51d3c0802cd1269399102beaab2f7425bff4fe702b519fcb4d0d39cc8b4255bd','ABC../DE.../F...f/...ed/..cba r',1798177232090,399,401,1,'','',0,'123456',NULL,0,0,2,'','',0,'123456',NULL,0,0,NULL,'restored',NULL,'.AC../DE.../F...f/...ed/..b.a r',0,1798177232155,100004606,NULL,X'92030101039DFE0A00227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D9303F60502039DFE0A00227B2273636F7265223A302E352C226465707468223A322C227076223A22E8BDA6227D',0);
INSERT INTO "games" VALUES(1000065,1000083,1000049,1,'finished','832aaa2321df48dd509551ebc8806caa0ffb94a03e9ea79c164d67a317ef4839','...../...../...../...A./a.... r',1798177232178,100004619,100004621,1000052,'','v1',0,NULL,'c06ecb4cf280186a',0,1,1000053,'','v1',0,NULL,'f9d334c7b1ab3c12',0,0,0,'corner',NULL,'...../...../...../a..../....A b',0,1798177232183,100004625,NULL,X'8EE6D72FD3040200A0FE0A00008FE6D72F8F050600A0FE0A000090E6D72FF8040300A0FE0A0000',0);
INSERT INTO "games" VALUES(1000066,1000083,1000049,2,'finished','52d726ba010afacbdcc38a8f0f0daa82a4ded1b97267ac4ecd7d1961f67a4f3c','...../...../...../...A./a.... r',1798177232183,100004627,100004629,1000053,'','v1',1,NULL,'8559f3d7ad13a805',0,1,1000052,'','v1',1,NULL,'c34663ea520fa586',0,1,0,'corner',NULL,'...../...../...../...../a...A b',1,1798177232187,100004631,NULL,X'96E6D72FD80405009FFE0A0000',0);
INSERT INTO "games" VALUES(1000067,1000084,1000050,1,'finished','e842dddb4b1dea08ca5ab2f86acbd018d005e78933d7099fa4279503c7c0dc37',NULL,1798177232193,100004641,NULL,1000052,'','v1',NULL,NULL,NULL,0,0,1000053,'','v1',NULL,NULL,NULL,0,1,1,'resigned',NULL,NULL,1,1798177232196,100004642,NULL,X'',0);
INSERT INTO "games" VALUES(1000068,1000085,1000050,1,'finished','3c14890a24510f77ee1e7eeffb5d2852fca9385826c31770c0274393924ed253',NULL,1798177232196,100004646,NULL,1000052,'','v2',NULL,NULL,NULL,0,1,1000053,'','v1',NULL,NULL,NULL,0,0,0,'resigned',NULL,NULL,1,1798177232197,100004647,NULL,X'',0);
INSERT INTO "games" VALUES(1000069,1000086,1000050,1,'void','68baa63c1d493cf68e78280e4afa18b8c857ee0d95d5d4f8473896d32a3adcf8',NULL,1798177232197,100004651,NULL,1000052,'','v2',NULL,NULL,NULL,0,0,1000053,'','v1',NULL,NULL,NULL,0,0,NULL,'gave_way',NULL,NULL,1,1798177232198,100004653,NULL,X'',0);
INSERT INTO "games" VALUES(1000070,1000088,NULL,1,'finished','3e5a993be175915ae98de0d2f7d72484cd33764499c65e8d91fe40262edca99d','...../...../...../...A./a.... r',1798177232266,100004661,100004663,5,'','',0,NULL,'c8472fe6de97875b',0,1,9,'','arbiter-bot 0.1.0 random',0,NULL,'2c0a4b02e213eb03edd9ef969c29eb19',0,0,0,'corner',NULL,'...../...../...../...../a...A b',1,1798177232268,100004665,NULL,X'B8E6D72FD8040200A0FE0A0000',0);
INSERT INTO "games" VALUES(1000071,1000094,NULL,1,'finished','84bb53a72e0c936ae9a27b820373a20d3377cabfecd936146679230c0d62f323',NULL,1798177232308,100004707,NULL,1000054,'','',NULL,NULL,NULL,0,0,1000055,'','',NULL,NULL,NULL,0,1,1,'resigned',NULL,NULL,0,1798177232309,100004708,NULL,X'',0);
INSERT INTO "games" VALUES(1000072,1000094,NULL,2,'playing','b1f8217107b03caf47b6793e9c5b4d0849621f9b7f6511538b2ca1ff4993bcf9','FED../CB.../A...e/...ca/..fdb r',1798177232309,100004710,100004712,1000055,'','',0,'654321','c0ffee',0,NULL,1000054,'','',0,'246135','0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef',600000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES(1000073,1000095,NULL,1,'playing',NULL,'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1',1798177232327,100004723,100004725,1000056,'','',1,NULL,NULL,0,NULL,1000057,'','',1,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES(1000074,1000096,NULL,1,'playing','37ce5348d53a20396da6e8dd89221c5306c5f607bf33f9abba1cc2c708699fd3','A..../...../...../...../....a r',1798177232358,100004736,100004738,1000058,'','',1,NULL,NULL,0,NULL,1000059,'','',1,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES(1000075,1000097,1000053,1,'setup','b0c7b57dca4675bbfce8e2db407de8371b0c2575988ce41c6d00265d6478c65a',NULL,1798177232370,100004752,NULL,1000060,'host 1','v3',0,'315264','5ec2e7',0,NULL,1000061,'host 1','v3',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES(1000076,1000098,NULL,1,'playing','db23a338c2a4c5d891d278a2a3836fdb166390f7ea03ac370bca745a18c9116f','ACE../BD.../F...f/...ed/..cba r',1798177232372,100004757,100004759,7,'(person)','person',2,'135246','aa',0,NULL,8,'(person)','person',3,'123456','bb',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES(1000077,1000100,NULL,1,'playing',NULL,'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1',1798177232391,100004775,100004777,1000062,'(person)','operator, with 10s a move for keying',0,NULL,NULL,0,NULL,1000063,'','',0,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
CREATE TABLE journal (
    seq INTEGER PRIMARY KEY,
    game INTEGER NOT NULL,
    move BLOB NOT NULL
) STRICT;
INSERT INTO "journal" VALUES(100004713,1000072,X'E9E6D72FCB020103DD84EE0100227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(100004714,1000072,X'EAE6D72FD5050604DC84EE0100227B2273636F7265223A302E352C226465707468223A322C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(100004718,1000072,X'EEE6D72F430404B9AC800200227B2273636F7265223A302E352C226465707468223A332C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(100004726,1000073,X'F6E6D72FA2020003FCDCDB0100227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(100004727,1000073,X'F7E6D72FF2A2020003FCDCDB0100227B2273636F7265223A302E352C226465707468223A322C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(100004728,1000073,X'F8E6D72F81440003F9DCDB0100227B2273636F7265223A302E352C226465707468223A332C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(100004729,1000073,X'F9E6D72F91E5010003F9DCDB0100227B2273636F7265223A302E352C226465707468223A342C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(100004730,1000073,X'FAE6D72FA2020003F6DCDB0100227B2273636F7265223A302E352C226465707468223A352C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(100004731,1000073,X'FBE6D72FF2A2020003F6DCDB0100227B2273636F7265223A302E352C226465707468223A362C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(100004739,1000074,X'83E7D72F010503FCDCDB0100227B2273636F7265223A302E352C226465707468223A312C227076223A22E8BDA6227D');
INSERT INTO "journal" VALUES(100004760,1000076,X'98E7D72F430501FD87B2A0020000');
INSERT INTO "journal" VALUES(100004761,1000076,X'99E7D72FF2040401FC87B2A0020000');
INSERT INTO "journal" VALUES(100004766,1000076,X'9EE7D72F010101FC87B2A0020000');
INSERT INTO "journal" VALUES(100004778,1000077,X'AAE7D72FA44E000080DDDB010000');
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
INSERT INTO "match_log" VALUES(50,1,'finished',1,0,0,0,'played');
INSERT INTO "match_log" VALUES(53,2,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(54,2,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(62,2,'playing',1,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(70,2,'playing',1,1,0,NULL,NULL);
INSERT INTO "match_log" VALUES(87,2,'finished',2,1,0,0,'played');
INSERT INTO "match_log" VALUES(88,3,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(89,3,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(95,3,'finished',1,0,0,0,'played');
INSERT INTO "match_log" VALUES(96,4,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(97,4,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(106,4,'finished',0,0,1,NULL,'played');
INSERT INTO "match_log" VALUES(107,5,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(108,5,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(122,5,'finished',0,1,0,1,'played');
INSERT INTO "match_log" VALUES(123,6,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(124,6,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(131,6,'finished',0,0,1,NULL,'played');
INSERT INTO "match_log" VALUES(134,7,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(135,7,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(142,7,'playing',1,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(147,7,'playing',2,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(150,7,'playing',2,1,0,NULL,NULL);
INSERT INTO "match_log" VALUES(155,7,'playing',3,1,0,NULL,NULL);
INSERT INTO "match_log" VALUES(157,7,'playing',2,1,0,NULL,NULL);
INSERT INTO "match_log" VALUES(159,7,'cancelled',2,1,0,NULL,'ruling');
INSERT INTO "match_log" VALUES(161,8,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(162,8,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(165,8,'finished',0,0,0,NULL,'double_forfeit');
INSERT INTO "match_log" VALUES(166,9,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(167,9,'finished',4,0,0,0,'forfeit');
INSERT INTO "match_log" VALUES(169,10,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(170,10,'paused',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(172,11,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(173,11,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(179,11,'paused',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(182,11,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(186,11,'finished',0,2,0,1,'forfeit');
INSERT INTO "match_log" VALUES(188,11,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(192,11,'finished',2,1,0,0,'ruling');
INSERT INTO "match_log" VALUES(194,12,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(195,12,'finished',0,0,0,NULL,'double_forfeit');
INSERT INTO "match_log" VALUES(197,13,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(198,13,'finished',4,3,0,0,'ruling');
INSERT INTO "match_log" VALUES(202,14,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(203,14,'finished',4,2,1,0,'ruling');
INSERT INTO "match_log" VALUES(213,15,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(214,16,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(215,17,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(216,15,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(224,15,'finished',1,0,0,0,'played');
INSERT INTO "match_log" VALUES(225,16,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(233,16,'finished',1,0,0,0,'played');
INSERT INTO "match_log" VALUES(234,17,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(242,17,'finished',1,0,0,0,'played');
INSERT INTO "match_log" VALUES(254,18,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(255,19,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(256,18,'finished',0,4,0,1,'ruling');
INSERT INTO "match_log" VALUES(258,19,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(260,20,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(261,20,'finished',2,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(274,21,'finished',4,0,0,0,'bye');
INSERT INTO "match_log" VALUES(275,22,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(276,22,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(278,23,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(279,24,'finished',4,0,0,0,'bye');
INSERT INTO "match_log" VALUES(280,23,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(282,25,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(283,25,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(285,26,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(286,26,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(299,27,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(300,28,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(301,27,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(303,28,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(305,29,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(306,30,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(307,29,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(309,30,'finished',0,4,0,1,'ruling');
INSERT INTO "match_log" VALUES(316,27,'finished',0,4,0,1,'ruling');
INSERT INTO "match_log" VALUES(318,29,'cancelled',4,0,0,NULL,'ruling');
INSERT INTO "match_log" VALUES(320,30,'cancelled',0,4,0,NULL,'ruling');
INSERT INTO "match_log" VALUES(323,31,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(324,32,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(325,31,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(327,32,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(338,33,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(339,34,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(340,33,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(342,34,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(350,35,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(351,35,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(360,36,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(362,36,'cancelled',0,0,0,NULL,'ruling');
INSERT INTO "match_log" VALUES(368,37,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(370,37,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(379,37,'finished',0,0,1,NULL,'played');
INSERT INTO "match_log" VALUES(380,38,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(382,38,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(385,38,'cancelled',0,0,0,NULL,'ruling');
INSERT INTO "match_log" VALUES(388,39,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(391,39,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(396,39,'finished',0,1,0,1,'played');
INSERT INTO "match_log" VALUES(397,40,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(398,40,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004607,40,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004608,40,'finished',1,0,0,0,'forfeit');
INSERT INTO "match_log" VALUES(100004617,1000083,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004618,1000083,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004626,1000083,'playing',1,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004632,1000083,'finished',1,1,0,NULL,'played');
INSERT INTO "match_log" VALUES(100004639,1000084,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004640,1000084,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004643,1000084,'finished',0,1,0,1,'played');
INSERT INTO "match_log" VALUES(100004644,1000085,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004645,1000085,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004648,1000085,'finished',1,0,0,0,'played');
INSERT INTO "match_log" VALUES(100004649,1000086,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004650,1000086,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004652,1000087,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004654,1000086,'cancelled',0,0,0,NULL,'ruling');
INSERT INTO "match_log" VALUES(100004656,1000087,'cancelled',0,0,0,NULL,'ruling');
INSERT INTO "match_log" VALUES(100004658,1000088,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004660,1000088,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004666,1000088,'finished',1,0,0,0,'played');
INSERT INTO "match_log" VALUES(100004674,1000089,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004675,1000090,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004676,1000089,'finished',0,4,0,1,'ruling');
INSERT INTO "match_log" VALUES(100004678,1000090,'finished',4,0,0,0,'ruling');
INSERT INTO "match_log" VALUES(100004684,1000091,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004685,1000092,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004686,1000093,'finished',4,0,0,0,'bye');
INSERT INTO "match_log" VALUES(100004689,1000091,'finished',4,0,0,0,'forfeit');
INSERT INTO "match_log" VALUES(100004692,1000092,'finished',0,4,0,1,'forfeit');
INSERT INTO "match_log" VALUES(100004705,1000094,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004706,1000094,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004709,1000094,'playing',0,1,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004721,1000095,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004722,1000095,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004734,1000096,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004735,1000096,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004740,1000096,'paused',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004750,1000097,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004751,1000097,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004754,1000098,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004756,1000098,'playing',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004767,1000099,'paused',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004773,1000100,'waiting',0,0,0,NULL,NULL);
INSERT INTO "match_log" VALUES(100004774,1000100,'playing',0,0,0,NULL,NULL);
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
INSERT INTO "matches" VALUES(1,NULL,NULL,NULL,1,6,'{"rules":"einstein","best_of":1,"clock_ms":180000,"increment_ms":250,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177228528,'finished',1,0,0,0,'played',1798177228542,0);
INSERT INTO "matches" VALUES(2,NULL,NULL,NULL,6,1,'{"rules":"einstein","best_of":3,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":1,"play_all":true,"deciders":0,"pace_ms":2,"repetitions":null,"move_limit":null,"practice":false}',1798177228552,'finished',2,1,0,0,'played',1798177228644,0);
INSERT INTO "matches" VALUES(3,NULL,NULL,NULL,1,2,'{"rules":"xiangqi","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":"3k5/R8/9/9/9/9/9/9/9/1R2K4 w - - 0 1","opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177228664,'finished',1,0,0,0,'played',1798177228669,0);
INSERT INTO "matches" VALUES(4,NULL,NULL,NULL,1,2,'{"rules":"xiangqi","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":2,"move_limit":null,"practice":false}',1798177228673,'finished',0,0,1,NULL,'played',1798177228691,0);
INSERT INTO "matches" VALUES(5,NULL,NULL,NULL,1,2,'{"rules":"xiangqi","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":"3k5/9/9/9/9/9/9/9/9/R3K4 w - - 0 1","opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177228694,'finished',0,1,0,1,'played',1798177228732,0);
INSERT INTO "matches" VALUES(6,NULL,NULL,NULL,1,2,'{"rules":"xiangqi","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":2,"practice":false}',1798177228734,'finished',0,0,1,NULL,'played',1798177228743,0);
INSERT INTO "matches" VALUES(7,NULL,NULL,NULL,1,2,'{"rules":"einstein","best_of":9,"clock_ms":1500,"increment_ms":0,"grace_ms":100,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177229826,'cancelled',2,1,0,NULL,'ruling',1798177231668,0);
INSERT INTO "matches" VALUES(8,NULL,NULL,NULL,1,2,'{"rules":"einstein","best_of":7,"clock_ms":50,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231671,'finished',0,0,0,NULL,'double_forfeit',1798177231724,0);
INSERT INTO "matches" VALUES(9,NULL,NULL,NULL,1,2,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":20,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231749,'finished',4,0,0,0,'forfeit',1798177231771,0);
INSERT INTO "matches" VALUES(10,NULL,NULL,NULL,4,5,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":20,"no_show":"hold","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231784,'paused',0,0,0,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(11,NULL,NULL,NULL,1,2,'{"rules":"einstein","best_of":3,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"retry","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231819,'finished',2,1,0,0,'ruling',1798177231834,0);
INSERT INTO "matches" VALUES(12,NULL,NULL,NULL,4,5,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231836,'finished',0,0,0,NULL,'double_forfeit',1798177231838,0);
INSERT INTO "matches" VALUES(13,NULL,NULL,NULL,4,5,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231839,'finished',4,3,0,0,'ruling',1798177231840,0);
INSERT INTO "matches" VALUES(14,NULL,NULL,NULL,4,5,'{"rules":"xiangqi","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231845,'finished',4,2,1,0,'ruling',1798177231847,0);
INSERT INTO "matches" VALUES(15,1,1,'1/1/main/0/1/1',2,3,'{"rules":"einstein","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":"...../...../...../...A./a.... r","opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231855,'finished',1,0,0,0,'played',1798177231858,0);
INSERT INTO "matches" VALUES(16,1,2,'1/1/main/0/2/1',1,2,'{"rules":"einstein","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":"...../...../...../...A./a.... r","opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231855,'finished',1,0,0,0,'played',1798177231861,0);
INSERT INTO "matches" VALUES(17,1,3,'1/1/main/0/3/1',3,1,'{"rules":"einstein","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":"...../...../...../...A./a.... r","opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231855,'finished',1,0,0,0,'played',1798177231864,0);
INSERT INTO "matches" VALUES(18,2,1,'1/1/main/0/1/1',1,3,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231871,'finished',0,4,0,1,'ruling',1798177231873,0);
INSERT INTO "matches" VALUES(19,2,1,'1/2/main/0/1/1',2,4,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231871,'finished',4,0,0,0,'ruling',1798177231875,0);
INSERT INTO "matches" VALUES(20,2,1,'2/1/main/0/1/1',2,3,'{"rules":"einstein","best_of":3,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231875,'finished',2,0,0,0,'ruling',1798177231877,0);
INSERT INTO "matches" VALUES(21,3,1,'1/1/main/0/1/1',1,NULL,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231882,'finished',4,0,0,0,'bye',1798177231882,0);
INSERT INTO "matches" VALUES(22,3,1,'1/1/main/0/1/2',2,3,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231882,'finished',4,0,0,0,'ruling',1798177231884,0);
INSERT INTO "matches" VALUES(23,3,2,'1/1/main/0/2/1',1,2,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231884,'finished',4,0,0,0,'ruling',1798177231887,0);
INSERT INTO "matches" VALUES(24,3,1,'1/1/losers/0/1/1',3,NULL,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231884,'finished',4,0,0,0,'bye',1798177231884,0);
INSERT INTO "matches" VALUES(25,3,2,'1/1/losers/0/2/1',2,3,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231887,'finished',4,0,0,0,'ruling',1798177231889,0);
INSERT INTO "matches" VALUES(26,3,1,'1/1/final/0/1/1',1,2,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231889,'finished',4,0,0,0,'ruling',1798177231891,0);
INSERT INTO "matches" VALUES(27,4,1,'1/1/main/0/1/1',1,4,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231895,'finished',0,4,0,1,'ruling',1798177231904,0);
INSERT INTO "matches" VALUES(28,4,1,'1/1/main/0/1/2',2,3,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231895,'finished',4,0,0,0,'ruling',1798177231899,0);
INSERT INTO "matches" VALUES(29,4,2,'1/1/main/0/2/1',1,2,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231899,'cancelled',4,0,0,NULL,'ruling',1798177231904,0);
INSERT INTO "matches" VALUES(30,4,2,'1/1/third_place/0/2/1',4,3,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231899,'cancelled',0,4,0,NULL,'ruling',1798177231904,0);
INSERT INTO "matches" VALUES(31,4,2,'1/1/main/0/2/1',4,2,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231904,'finished',4,0,0,0,'ruling',1798177231908,0);
INSERT INTO "matches" VALUES(32,4,2,'1/1/third_place/0/2/1',1,3,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231904,'finished',4,0,0,0,'ruling',1798177231910,0);
INSERT INTO "matches" VALUES(33,5,1,'1/1/main/0/1/1',1,2,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231917,'finished',4,0,0,0,'ruling',1798177231920,0);
INSERT INTO "matches" VALUES(34,5,2,'1/1/main/0/2/1',2,1,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231917,'finished',4,0,0,0,'ruling',1798177231922,0);
INSERT INTO "matches" VALUES(35,5,1,'1/1/play_off/1/1/1',1,2,'{"rules":"einstein","best_of":7,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231924,'finished',4,0,0,0,'ruling',1798177231928,0);
INSERT INTO "matches" VALUES(36,6,1,'1/1/main/0/1/1',1,2,'{"rules":"xiangqi","best_of":2,"clock_ms":2700000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177231937,'cancelled',0,0,0,NULL,'ruling',1798177231939,0);
INSERT INTO "matches" VALUES(37,NULL,NULL,NULL,7,8,'{"rules":"xiangqi","best_of":1,"clock_ms":604800000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"retry","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":true}',1798177231944,'finished',0,0,1,NULL,'played',1798177231966,1);
INSERT INTO "matches" VALUES(38,NULL,NULL,NULL,8,7,'{"rules":"xiangqi","best_of":1,"clock_ms":604800000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"retry","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":true}',1798177231968,'cancelled',0,0,0,NULL,'ruling',1798177231970,1);
INSERT INTO "matches" VALUES(39,NULL,NULL,NULL,7,9,'{"rules":"einstein","best_of":1,"clock_ms":604800000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"retry","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":true}',1798177231972,'finished',0,1,0,1,'played',1798177232088,1);
INSERT INTO "matches" VALUES(40,NULL,NULL,NULL,1,2,'{"rules":"einstein","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177232090,'finished',1,0,0,0,'forfeit',1798177232160,0);
INSERT INTO "matches" VALUES(1000083,1000049,NULL,NULL,1000052,1000053,'{"rules":"einstein","best_of":2,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"lose","position":"...../...../...../...A./a.... r","opening_book":null,"play_all":true,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":true}',1798177232178,'finished',1,1,0,NULL,'played',1798177232187,0);
INSERT INTO "matches" VALUES(1000084,1000050,NULL,NULL,1000052,1000053,'{"rules":"einstein","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"retry","position":null,"opening_book":null,"play_all":true,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":true}',1798177232193,'finished',0,1,0,1,'played',1798177232196,0);
INSERT INTO "matches" VALUES(1000085,1000050,NULL,NULL,1000052,1000053,'{"rules":"einstein","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"retry","position":null,"opening_book":null,"play_all":true,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":true}',1798177232196,'finished',1,0,0,0,'played',1798177232197,0);
INSERT INTO "matches" VALUES(1000086,1000050,NULL,NULL,1000052,1000053,'{"rules":"einstein","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"retry","position":null,"opening_book":null,"play_all":true,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":true}',1798177232197,'cancelled',0,0,0,NULL,'ruling',1798177232198,0);
INSERT INTO "matches" VALUES(1000087,NULL,NULL,NULL,1000052,4,'{"rules":"einstein","best_of":7,"clock_ms":3600000,"increment_ms":0,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177232198,'cancelled',0,0,0,NULL,'ruling',1798177232204,0);
INSERT INTO "matches" VALUES(1000088,NULL,NULL,NULL,5,9,'{"rules":"einstein","best_of":1,"clock_ms":180000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"retry","position":"...../...../...../...A./a.... r","opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":true}',1798177232206,'finished',1,0,0,0,'played',1798177232268,0);
INSERT INTO "matches" VALUES(1000089,1000051,1,'1/1/main/0/1/1',1,3,'{"rules":"einstein","best_of":7,"clock_ms":3600000,"increment_ms":0,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177232284,'finished',0,4,0,1,'ruling',1798177232286,0);
INSERT INTO "matches" VALUES(1000090,1000051,1,'1/1/main/0/1/2',4,2,'{"rules":"einstein","best_of":7,"clock_ms":3600000,"increment_ms":0,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177232284,'finished',4,0,0,0,'ruling',1798177232288,0);
INSERT INTO "matches" VALUES(1000091,1000051,2,'1/1/main/0/2/1',3,4,'{"rules":"einstein","best_of":7,"clock_ms":3600000,"increment_ms":0,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177232295,'finished',4,0,0,0,'forfeit',1798177232297,0);
INSERT INTO "matches" VALUES(1000092,1000051,2,'1/1/main/0/2/2',2,1,'{"rules":"einstein","best_of":7,"clock_ms":3600000,"increment_ms":0,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177232295,'finished',0,4,0,1,'forfeit',1798177232299,0);
INSERT INTO "matches" VALUES(1000093,1000051,2,'1/1/main/0/2/3',5,NULL,'{"rules":"einstein","best_of":7,"clock_ms":3600000,"increment_ms":0,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177232295,'finished',4,0,0,0,'bye',1798177232295,0);
INSERT INTO "matches" VALUES(1000094,NULL,NULL,NULL,1000054,1000055,'{"rules":"einstein","best_of":3,"clock_ms":3600000,"increment_ms":300000,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177232308,'playing',0,1,0,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(1000095,NULL,NULL,NULL,1000056,1000057,'{"rules":"xiangqi","best_of":1,"clock_ms":3600000,"increment_ms":0,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177232327,'playing',0,0,0,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(1000096,NULL,NULL,NULL,1000058,1000059,'{"rules":"einstein","best_of":1,"clock_ms":3600000,"increment_ms":0,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":"A..../...../...../...../....a r","opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177232358,'paused',0,0,0,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(1000097,1000053,1,'1/1/main/0/1/1',1000060,1000061,'{"rules":"einstein","best_of":1,"clock_ms":3600000,"increment_ms":0,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177232370,'playing',0,0,0,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES(1000098,NULL,NULL,NULL,7,8,'{"rules":"einstein","best_of":1,"clock_ms":604800000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"retry","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":true}',1798177232372,'playing',0,0,0,NULL,NULL,NULL,1);
INSERT INTO "matches" VALUES(1000099,NULL,NULL,NULL,7,8,'{"rules":"xiangqi","best_of":1,"clock_ms":3600000,"increment_ms":0,"grace_ms":180000,"no_show_ms":600000,"no_show":"forfeit","illegal":"retry","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":true}',1798177232386,'paused',0,0,0,NULL,NULL,NULL,1);
INSERT INTO "matches" VALUES(1000100,NULL,NULL,NULL,1000062,1000063,'{"rules":"xiangqi","best_of":1,"clock_ms":3600000,"increment_ms":0,"grace_ms":3600000,"no_show_ms":3600000,"no_show":"forfeit","illegal":"lose","position":null,"opening_book":null,"play_all":false,"deciders":0,"pace_ms":0,"repetitions":null,"move_limit":null,"practice":false}',1798177232391,'playing',0,0,0,NULL,NULL,NULL,0);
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
INSERT INTO "organisers" VALUES(13,'Desk','desk',X'566BBC55E7DC78F8E4F0212D6BE420507E9E2D1C15D15F5BD0B1AD5FFBF582D4','organiser',1798177228524,1798177228525);
INSERT INTO "organisers" VALUES(17,'裁判长','裁判长',X'81A6AC34C65AB09E768F53B06E9788BDBEF1868FEDA04F092A24EDDD59691509','organiser',1798177228526,NULL);
CREATE TABLE refusals (
    seq INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games,
    team INTEGER NOT NULL REFERENCES teams,
    at INTEGER NOT NULL,
    code TEXT NOT NULL,
    message TEXT NOT NULL,
    line TEXT NOT NULL
) STRICT;
INSERT INTO "refusals" VALUES(140,9,2,1798177229944,'illegal_move','there is no piece on a1; move one of blue''s pieces','{"type": "move", "game": 9, "ply": 2, "move": "a1e5"}');
INSERT INTO "refusals" VALUES(177,14,1,1798177231823,'illegal_move','a move is two squares from a1 to e5, such as b4c3','{"type": "move", "game": 14, "ply": 1, "move": "车九进一"}');
CREATE TABLE restores (
    seq INTEGER PRIMARY KEY,
    backup_seq INTEGER NOT NULL,
    at INTEGER NOT NULL
) STRICT;
INSERT INTO "restores" VALUES(100004605,403,1798177232155);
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
INSERT INTO "rulings" VALUES(6,1798177228520,NULL,NULL,NULL,5,'import','organiser','a roster was imported','school "Sea", from "Lake"');
INSERT INTO "rulings" VALUES(10,1798177228522,NULL,NULL,NULL,6,'rename','organiser','the jury''s word, 裁判','from "Old name" to "=Sum, "深蓝""');
INSERT INTO "rulings" VALUES(12,1798177228523,NULL,NULL,NULL,6,'new_token','organiser','the jury''s word, 裁判','');
INSERT INTO "rulings" VALUES(14,1798177228524,NULL,NULL,NULL,NULL,'add_organiser','organiser','a token was issued','Desk');
INSERT INTO "rulings" VALUES(16,1798177228525,NULL,NULL,NULL,NULL,'revoke_organiser','organiser','the jury''s word, 裁判','Desk');
INSERT INTO "rulings" VALUES(18,1798177228526,NULL,NULL,NULL,NULL,'add_organiser','organiser','a token was issued','裁判长');
INSERT INTO "rulings" VALUES(158,1798177231665,NULL,7,12,NULL,'void','organiser','the jury''s word, 裁判','');
INSERT INTO "rulings" VALUES(160,1798177231668,NULL,7,NULL,NULL,'cancel','organiser','the jury''s word, 裁判','');
INSERT INTO "rulings" VALUES(168,1798177231771,NULL,9,NULL,2,'no_show','referee','a team did not show up in time','');
INSERT INTO "rulings" VALUES(171,1798177231805,NULL,10,NULL,NULL,'hold','referee','both teams did not show up in time','');
INSERT INTO "rulings" VALUES(181,1798177231827,NULL,11,NULL,NULL,'pause','organiser','the jury''s word, 裁判','');
INSERT INTO "rulings" VALUES(184,1798177231829,NULL,11,NULL,NULL,'resume','organiser','the jury''s word, 裁判','');
INSERT INTO "rulings" VALUES(187,1798177231830,NULL,11,NULL,1,'forfeit','organiser','the jury''s word, 裁判','score 0-2, from 0-0');
INSERT INTO "rulings" VALUES(189,1798177231832,NULL,11,NULL,NULL,'reopen','organiser','the jury''s word, 裁判','');
INSERT INTO "rulings" VALUES(193,1798177231834,NULL,11,NULL,1,'award','裁判长','the jury''s word, 裁判','score 2-1, from 0-0');
INSERT INTO "rulings" VALUES(196,1798177231838,NULL,12,NULL,NULL,'double_forfeit','organiser','the jury''s word, 裁判','score 0-0, from 0-0');
INSERT INTO "rulings" VALUES(199,1798177231840,NULL,13,NULL,NULL,'result','organiser','the jury''s word, 裁判','score 4-3, from 0-0');
INSERT INTO "rulings" VALUES(201,1798177231844,NULL,13,NULL,NULL,'attach','organiser','found','attachment 200');
INSERT INTO "rulings" VALUES(204,1798177231847,NULL,14,NULL,NULL,'result','organiser','the jury''s word, 裁判','score 4-2, from 0-0');
INSERT INTO "rulings" VALUES(206,1798177231849,NULL,14,NULL,NULL,'attach','organiser','found','attachment 205');
INSERT INTO "rulings" VALUES(212,1798177231855,1,NULL,NULL,NULL,'start','organiser','the event begins','');
INSERT INTO "rulings" VALUES(253,1798177231871,2,NULL,NULL,NULL,'start','organiser','the event begins','');
INSERT INTO "rulings" VALUES(257,1798177231873,2,18,NULL,3,'award','organiser','the jury''s word, 裁判','score 0-4, from 0-0');
INSERT INTO "rulings" VALUES(259,1798177231875,2,19,NULL,2,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(262,1798177231877,2,20,NULL,2,'award','organiser','the jury''s word, 裁判','score 2-0, from 0-0');
INSERT INTO "rulings" VALUES(273,1798177231882,3,NULL,NULL,NULL,'start','organiser','the event begins','');
INSERT INTO "rulings" VALUES(277,1798177231884,3,22,NULL,2,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(281,1798177231887,3,23,NULL,1,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(284,1798177231889,3,25,NULL,2,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(287,1798177231891,3,26,NULL,1,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(298,1798177231895,4,NULL,NULL,NULL,'start','organiser','the event begins','');
INSERT INTO "rulings" VALUES(302,1798177231898,4,27,NULL,1,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(304,1798177231899,4,28,NULL,2,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(308,1798177231901,4,29,NULL,1,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(310,1798177231903,4,30,NULL,3,'award','organiser','the jury''s word, 裁判','score 0-4, from 0-0');
INSERT INTO "rulings" VALUES(317,1798177231904,4,27,NULL,4,'award','organiser','the jury''s word, 裁判','score 0-4, from 4-0');
INSERT INTO "rulings" VALUES(319,1798177231904,4,29,NULL,NULL,'undo','referee','a result that led to it has changed','');
INSERT INTO "rulings" VALUES(321,1798177231904,4,30,NULL,NULL,'undo','referee','a result that led to it has changed','');
INSERT INTO "rulings" VALUES(326,1798177231908,4,31,NULL,4,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(328,1798177231910,4,32,NULL,1,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(337,1798177231917,5,NULL,NULL,NULL,'start','organiser','the event begins','');
INSERT INTO "rulings" VALUES(341,1798177231920,5,33,NULL,1,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(343,1798177231922,5,34,NULL,2,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(348,1798177231924,5,NULL,NULL,NULL,'play_off','organiser','the jury''s word, 裁判','ties for the first 1 place(s) are played off');
INSERT INTO "rulings" VALUES(352,1798177231928,5,35,NULL,1,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(359,1798177231937,6,NULL,NULL,NULL,'start','organiser','the event begins','');
INSERT INTO "rulings" VALUES(363,1798177231939,6,NULL,NULL,NULL,'cancel','organiser','the jury''s word, 裁判','');
INSERT INTO "rulings" VALUES(386,1798177231970,NULL,38,NULL,NULL,'cancel','referee','its player left','');
INSERT INTO "rulings" VALUES(100004609,1798177232160,NULL,40,NULL,2,'forfeit','organiser','the jury''s word, 裁判','score 1-0, from 0-0');
INSERT INTO "rulings" VALUES(100004616,1798177232178,1000049,NULL,NULL,NULL,'start','organiser','the event begins','');
INSERT INTO "rulings" VALUES(100004638,1798177232193,1000050,NULL,NULL,NULL,'start','organiser','the event begins','');
INSERT INTO "rulings" VALUES(100004655,1798177232198,1000050,1000086,1000069,1000052,'cancel','referee','practice gives way to match 1000087','');
INSERT INTO "rulings" VALUES(100004657,1798177232204,NULL,1000087,NULL,NULL,'cancel','organiser','the jury''s word, 裁判','');
INSERT INTO "rulings" VALUES(100004673,1798177232284,1000051,NULL,NULL,NULL,'start','organiser','the event begins','');
INSERT INTO "rulings" VALUES(100004677,1798177232286,1000051,1000089,NULL,3,'award','organiser','the jury''s word, 裁判','score 0-4, from 0-0');
INSERT INTO "rulings" VALUES(100004679,1798177232288,1000051,1000090,NULL,4,'award','organiser','the jury''s word, 裁判','score 4-0, from 0-0');
INSERT INTO "rulings" VALUES(100004681,1798177232289,1000051,NULL,NULL,5,'enter','organiser','the jury''s word, 裁判','');
INSERT INTO "rulings" VALUES(100004683,1798177232295,1000051,NULL,NULL,NULL,'release','organiser','the next round begins','');
INSERT INTO "rulings" VALUES(100004688,1798177232297,1000051,NULL,NULL,4,'withdraw','organiser','the jury''s word, 裁判','earlier results kept');
INSERT INTO "rulings" VALUES(100004691,1798177232299,1000051,NULL,NULL,2,'disqualify','organiser','the jury''s word, 裁判','earlier results annulled');
INSERT INTO "rulings" VALUES(100004694,1798177232301,1000051,NULL,NULL,NULL,'pause','organiser','paused by the organiser','');
INSERT INTO "rulings" VALUES(100004702,1798177232304,1000052,NULL,NULL,5,'withdraw','organiser','the jury''s word, 裁判','earlier results kept');
INSERT INTO "rulings" VALUES(100004717,1798177232319,NULL,1000094,1000072,1000054,'give_time','organiser','the jury''s word, 裁判','10m');
INSERT INTO "rulings" VALUES(100004742,1798177232364,NULL,1000096,NULL,NULL,'pause','organiser','the jury''s word, 裁判','');
INSERT INTO "rulings" VALUES(100004749,1798177232370,1000053,NULL,NULL,NULL,'start','organiser','the event begins','');
INSERT INTO "rulings" VALUES(100004771,1798177232388,NULL,NULL,NULL,1000062,'seat','organiser','the jury''s word, 裁判','10s a move for keying');
CREATE TABLE take_backs (
    seq INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games,
    at INTEGER NOT NULL,
    ply INTEGER NOT NULL CHECK (ply >= 0),
    moves BLOB NOT NULL
) STRICT;
INSERT INTO "take_backs" VALUES(376,19,1798177231962,1,X'F702D0C0010002F787B2A0020000');
INSERT INTO "take_backs" VALUES(100004764,1000076,1798177232383,3,X'9BE7D72F97060101FB87B2A0020000');
INSERT INTO "take_backs" VALUES(100004765,1000076,1798177232384,2,X'9AE7D72F010101FC87B2A0020000');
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
INSERT INTO "tallies" VALUES(1000049,1000052,'v1',1000053,'v1',1,0,0,0,0,1798177232178,1798177232183,1000065);
INSERT INTO "tallies" VALUES(1000049,1000053,'v1',1000052,'v1',1,0,0,0,0,1798177232183,1798177232187,1000066);
INSERT INTO "tallies" VALUES(1000050,1000052,'v1',1000053,'v1',0,0,1,0,0,1798177232193,1798177232196,1000067);
INSERT INTO "tallies" VALUES(1000050,1000052,'v2',1000053,'v1',1,0,0,0,0,1798177232196,1798177232197,1000068);
CREATE TABLE team_names (
    team INTEGER NOT NULL REFERENCES teams,
    name TEXT NOT NULL,
    since INTEGER NOT NULL,
    PRIMARY KEY (team, name)
) STRICT, WITHOUT ROWID;
INSERT INTO "team_names" VALUES(1,'Alpha',1798177228518);
INSERT INTO "team_names" VALUES(2,'Beta',1798177228518);
INSERT INTO "team_names" VALUES(3,'伽马',1798177228518);
INSERT INTO "team_names" VALUES(4,'Delta',1798177228518);
INSERT INTO "team_names" VALUES(5,'Echo',1798177228518);
INSERT INTO "team_names" VALUES(6,'=Sum, "深蓝"',1798177228522);
INSERT INTO "team_names" VALUES(6,'Old name',1798177228521);
INSERT INTO "team_names" VALUES(7,'arbiter guest 1',1798177231944);
INSERT INTO "team_names" VALUES(8,'arbiter guest 2',1798177231944);
INSERT INTO "team_names" VALUES(9,'arbiter-bot random',1798177231972);
INSERT INTO "team_names" VALUES(1000052,'New',1798177232165);
INSERT INTO "team_names" VALUES(1000053,'Old',1798177232172);
INSERT INTO "team_names" VALUES(1000054,'Playing A',1798177232306);
INSERT INTO "team_names" VALUES(1000055,'Playing B',1798177232307);
INSERT INTO "team_names" VALUES(1000056,'Repeating A',1798177232324);
INSERT INTO "team_names" VALUES(1000057,'Repeating B',1798177232326);
INSERT INTO "team_names" VALUES(1000058,'Paused A',1798177232355);
INSERT INTO "team_names" VALUES(1000059,'Paused B',1798177232356);
INSERT INTO "team_names" VALUES(1000060,'Setup A',1798177232366);
INSERT INTO "team_names" VALUES(1000061,'Setup B',1798177232367);
INSERT INTO "team_names" VALUES(1000062,'Hand',1798177232388);
INSERT INTO "team_names" VALUES(1000063,'Against hand',1798177232390);
INSERT INTO "team_names" VALUES(1000064,'Last',1798177232428);
CREATE TABLE teams (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL CHECK (name <> ''),
    name_key TEXT NOT NULL UNIQUE,
    school TEXT NOT NULL,
    seed INTEGER,
    token_hash BLOB NOT NULL UNIQUE CHECK (length(token_hash) = 32),
    created_at INTEGER NOT NULL
, house INTEGER NOT NULL DEFAULT 0 CHECK (house IN (0, 1))) STRICT;
INSERT INTO "teams" VALUES(1,'Alpha','alpha','Hill',1,X'DA564F99BBFA45CA9940D1E95232E169FF37DD5A720CAB3E920CF5A1C692FB59',1798177228518,0);
INSERT INTO "teams" VALUES(2,'Beta','beta','Hill',2,X'90A52BE51EF416DF7C0F54443B9F88786B6605D74F5B2A1AED991183BFADB5BF',1798177228518,0);
INSERT INTO "teams" VALUES(3,'伽马','伽马','北京大学',3,X'8C7B7A09259FEC5D7867877EB131354ED9D38352DF479B10A34AE76727FC4C2A',1798177228518,0);
INSERT INTO "teams" VALUES(4,'Delta','delta','',NULL,X'879619AED76354265C55BC0949E6791650844F8AD60E2D8437F7118A0445A122',1798177228518,0);
INSERT INTO "teams" VALUES(5,'Echo','echo','Sea',NULL,X'5DAE3B46CD7AE9B457D3271B6C96166926D7DCC0C0CB104E389276EAEA8720A4',1798177228518,0);
INSERT INTO "teams" VALUES(6,'=Sum, "深蓝"','=sum, "深蓝"','O''Neill',NULL,X'64C7C7AC2016739F395BB49C99345D6BA396461B62659BFF9E6310BEEDFF64A2',1798177228521,0);
INSERT INTO "teams" VALUES(7,'arbiter guest 1','arbiter guest 1','',NULL,X'F904F2BE176BF7FC73BA726E4AA9065002F5442DF89531063C16458F695C180C',1798177231944,1);
INSERT INTO "teams" VALUES(8,'arbiter guest 2','arbiter guest 2','',NULL,X'3B4D93F138EF56D32AD9A79E0ADA3E5478CD0F8E3EF95B1F870C44757CF8CCEE',1798177231944,1);
INSERT INTO "teams" VALUES(9,'arbiter-bot random','arbiter-bot random','',NULL,X'1DB00E054422C33C24EBADC7A375E745F216710242DB2CD1DE275CC3423B4C85',1798177231972,1);
INSERT INTO "teams" VALUES(1000052,'New','new','',NULL,X'26720907A20D6407479948A73A701DFFC3D9C41CBE55BC2E2AAEA17E3BD9C868',1798177232165,0);
INSERT INTO "teams" VALUES(1000053,'Old','old','',NULL,X'E1B129DBF0A219F961C7909040DFC99A585E56E4E03A13BABF8C276956E8A9EC',1798177232172,0);
INSERT INTO "teams" VALUES(1000054,'Playing A','playing a','',NULL,X'1EB2F3DA3933518CFBC0B4CCD1C72104102C90022F22125520ABE6BC677A671A',1798177232306,0);
INSERT INTO "teams" VALUES(1000055,'Playing B','playing b','',NULL,X'18EA1B38CD59E4031883700B2176E7B27227DB9FCDBA97133640D03757960B35',1798177232307,0);
INSERT INTO "teams" VALUES(1000056,'Repeating A','repeating a','',NULL,X'44113A2774FB51591EA3D893F0650584D2F867CF57A4E5C40D150A286F17D887',1798177232324,0);
INSERT INTO "teams" VALUES(1000057,'Repeating B','repeating b','',NULL,X'B642850869D072C8B1344E9F414D3FE932B951AFF0599D67E03B69697EC9A0B7',1798177232326,0);
INSERT INTO "teams" VALUES(1000058,'Paused A','paused a','',NULL,X'B85845F29B07488AD821BD04CD98BD3408DF4EB53CB629AC913B74338B2D86F9',1798177232355,0);
INSERT INTO "teams" VALUES(1000059,'Paused B','paused b','',NULL,X'7615DD7484A703D04DFA3AA734ACFE808648BD3F330738209DE7D17B4D92FAE1',1798177232356,0);
INSERT INTO "teams" VALUES(1000060,'Setup A','setup a','',NULL,X'B26A14BA3E3AE9124CFAC1021F835D36175DE66B4B3523EB5A4329863C7B5E9F',1798177232366,0);
INSERT INTO "teams" VALUES(1000061,'Setup B','setup b','',NULL,X'67327645BB656F874EBC8A132554DDB4CCD33B13B086F6E1EEEF83D37A7DDC6F',1798177232367,0);
INSERT INTO "teams" VALUES(1000062,'Hand','hand','',NULL,X'D6C9328495C3DF17AABD5CB6FF3E732305F4B48572BFA360D5282B557D17FFF3',1798177232388,0);
INSERT INTO "teams" VALUES(1000063,'Against hand','against hand','',NULL,X'810D2E98FC4F2539639A9001A3E33EDCAD971E41CB605C3A7ACEFAAAF0A09C94',1798177232390,0);
INSERT INTO "teams" VALUES(1000064,'Last','last','',NULL,X'A1E142A3140361B71A1DD9767800255F7809CF17354B4A3007639E9C0A9B122A',1798177232428,0);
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
COMMIT;
