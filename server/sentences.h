/* All that the server says: its refusals, the details and reasons of its rulings, and its log. rules/say.h
 * tells how. */
#ifndef SERVER_SENTENCES_H
#define SERVER_SENTENCES_H

#include "rules/say.h"

/* server/referee/ */
SENTENCE(no_such_match, "there is no match {match}; check its id in the list of matches");
SENTENCE(no_such_opening_book, "there is no opening book {book}; store its positions first");
SENTENCE(opening_book_of_other_rules, "opening book {book} is for {book_rules}; use one for {rules}");
SENTENCE(team_plays_itself, "a team cannot play itself; name two different teams");
SENTENCE(no_game_in_progress, "no game is in progress here; wait for one, or start another");
SENTENCE(side_is_a_programs, "a program plays that side; you can only watch it");
SENTENCE(not_the_game_in_progress, "that game is not the one in progress; look again");
SENTENCE(game_counts, "this game counts, so it has no take-backs or agreed draws; speak to the organiser");
SENTENCE(match_has_no_table, "match {match} is not played by operators, so it has no table; for one, create "
                             "an event that operators play");
SENTENCE(no_move_to_confirm, "no move waits to be confirmed; key the move again");
SENTENCE(take_back_needs_table, "match {match} is not played by operators, and only their slips can be taken "
                                "back; to replay a game, void it");
SENTENCE(no_slip_to_take_back,
         "match {match} has no move in a game in progress, and a game that has ended cannot be taken back; "
         "void that game to have it played again, or enter the match's result");
SENTENCE(too_few_moves_to_take_back, "this game has only {count} move(s); take back no more than that");
SENTENCE(detail_taken_back, "game {number}, from ply {ply}: {moves}");
SENTENCE(no_move_to_take_back, "you have no move to take back; play one first");
SENTENCE(clocks_were_ruled, "a ruling has changed this game's clocks; play on");
SENTENCE(game_cannot_be_drawn, "this game cannot be drawn; play on, or resign");
SENTENCE(match_is_over, "match {match} is {state}; this needs one that is not over");
SENTENCE(match_has_no_game, "match {match} has no game in progress; {way_out}");
SENTENCE(cancelled_match_has_no_result,
         "match {match} is cancelled and has no result to rule on; check the id");
SENTENCE(bye_has_no_result, "match {match} is a bye and has no result to rule on; check the id");
SENTENCE(match_paused_already, "match {match} is already paused; nothing needs doing");
SENTENCE(match_not_paused, "match {match} is not paused; nothing needs doing");
SENTENCE(game_not_of_match, "game {game} is not a game of match {match}; use an id from its \"games\"");
SENTENCE(game_void_already, "game {game} is void already; check the id");
SENTENCE(match_not_decided_by_games,
         "match {match} was not decided by its games; reopen it before voiding one");
SENTENCE(match_cancelled_already, "match {match} is cancelled already; check the id");
SENTENCE(nothing_to_reopen, "match {match} has no forfeit or ruling to take back; to replay a game, void it");
SENTENCE(rules_have_no_draws, "{rules} has no draws; leave them out");
SENTENCE(score_not_after_all_games,
         "a best of {best_of} cannot end {a}-{b} with {draws} drawn; give the score after all of its games");
SENTENCE(score_not_final, "a best of {best_of} cannot end {a}-{b} with {draws} drawn; give the score at "
                          "which one team could no longer be caught");
SENTENCE(score_level_without_draws, "{rules} has no draws and this match goes on until one team leads, so it "
                                    "cannot end {a}-{b}; give the score after its last game");
SENTENCE(score_level_before_deciders,
         "a best of {best_of} that is level goes on to deciding games, up to {deciders}, so it cannot end "
         "{a}-{b} with {draws} drawn; give the score once one of them has been won, or all have been drawn");
SENTENCE(score_not_from_deciders,
         "{a}-{b} with {draws} drawn has too many games: a best of {best_of} goes on only if it is level, "
         "for up to {deciders} more, and the first win ends it; check the score");
SENTENCE(
    score_of_too_many_games,
    "{a}-{b} with {draws} drawn makes {games} games, and this match has at most {best_of}; check the score");
SENTENCE(score_of_too_few_games, "{a}-{b} with {draws} drawn accounts for {games} of {best_of} games, so the "
                                 "match is not over; give the final score, and the number of games drawn");
SENTENCE(unknown_rules, "\"rules\" cannot be \"{given:40}\"; {choices}");
SENTENCE(position_too_long, "\"position\" is too long; give one position, of under {most} bytes");
SENTENCE(unknown_choice, "\"{field}\" cannot be \"{given:40}\"; {choices}");
SENTENCE(game_option_out_of_range, "in {rules}, \"{field}\" must be from {least} to {most}");
SENTENCE(game_lacks_option, "{rules} has no setting \"{field}\"; leave it out");
SENTENCE(impossible_position, "the position is not one of {rules}: {cause}");
SENTENCE(position_already_over,
         "the game is already over ({reason}) in that position; give one with a move to play");
SENTENCE(position_and_openings, "both a position and openings are given; give one or the other");
SENTENCE(no_such_team, "there is no team \"{team:400}\"; check the name with `arbiter team list`, or add it "
                       "with `arbiter team add`");
SENTENCE(team_name_taken, "there is already a team \"{team}\"; give each team its own name");
SENTENCE(game_is_over, "game {game} is over ({reason}); wait for the next start");
SENTENCE(not_your_game, "game {game} is not a game of this worker; use the id from start or turn");
SENTENCE(wrong_ply, "the move is for ply {given}, but the game is at ply {ply}; copy \"ply\" from turn");
SENTENCE(not_your_turn, "it is not your turn; wait for a turn message");
SENTENCE(not_ready_yet, "it is not your turn; answer start with ready first");
UNTRANSLATED(worker_reserved, "the \"worker\" {worker} is kept for people; choose another name");
SENTENCE(bot_forgot_game,
         "the bot logged in again without this game in its \"games\", so it had been started "
         "again; in this match a crash loses the game");
SENTENCE(bot_reported_crash,
         "the program died or hung, as its own side reported; in this match a crash loses the game");
SENTENCE(bot_resigned_after_crash, "the program died or hung, and so its own side resigned");
SENTENCE(
    worker_replaced,
    "this worker has logged in on another connection; to run two at once, give each its own \"worker\" name");
SENTENCE(token_replaced, "the organiser has replaced this team's token; log in with the new one");
SENTENCE(void_it_instead, "for a game that was lost on time, void it instead");
SENTENCE(name_the_game_to_void, "name the finished game to void");
SENTENCE(why_practice_gives_way, "practice gives way to match {match}");
SENTENCE(why_team_absent, "a team did not show up in time");
SENTENCE(why_both_absent, "both teams did not show up in time");
SENTENCE(why_start_unplayable, "its starting position is unreadable, or over under its settings");
SENTENCE(a_games_name, "a game's name");
SENTENCE(game_name_too_long, "a game's name must be under {most} bytes; shorten it");
SENTENCE(
    game_name_needs_hand,
    "\"game\" names a game that is played by hand; set \"play\" to hand, or choose the game with \"rules\"");
SENTENCE(practice_needs_bots, "only bots play practice matches; leave out \"practice\" or \"play\"");
SENTENCE(other_game_has_no_positions, "the server does not know the game {game}, so it takes no position; "
                                      "leave out the position or the openings");

/* server/event/ */
SENTENCE(too_few_teams_for_groups,
         "stage {stage} has {teams} team(s) for {groups} group(s); each group needs at least 2");
SENTENCE(format_only_first, "{format} can only be the first stage; choose another format for stage {stage}");
SENTENCE(advance_from_last_stage,
         "nobody can advance from the last stage; leave out \"advance\" or add a stage");
SENTENCE(advance_out_of_range,
         "\"advance\" in stage {stage} must be 1 to {most}, the size of its smallest group");
SENTENCE(wrong_number_of_teams, "an event needs 2 to {most} teams, not {teams}");
SENTENCE(too_many_matches,
         "that makes {matches} matches, and an event holds {most}; use groups, a Swiss or fewer rounds");
SENTENCE(rounds_force_rematch, "{rounds} rounds force a rematch, since a group of {teams} teams can play at "
                               "most {most} without one; choose fewer rounds, or a round robin");
SENTENCE(rounds_leave_little_choice,
         "in {rounds} rounds, all or nearly all of a group of {teams} teams meet each other, so a rematch "
         "can be forced if teams leave; to leave more room, choose fewer rounds, or a round robin");
SENTENCE(too_many_to_look_ahead,
         "{rounds} rounds may force a rematch in a group of {teams} teams, since pairing looks ahead only "
         "for up to {most_teams} teams; choose at most {most} rounds to rule it out");
SENTENCE(knockout_needs_winner, "a knockout match needs a winner: {cause}");
SENTENCE(play_off_needs_winner, "a play-off needs a winner: {cause}");
SENTENCE(kind_always_gives_way, "a ladder or a test always gives way; leave out \"practice\"");
SENTENCE(test_plays_pairs, "an sprt event plays pairs of games; leave out \"best_of\", \"play_all\" and "
                           "\"deciders\", and limit it with \"max_games\"");
SENTENCE(test_needs_two_teams,
         "an sprt event has 2 teams, not {teams}; name the one to test, then its opponent");
SENTENCE(test_needs_both_teams, "a test needs both its teams; cancel the event instead");
SENTENCE(test_is_unsound, "a test needs two teams, and chances between 0 and 1");
SENTENCE(draw_options_need_random,
         "\"draw_seed\" and \"kept_seeds\" are for a random draw; set \"draw\" to \"random\"");
SENTENCE(points_not_falling,
         "\"points\" are for a win, a draw and a loss, in falling order, such as 2, 1, 0");
SENTENCE(too_late_to_enter, "after the start a team can only join a Swiss of one group with a round still to "
                            "be paired; otherwise cancel the event and create it again");
SENTENCE(no_such_event, "there is no event {event}; check its id with `arbiter event list`");
SENTENCE(event_in_wrong_state, "the state of event {event} is {state}; this needs one that is {needed}");
SENTENCE(team_listed_twice, "\"{team}\" is in \"teams\" twice; name each team once");
SENTENCE(event_releases_itself,
         "this event starts its rounds by itself; only one made with \"release\":\"hand\" waits");
SENTENCE(no_round_ready, "no round is ready; wait for the matches that decide the next one");
SENTENCE(other_round_is_next, "the next to be released is {round}; another organiser may have released the "
                              "one that you mean, so look at the event again");
SENTENCE(too_many_entries, "an event holds {most} entries; start another");
SENTENCE(entered_already, "\"{team}\" is in this event already; check the name");
SENTENCE(team_not_in_event, "\"{team}\" is not in this event; check the name with `arbiter event show`");
SENTENCE(team_left_already, "\"{team}\" has left already; to take that back, enter it again");
SENTENCE(no_play_off_possible, "no play-off can settle place {place}: {cause}; share the prize, or call a "
                               "match outside the event with `arbiter match`");
SENTENCE(no_play_offs_in_this_kind, "a ladder or a test has no play-offs; call a match instead");
SENTENCE(confirm_undoing_and_suspending,
         "{undone}; and {suspended}; to go ahead, repeat it with --undo, or \"undo\":true");
SENTENCE(confirm_correction, "{effect}; to go ahead, repeat it with --undo, or \"undo\":true");
SENTENCE(cancelled_event_enter_result,
         "event {event} is cancelled, so nothing in it is played again; enter a result instead");
SENTENCE(cancelled_event_games_stay,
         "event {event} is cancelled, so nothing in it is played again; its games stay as they were played");
SENTENCE(team_left_enter_result, "\"{team}\" has left the event and cannot play again; take it back with "
                                 "`arbiter event enter` first, or enter a result instead");
SENTENCE(
    team_left_event,
    "\"{team}\" has left the event and cannot play again; take it back with `arbiter event enter` first");
SENTENCE(
    match_suspended,
    "match {match} is suspended, because a result that led to it is open again; settle that result first");
SENTENCE(why_team_has_earlier_match, "one of its teams has an earlier match to play");
SENTENCE(why_match_no_longer_exists, "after a correction the event no longer has this match");
SENTENCE(why_result_open_again, "a result that led to it is open again");
SENTENCE(why_same_teams, "its teams have not changed");
SENTENCE(round_of_stage, "round {round} of stage {stage}");
SENTENCE(round, "round {round}");
SENTENCE(detail_left_out_of_ratings, "left out of the ratings");
SENTENCE(detail_results_kept, "earlier results kept");
SENTENCE(detail_results_annulled, "earlier results annulled");
SENTENCE(detail_prize_shared, "teams that are level share their prize");
SENTENCE(detail_stage_annulled, "results of stage {stage} annulled, and earlier ones kept");
SENTENCE(teams_out_before_last_stage, "its teams went out in stage {stage}, and only the last stage counts");
SENTENCE(play_offs_only_in_groups, "ties are played off only inside a group");
SENTENCE(tie_too_wide_or_lasting,
         "over {most_teams} teams are level, or {most_play_offs} play-offs have left them so");
SENTENCE(ties_will_be_played_off, "will get a play-off, if there are any");
SENTENCE(ties_are_played_off, "are played off");
SENTENCE(ties_need_no_match, "need no further match");
SENTENCE(detail_ties, "ties for the first {places} place(s) {outcome}");
SENTENCE(detail_ties_in_groups, "ties for the first {places} place(s) of each group {outcome}");
SENTENCE(detail_ties_of_finalists, "{ties}; the other teams are not in the last stage");
SENTENCE(undoes_match, "this undoes {count} later match: {matches}");
SENTENCE(undoes_matches, "this undoes {count} later matches: {matches}");
SENTENCE(suspends_match, "this suspends {count} later match, to be undone only if other teams come through, "
                         "though a game in progress may be played again: {matches}");
SENTENCE(suspends_matches, "this suspends {count} later matches, to be undone only if other teams come "
                           "through, though a game in progress may be played again: {matches}");
SENTENCE(elo_bounds_unfit,
         "elo0 ({lower}) must be less than elo1 ({upper}), and both within {most} of 0; try 0 and 20");
SENTENCE(error_rates_unfit, "alpha ({alpha}) and beta ({beta}) must be above 0 and below 0.5; try 0.05");
SENTENCE(only_for_tournaments, "a ladder or a test has no rounds, groups or prizes; check the event's id");
SENTENCE(event_finishes_itself,
         "event {event} is not a ladder, and finishes by its results; to give it up, cancel it");
SENTENCE(finish_time_passed, "the finish time {date} has passed; set a later one, or none");
SENTENCE(finished_ladder_takes_no_team, "this ladder is finished, and takes no new team; start another");
SENTENCE(seeds_need_finished_ladder,
         "event {event} is not a finished ladder; only such a ladder can seed an event");
SENTENCE(why_ladder_finished, "the ladder is over");
SENTENCE(why_finish_time_came, "its finish time has come");
SENTENCE(detail_finishes_at, "finishes at {date}");
SENTENCE(detail_no_finish_time, "has no finish time");
SENTENCE(no_such_group, "there is no group {group}; the first stage's last group is {last}");
SENTENCE(group_too_small, "group {group} has fewer than two teams left; make the draw again");
SENTENCE(group_too_large,
         "group {group} has too many teams; with {teams} teams in {groups} groups it has room for {most}, "
         "since no group may have two more than another");
SENTENCE(no_such_stage, "there is no stage {stage}; the last is stage {last}");
SENTENCE(no_such_round, "there is no {round}; the last is round {last}");
SENTENCE(too_many_round_starts,
         "at most {most} rounds can have a start time; take one away from a round that is over");
SENTENCE(detail_teams_placed, "teams put in their groups by hand: {teams}");
SENTENCE(detail_round_starts, "{round} starts at {date}");
SENTENCE(detail_round_has_no_start, "{round} has no start time");
SENTENCE(detail_first_table, "tables are numbered from {table}");
SENTENCE(detail_tiers, "tiers {tiers}; {trophies}");
SENTENCE(detail_no_tiers, "no tiers; {trophies}");
SENTENCE(one_trophy_for_a_school, "one trophy for each school");
SENTENCE(trophies_to_the_first_three, "trophies to the first three");

/* server/casual/ */
SENTENCE(only_programs_play, "programs play this game; you can only watch or end it");
SENTENCE(too_many_take_backs, "a game has at most {most} take-backs; play on, or start another");
SENTENCE(bot_is_thinking, "the team's bot is thinking; take back once it has moved");
SENTENCE(program_takes_no_draw, "a program takes no offer of a draw; play on, or resign");
SENTENCE(opponent_is_owed_a_result, "your opponent is owed a result; play on, or resign");
SENTENCE(why_invitation_declined, "the invitation was declined");
SENTENCE(why_player_left, "its player left");
SENTENCE(action_not_possible, "\"{action}\" is not possible here; look at the game again");
SENTENCE(why_casual_play_off, "casual play was switched off");
SENTENCE(why_contest_has_begun, "the team's contest has begun");
SENTENCE(why_nobody_moved, "nobody moved for too long");
SENTENCE(why_nobody_there, "nobody was there");
SENTENCE(team_accepts_no_challenges, "\"{team}\" accepts no challenges; choose another");
SENTENCE(team_is_in_a_contest, "\"{team}\" is playing in a contest; try again once that is over");
SENTENCE(team_plays_other_rules, "\"{team}\" plays only {rules}; choose that game");
SENTENCE(team_has_no_bot_for_rules,
         "\"{team}\" is online, but with no bot that plays {rules}; start one, or choose another game");
SENTENCE(team_bot_away_or_busy, "the bot of \"{team}\" is away or busy; try again later");
SENTENCE(casual_play_off, "casual play is switched off here; ask the organiser");
SENTENCE(share_of_casual_games_used,
         "your address has its share of the casual games; end one, or try again later");
SENTENCE(share_of_engine_used,
         "your address has its share of games against that engine; end one, or try again later");
SENTENCE(casual_games_full, "the server has all the casual games that it allows; try again later");
SENTENCE(engine_full, "that engine is playing all the games that it may; try again later");
SENTENCE(seat_taken_already, "you have your seat already; play from it");
SENTENCE(casual_game_not_over, "this game is not over; finish it first");
SENTENCE(no_seat_in_game,
         "you hold no seat in this game, so you can only watch it; start a game of your own");
SENTENCE(casual_game_over, "this game is over; start another");
SENTENCE(too_many_at_once, "that is too many at once; try again in a minute");
SENTENCE(days_casual_games_used, "the server has had all the casual games of one day; try again tomorrow");
SENTENCE(share_of_days_games_used,
         "your address has had its share of today's casual games; try again tomorrow");
SENTENCE(link_holds_no_seat, "this link holds no seat; ask the organiser for a new one");
SENTENCE(link_opens_no_table,
         "this link does not open this table, or a newer one has replaced it; ask the referee for a new one");
SENTENCE(only_referee_takes_back, "operators cannot take a move back; call the referee");
UNTRANSLATED(party_form, "\"party\" is \"a\" or \"b\", as the match names its teams");
SENTENCE(seat_has_no_game, "you have no game in progress; wait for the next");

/* server/bots/ */
UNTRANSLATED(
    too_many_failed_logins,
    "too many logins have failed from this address; check the token, since a right one still gets in");
UNTRANSLATED(team_has_too_many_connections,
             "this team holds half of the server's connections; use \"slots\" to play several games on one");
UNTRANSLATED(wrong_protocol, "this server speaks protocol 1 alone; send \"protocol\":1");
UNTRANSLATED(log_takeover, "takes over a live game from another address, {former_address}");
UNTRANSLATED(log_login, "login, agent \"{agent}\", slots {slots}");
SENTENCE(flood_of_messages,
         "this is a flood of pings or refused messages; send at most 500 of them a second");
UNTRANSLATED(not_logged_in, "this connection has not logged in; send hello first");
SENTENCE(logged_in_already, "this connection is logged in already; send hello once");
UNTRANSLATED(proxy_not_trusted,
             "a PROXY line is taken only once, and from the address that the organiser names "
             "with `serve --trust-proxy`");
UNTRANSLATED(proxy_line_malformed,
             "the PROXY line is malformed; let the proxy send version 1 of the PROXY protocol");
SENTENCE(line_too_long, "a line is over 64 KiB; end each message with a newline");
SENTENCE(too_much_unread, "over 4 MiB of messages are unread; read all that the server sends");
UNTRANSLATED(log_refused, "refused with {code}: {cause}");
UNTRANSLATED(log_gone_with_game, "gone, with {games} unfinished game");
UNTRANSLATED(log_gone, "gone, with {games} unfinished games");
UNTRANSLATED(
    too_many_connections,
    "the server has too many connections; close unused ones, or use \"slots\" to play several games on one");
UNTRANSLATED(no_hello, "no hello came within 10 s; send it first, as one line that ends with a newline");
UNTRANSLATED(too_much_before_login,
             "too much has come from connections that have not logged in; connect again");
SENTENCE(team_holds_too_much, "this team's connections hold over 64 MiB of unread or unfinished lines; read "
                              "all that the server sends, and end each message with a newline");
SENTENCE(field_not_a_whole_number, "\"{field}\" must be a whole number, without quotes");
SENTENCE(too_many_games_in_hello, "\"games\" is too long; list at most {most}");
SENTENCE(games_form, "\"games\" must be a list of game ids, such as [17,18]");
SENTENCE(rules_form, "\"rules\" must be a list of the names of games, in quotes");
UNTRANSLATED(no_known_rules, "\"rules\" names no game that this server has; {choices}");
SENTENCE(worker_form, "\"worker\" must be at most {most} bytes, with no control character");
SENTENCE(agent_holds_control, "\"agent\" holds a control character; leave it out");
SENTENCE(unknown_message_type,
         "there is no message type \"{type:40}\"; use hello, ready, move, resign or ping");
UNTRANSLATED(wrong_team_or_token,
             "the team or the token is wrong; check both against what the organiser gave you");
SENTENCE(login_wrong_token, "wrong token");
SENTENCE(login_other_teams_token, "another team's token");
SENTENCE(login_wrong_team_name, "wrong team name");
SENTENCE(login_too_many_connections, "too many connections");
SENTENCE(login_unknown_protocol, "unknown protocol version");
SENTENCE(login_unknown_rules, "none of its games is played here");
SENTENCE(login_reserved_name, "a name kept for people");

/* server/files/ */
SENTENCE(record_has_colour_codes,
         "line {line} holds a terminal's colour codes; save the record without colours");
SENTENCE(no_game_in_file, "no game was found in it; give a record in text form, of one of these: {formats}");
UNTRANSLATED(unknown_notation, "{rules} has no notation \"{notation}\"; choose from {choices}");
SENTENCE(roster_quote_unclosed, "row {row}: a quotation mark is unclosed or out of place; put quotes around "
                                "the whole cell, and double those inside it");
SENTENCE(roster_columns_compete,
         "columns {column} (\"{heading:120}\") and {other_column} (\"{other_heading:120}\") could both hold "
         "the {content}, and differ on row {row}; choose one");
SENTENCE(
    roster_no_such_column,
    "there is no column \"{column:120}\"; give a heading or a letter, or up to {most} of them joined by +");
SENTENCE(roster_heading_twice,
         "more than one column has a heading of \"{column:120}\"; give the letter instead");
SENTENCE(roster_heading_row_empty, "row {row} is empty, so it holds no headings; choose another");
SENTENCE(roster_name_twice, "row {row}: \"{team:150}\"{school} is already on row {first_row}{first_school}; "
                            "give each team its own name");
SENTENCE(of_school, " ({school:120})");
SENTENCE(of_no_school, "");
SENTENCE(roster_seed_twice,
         "row {row}: seed {seed} is already on row {first_row}; give each team its own seed, or, "
         "if each game has its own, choose no seed column");
SENTENCE(roster_is_web_page,
         "the file is a web page or XML; open it in a spreadsheet and save it as .xlsx or CSV");
SENTENCE(note_sheet_has_no_names, "sheet \"{sheet}\" was left out: it has no column of team names");
SENTENCE(note_sheet_hidden, "sheet \"{sheet}\" was left out: it is hidden");
SENTENCE(roster_sheets_compete,
         "sheets \"{sheet}\" and \"{other_sheet}\" could both hold the teams; choose one");
SENTENCE(roster_no_such_sheet, "no sheet \"{sheet:120}\" is visible and has anything on it; choose another");
SENTENCE(in_sheet, "sheet \"{sheet}\", {cause}");
SENTENCE(roster_too_large, "the file is larger than {most_mib} MiB; copy the teams' columns into a new file");
SENTENCE(workbook_encrypted, "the workbook is encrypted; save a copy without a password");
SENTENCE(roster_in_old_format,
         "the file is in an old Office format (.xls, .et or .doc); save it as .xlsx or CSV");
SENTENCE(roster_is_pdf, "the file is a PDF; save the roster as .xlsx or CSV");
SENTENCE(roster_has_no_teams,
         "no teams were found; list them, on a visible sheet, under the heading \"name\" or \"队伍名称\"");
SENTENCE(note_row_left_out, "row {row} was left out: {cause}");
SENTENCE(cell_holds_date, "cell {cell} holds the date {text:60}; set its format to Text, and type it again");
SENTENCE(cell_holds_formatted_number,
         "cell {cell} holds a formatted or rounded number; set its format to Text, and type it again");
SENTENCE(cell_holds_error,
         "cell {cell} holds the error {text:60}; mend its formula, or type the value instead");
SENTENCE(cell_garbled, "{what}, \"{text:300}\", looks garbled; if it is, type it again");
SENTENCE(row_changes_school, "\"{team:150}\" moves from {old_school:150} to {school:150}; if that is another "
                             "team, list both in one file and tell them apart");
SENTENCE(row_may_be_known_team, "this may be the team \"{team:200}\", which has no sure row; if it is, "
                                "rename that \"{name:300}\" before importing, and if not, list that too");
SENTENCE(cell_formula_without_value, "column {column} holds a formula with no value; type the value instead");
SENTENCE(row_hidden, "the row is hidden or filtered out; show it if the team plays, or else delete it");
SENTENCE(row_has_no_name, "the team's name is missing; fill it in, or delete the row");
SENTENCE(seed_form, "the seed \"{seed}\" is not a whole number up to {most}; correct it or leave it empty");
SENTENCE(row_has_too_many_cells, "it has more cells than there are headings; put quotes around a name that "
                                 "holds the separator, or add the missing heading");
SENTENCE(row_has_other_separator, "its cells are not separated as the headings are; use the same separator");
SENTENCE(row_stands_alone, "\"{text}\" stands alone below the table, and could be a team or a remark; move "
                           "it up to the other teams, or delete it");
SENTENCE(roster_has_too_many_teams, "there are more than {most} teams; split the file");
SENTENCE(note_row_only_a_name, "row {row} holds only a name, and was read as a team");
SENTENCE(row_above_headings, "it looks like a team, but is above the headings on row {headings_row}; move it "
                             "below them, or delete it");
SENTENCE(roster_has_no_name_column, "no column of team names was found; choose it, or head it \"name\" or "
                                    "\"队伍名称\" (the first row with text is row {first_row})");
SENTENCE(note_no_headings, "there are no headings, so row {row} was read as a team");
SENTENCE(in_row, "row {row}: {cause}");
SENTENCE(more_remarks, "and {count} more");
SENTENCE(note_column_hidden, "column {column} (\"{heading:120}\") was left out: it is hidden");
SENTENCE(note_language_chosen, "the {content} are in two languages: column {column} (\"{heading:120}\") was "
                               "read, not {other_column} (\"{other_heading:120}\")");
SENTENCE(note_translations,
         "empty cells were filled from the other language (rows: {count}; the first is row {first_row})");
SENTENCE(names_may_be_elsewhere, "the names were read from \"{heading:120}\"; if they are in column {column} "
                                 "(\"{other_heading:120}\"), choose that");
SENTENCE(note_people_as_teams,
         "there is no column of team names, so each person under \"{heading:120}\" was read as a team");
SENTENCE(note_lines_joined,
         "a cell's lines were joined into one (rows: {count}; the first is row {first_row})");
SENTENCE(note_false_zeros, "formulas that show 0 for an empty cell were read as empty (rows: {count}; the "
                           "first is row {first_row})");
SENTENCE(note_told_apart, "row {row} shares its name with another, and was read as \"{team}\"");
SENTENCE(note_another_game,
         "row {row} lists \"{team:200}\" for another game, and was read as the team of row {first_row}");
SENTENCE(note_further_lines, "rows that go on with the team above were read as part of it (rows: {count}; "
                             "the first is row {first_row})");
SENTENCE(team_has_two_seeds,
         "\"{team:200}\" has the seed {seed} on an earlier row; a team has one seed for all its games. "
         "If each game numbers its own seeds, choose no seed column, and place the seeds on each event's "
         "draw page");
SENTENCE(team_has_too_many_rows, "\"{team:200}\" has more than {most} rows; check the column of team names");
SENTENCE(roster_no_column_to_keep,
         "there is no column \"{column:120}\" to keep; give its heading or its letter");
SENTENCE(roster_keeps_too_many, "at most {most} columns can be kept; choose those that you need");
SENTENCE(kept_game_missing, "\"{heading:120}\" is empty, so no event will take the team by that column");
SENTENCE(kept_cell_garbled, "cell {cell}, \"{text:200}\", looks garbled or has lost digits; if so, set its "
                            "format to Text, and type it again");
SENTENCE(kept_cell_cut, "cell {cell} is too long, so only its beginning is kept");
SENTENCE(kept_cell_changed, "\"{heading:60}\" of \"{team:90}\" changes from \"{old:220}\" to \"{text:180}\"");
SENTENCE(kept_cell_emptied, "\"{heading:60}\" of \"{team:90}\" is emptied; it was \"{old:400}\"");
SENTENCE(kept_row_replaced, "\"{team:90}\" loses its earlier entry \"{old:400}\"; if that still holds, list "
                            "all the team's games in one file");
SENTENCE(row_is_example, "it is an example or an instruction");
SENTENCE(row_is_copy, "it is a copy of row {original_row}");
SENTENCE(row_repeats_headings, "it repeats the headings");
SENTENCE(row_is_total, "it is a total or a note");
SENTENCE(row_is_title, "it is a title across several columns");
SENTENCE(row_is_without_name, "it has no team name");
SENTENCE(row_is_above_headings, "it is above the headings");
SENTENCE(the_teams_name, "the team's name");
SENTENCE(the_school, "the school");
SENTENCE(the_suffix, "what tells the team apart");
SENTENCE(team_names, "team names");
SENTENCE(schools, "schools");
SENTENCE(seeds, "seeds");

/* server/store/ */
UNTRANSLATED(
    checkpoints_failing,
    "checkpoints into {path} are failing ({cause}), so changes are safe only in its -wal file, which "
    "grows; make a backup on another disk, and free some space or mend this one");
UNTRANSLATED(checkpoints_held_up, "checkpoints into {path} are held up by a reader, so its -wal file grows; "
                                  "close any other program that has the database open");
UNTRANSLATED(commit_failed, "{cause}; free some space or mend the disk, and play goes on by itself");
UNTRANSLATED(backup_exists, "{path} exists already; choose another name, or remove it");
UNTRANSLATED(damaged_so_no_backup,
             "{path} is damaged ({cause}), so no backup was made and it was left as it is; "
             "restore an earlier backup into another directory");
UNTRANSLATED(
    backup_failed,
    "cannot back up {path} to {target} ({cause}); check that the folder exists, can be written and has room");
SENTENCE(field_not_a_word, "\"{field}\" is missing, or is not a word in double quotes; {choices}");
SENTENCE(points_form,
         "\"points\" must be three whole numbers up to {most}, for a win, a draw and a loss: [2,1,0]");
SENTENCE(listed_twice, "\"{word}\" is in \"{field}\" twice; name each once");
SENTENCE(field_not_a_number, "\"{field}\" must be a number, without quotes");
UNTRANSLATED(stored_format_unknown,
             "a stage has the format \"{format:40}\", which this version does not know");
UNTRANSLATED(stored_stages_out_of_range, "it has {stages} stages, and this version plays 1 to {most}");
UNTRANSLATED(wal_of_other_database,
             "{path}-wal is left from another database than the one beside it; put that "
             "database back, or restore into an empty directory");
UNTRANSLATED(
    wal_missing,
    "{path}-wal is missing or empty, and it held the latest changes; put it back, or restore a backup "
    "into an empty directory, or remove {database}-shm to do without them");
UNTRANSLATED(database_overwritten,
             "{path} or its WAL was overwritten while in use; stop the server, and restore "
             "the last backup into an empty directory");
UNTRANSLATED(
    database_lost_and_rescued,
    "{path}{suffix} was deleted, moved or replaced; if it was moved, move it back and play goes on, or "
    "else stop the server and start it with --data {rescue}, where all is saved");
UNTRANSLATED(
    database_lost,
    "{path}{suffix} was deleted, moved or replaced, and no copy could be saved ({cause}); move it back, "
    "or leave the server running and make room there, since it may hold the only copy");
UNTRANSLATED(not_an_arbiter_database, "{path} is not an Arbiter database; choose another directory");
UNTRANSLATED(database_too_new,
             "{path} was written by a newer Arbiter (format {format}, and this one reads up to "
             "{latest}); use the newer one");
UNTRANSLATED(
    database_empty,
    "{path} is empty, so whatever it held is lost; put the database back, or restore a backup into an "
    "empty directory, or give --data an empty directory to begin a new contest");
UNTRANSLATED(database_missing,
             "{path} is missing from a directory that has been in use; put the database back, or restore a "
             "backup into an empty directory, or give --data an empty directory to begin a new contest");
UNTRANSLATED(database_changed_while_read,
             "{path} changed while it was read; try again, as a user who can write to its directory");
UNTRANSLATED(copy_not_upgraded,
             "{path} is in an older format, and a copy could not be upgraded ({cause}); set "
             "TMPDIR to a folder with room for one");
UNTRANSLATED(database_not_writable,
             "cannot write to {path} ({cause}); check its permissions and the free space");
UNTRANSLATED(database_replaced_at_start, "{path} was replaced while the server started; start it again");
UNTRANSLATED(stored_best_of_zero, "\"best_of\" is 0, and a match needs a game");
UNTRANSLATED(cannot_open_database, "cannot open {path} ({cause}); check the path and its permissions");
UNTRANSLATED(database_error, "{cause}");
UNTRANSLATED(in_folder, "{folder}: {cause}");
UNTRANSLATED(database_system_error, "{cause}: {system_cause}");
UNTRANSLATED(database_damaged,
             "{path} is damaged ({cause}) and was left as it is; restore a backup into another directory");
UNTRANSLATED(database_unreadable,
             "cannot read {path} ({cause}); check the permissions and free space of its directory");
UNTRANSLATED(damage_missing_row, "a row refers to one that is missing");
UNTRANSLATED(damage_unknown_word, "a stored state or reason is not a known one");
UNTRANSLATED(damage_definition, "an event's definition cannot be read");
UNTRANSLATED(damage_entry_numbers, "an event's entries are not numbered in order");
UNTRANSLATED(damage_match_place, "a match has a place or a team that its event does not have");
UNTRANSLATED(damage_entries, "an event's definition does not fit its entries");
UNTRANSLATED(disk_cannot_sync, "the disk cannot be synced");
UNTRANSLATED(no_write_ahead_log, "its file system cannot keep a write-ahead log");
UNTRANSLATED(damage_kept_columns, "the roster's kept columns cannot be read");
UNTRANSLATED(damage_token, "a team's token is not of the right length");
UNTRANSLATED(damage_opening_book, "an opening book is for an unknown game");
UNTRANSLATED(damage_settings, "a match's settings cannot be read");
UNTRANSLATED(damage_game_number, "a game's number is out of range");
UNTRANSLATED(damage_takeover, "a takeover is of no side");
SENTENCE(
    tiers_form,
    "\"tiers\" is a list of up to {most} objects, each with a \"name\" and a \"percent\" or a \"count\"");
SENTENCE(a_tiers_name, "a tier's name");
SENTENCE(tier_name_too_long, "a tier's name must be under {most} bytes; shorten it");
SENTENCE(tier_size_unfit,
         "give the tier \"{tier}\" either a share from 0.01 to 100 per cent, with at most two "
         "decimals, or a count from 1 to {most}");
SENTENCE(tier_named_twice, "two tiers are named \"{tier}\"; give each its own name");
SENTENCE(tiers_over_all,
         "the tiers' shares add up to more than 100 per cent; give each tier only its own share");

/* server/requests/ */
UNTRANSLATED(stages_form,
             "\"stages\" must be a list of 1 to {most} stages, given in place of \"format\" and \"final\"");
SENTENCE(option_of_other_format,
         "\"{field}\" is an option of {formats}; leave it out, or choose that format");
UNTRANSLATED(settings_form, "\"settings\" must be an object, such as {\"best_of\":3}");

/* server/runtime/ */
SENTENCE(house_name_taken, "a team has this house bot's name, \"{team}\"; have it renamed");
SENTENCE(team_name_reserved,
         "the name \"{team}\" is kept for the server's own players; give the team another");
UNTRANSLATED(log_match_result, "result of match {match}: \"{a}\" {wins_a}-{wins_b} \"{b}\", {reason}");
UNTRANSLATED(log_restored_backup,
             "this database was a backup: its live games are void and will be replayed, and ids skip ahead");
UNTRANSLATED(log_database_unreadable, "the database cannot be read: {cause}");
UNTRANSLATED(cannot_be_recovered, "{kind} {id} cannot be taken up again");
UNTRANSLATED(counters_missing, "its counters are missing");
UNTRANSLATED(
    database_damaged_at_start,
    "the database is damaged ({cause}) and was left as it is; restore a backup into another directory");
UNTRANSLATED(log_game_void,
             "result of game {game} (match {match}): \"{team}\" void with \"{other_team}\", {reason}");
UNTRANSLATED(log_game_drawn,
             "result of game {game} (match {match}): \"{team}\" draws with \"{other_team}\", {reason}");
UNTRANSLATED(log_game_won,
             "result of game {game} (match {match}): \"{team}\" beats \"{other_team}\", {reason}");
UNTRANSLATED(log_ruling_on_match, "ruling on match {match} by \"{by}\": {action}");
UNTRANSLATED(log_ruling_on_event, "ruling on event {event} by \"{by}\": {action}");
UNTRANSLATED(log_ruling_on_team, "ruling on team {team} by \"{by}\": {action}");
UNTRANSLATED(log_ruling, "ruling by \"{by}\": {action}");

/* server/house/ */
SENTENCE(analysis_interrupted, "the server is stopping");
UNTRANSLATED(log_analysis_incomplete,
             "of {games} games from game {first_game} on, not all could be analysed: {cause}");
UNTRANSLATED(log_house_bot_not_started, "a house bot cannot be started: {cause}");
UNTRANSLATED(log_house_bot_ended,
             "the house bot \"{bot}\" has ended; `arbiter-bot play --engine {engine}` may show why");
SENTENCE(engine_gave_no_answer, "the engine gave no answer; ask again");
UNTRANSLATED(cannot_start_server, "cannot start; raise the limit on open files (ulimit -n)");
UNTRANSLATED(engine_ended_silently, "arbiter-bot ended without a word");
UNTRANSLATED(engine_error, "{line}");
UNTRANSLATED(cannot_start_program,
             "cannot start {program} ({cause}); check the limits on processes and files");

/* server/api/ */
SENTENCE(request_too_large, "the request is too large; send at most {most_kib} KiB");
UNTRANSLATED(query_holds_nul, "the query holds %00; leave it out");
UNTRANSLATED(too_many_parameters, "the query has too many parameters; give each once");
UNTRANSLATED(cannot_start_http, "cannot start HTTP; raise the limit on open files (ulimit -n)");
UNTRANSLATED(unknown_state, "\"state\" cannot be \"{given:40}\"; {choices}");
UNTRANSLATED(unknown_order, "\"order\" cannot be \"{given:40}\"; {choices}");
UNTRANSLATED(date_filter_unfit,
             "\"{field}\" cannot be \"{given:40}\"; give a day such as 2026-08-04, or a time "
             "such as 2026-08-04T14:30+08:00");
SENTENCE(dates_reversed, "the first date is after the last; swap them");
SENTENCE(no_team_to_filter_by, "there is no team \"{team:400}\"; /api/v1/teams lists them");
SENTENCE(stopped_before_storing, "the server is stopping; once it is back, see whether this took effect");
SENTENCE(storage_failing_nothing_changed,
         "nothing can be stored at present, so nothing was changed; /healthz says why");
SENTENCE(accepted_but_not_stored, "this was accepted but cannot be stored yet; it takes effect once /healthz "
                                  "is well again, unless the server stops first");
SENTENCE(request_cannot_read_database, "the database cannot be read ({cause}); tell the organiser");
SENTENCE(not_found, "there is no {kind} {id}; check its id");
SENTENCE(guest_team_plays_no_match, "\"{team}\" stands for the visitors in casual games and plays no match; "
                                    "to let a person play, add a team and use `arbiter team seat`");
SENTENCE(why_missing, "\"why\" is missing; give the reason, which goes in the public log");
SENTENCE(why_too_long, "\"why\" is too long; keep it under {most} bytes");
SENTENCE(why_not_one_line, "\"why\" holds a line break or control character; write it as one line");
UNTRANSLATED(wrong_method, "{path:200} does not take {method:20}; use {allowed}");
UNTRANSLATED(no_such_route, "there is nothing at {path:200}; the API's routes start with /api/v1");
SENTENCE(organisers_only, "a team's token cannot do this; use the organiser's");
UNTRANSLATED(unknown_parameter, "\"{parameter:60}\" is not a known parameter; {choices}");
SENTENCE(analysis_off, "analysis is off on this server; run `arbiter-bot analyse` yourself");
SENTENCE(hints_off, "hints are off while a contest runs or casual play is off; ask the organiser");
SENTENCE(too_many_analyses, "{most} games are waiting to be analysed; ask again later");
SENTENCE(game_not_ready_for_analysis,
         "game {game} is not over, or was never played; ask for one that has ended");
SENTENCE(why_not_utf8, "\"why\" is not UTF-8; encode it as UTF-8 before escaping it");
SENTENCE(record_of_other_rules,
         "the record is of {record_rules}, but match {match} is of {rules}; check the file");
SENTENCE(record_contradicts_result,
         "the record has {decided} won ({record_a} by team a, {record_b} by team b) and {record_draws} "
         "drawn, but the result is {a}-{b} with {draws} drawn; check the file, or correct the result first");
SENTENCE(no_result_by_hand,
         "match {match} has no result entered by hand; enter it with `arbiter ruling result` first");
SENTENCE(challenge_setting_too_high, "in a challenge, \"{setting}\" must be at most {most}");
UNTRANSLATED(challenge_is_practice,
             "a challenge is practice and is never held; leave out \"practice\" and \"no_show\"");
SENTENCE(challenge_needs_team, "a challenge comes from a team; use that team's token");
UNTRANSLATED(unknown_house_bot, "\"engine\" cannot be \"{given:40}\"; {choices}");
SENTENCE(no_house_bots, "this server has no house bots; its organiser must install arbiter-bot");
SENTENCE(challenge_needs_other_team,
         "the opponent must be another team, and not a house bot; check the name");
SENTENCE(challenge_has_other_settings, "\"{team}\" has challenged you with other settings; accept those by "
                                       "giving none, or ask them to challenge you again");
SENTENCE(team_challenge_not_over,
         "\"{team}\" has a challenge still to finish, match {match}; try again after it");
SENTENCE(no_challenge_to_withdraw,
         "no challenge of yours is waiting for an answer; it may have been accepted");
SENTENCE(last_challenge_not_over, "your last challenge, match {match}, is not over; start your bot to play "
                                  "it, or cancel it by repeating this with --replace, or \"replace\":true");
UNTRANSLATED(too_many_rows_for_workbook, "a workbook is limited to {most} rows; choose fewer with event, "
                                         "team or state, or use {list}.csv, which has no limit");
SENTENCE(workbook_needs_folder, "the workbook cannot be written in the temporary folder ({cause}); give the "
                                "server, or the command that writes it, a TMPDIR with room");
SENTENCE(workbook_was_cut_short, "it was cut short");
SENTENCE(workbook_not_written, "the workbook cannot be written ({cause}); use CSV");
SENTENCE(token_of_no_team,
         "token {number} of the list belongs to no team, and may have been replaced; leave it out");
SENTENCE(event_has_no_prizes, "event {event} is a ladder or a test, and has no prizes; choose a tournament");
SENTENCE(event_not_finished, "event {event} is not finished; this needs one that is");
SENTENCE(too_many_events_for_totals, "the totals take at most {most} events; choose some");
UNTRANSLATED(events_not_a_list_of_ids, "\"events\" cannot be \"{given:40}\"; give ids such as 1,2,5");
UNTRANSLATED(event_too_large_for_zip,
             "event {event} is too large for one zip, which holds {most} games and {mebibytes} MiB; use "
             "`arbiter record export` and `arbiter event export`");
UNTRANSLATED(zip_not_written, "the zip cannot be written ({cause}); download its tables one by one");
UNTRANSLATED(unknown_certificate_language, "\"lang\" cannot be \"{given:40}\"; {choices}");
SENTENCE(certificate_text_too_long, "\"{field}\" is too long; use at most {most} characters");
SENTENCE(certificate_text_has_control, "\"{field}\" has a control character; type it as plain text");
UNTRANSLATED(no_results_table,
             "a ladder or a test has no table of results; use /api/v1/matches.csv?event={event}");
SENTENCE(too_many_teams_for_event,
         "an event holds {most} teams and there are {teams}; name some in \"teams\"");
SENTENCE(teams_not_a_list_of_names, "\"teams\" must list up to {most} names, each in double quotes");
UNTRANSLATED(where_form,
             "\"where\" must be an object of headings and values, each in double quotes and not empty");
SENTENCE(where_nothing_kept, "no column is kept; import the roster again, and keep \"{heading:120}\"");
SENTENCE(where_heading_unknown, "no column \"{heading:120}\" is kept; choose from: {headings}");
SENTENCE(where_value_unknown, "no team has \"{value:90}\" under \"{heading:90}\"; choose from: {values}");
SENTENCE(where_column_empty, "the column \"{heading:120}\" is empty for every team; choose another");
SENTENCE(where_fits_no_team,
         "none of the chosen teams has all those values on one row; choose other values or teams");
SENTENCE(no_such_team_for_event, "there is no team \"{team:400}\"; check the name with `arbiter team list`");
SENTENCE(not_your_transcript, "your team did not play this game; ask the organiser for its transcript");
UNTRANSLATED(no_such_download, "there is no download \"{name:100}\"; the page /#/kit lists them");
UNTRANSLATED(one_scope_only, "give only one of \"game\", \"match\" and \"event\"");
UNTRANSLATED(boards_form, "\"boards\" must be at most {most} ids of matches, such as 3,5,8");
UNTRANSLATED(positions_form, "\"positions\" must list from 1 to {most} positions");
UNTRANSLATED(position_not_a_string, "position {number} must be a string, in double quotes");
UNTRANSLATED(in_position, "position {number}: {cause}");
SENTENCE(referee_is_reserved,
         "the log uses \"referee\" for what the server decides by itself; give another name");
SENTENCE(organiser_has_token, "\"{name}\" has a token already; give another name, or revoke that token");
SENTENCE(organiser_revoked_already, "that token of \"{name}\" is revoked already; check the id");
SENTENCE(no_engines, "this server has no engines; its organiser must install arbiter-bot");
SENTENCE(disk_kept_for_contests,
         "the server keeps its last disk space for contests; ask the organiser to free some");
UNTRANSLATED(no_such_engine, "there is no engine \"{engine:40}\"; {choices}");
UNTRANSLATED(unknown_player,
             "\"{field}\" cannot be \"{given:40}\"; use me, friend, engine:NAME or team:NAME");
SENTENCE(one_side_must_be_me, "a friend or a team plays against you; make the other side \"me\"");
SENTENCE(team_bot_needs_clock, "a team's bot needs a clock; give at most 30 minutes, and 30 s a move");
SENTENCE(engines_need_pace, "two engines play for an audience; give a \"pace_ms\" of 100 or more");
SENTENCE(house_team_as_opponent, "\"{team}\" is the server's own; use engine:NAME");
UNTRANSLATED(unknown_action, "\"action\" cannot be \"{given:40}\"; {choices}");
SENTENCE(nonce_form, "\"nonce\" must be at most 64 characters of 0-9 and a-f, in lower case");
SENTENCE(only_that_team_decides, "a team decides this for itself; use that team's token");
SENTENCE(bot_online_at_seat, "this team's bot is online and would take its games; stop the bot first");
SENTENCE(nobody_seated, "nobody is seated for this team; check its id");
UNTRANSLATED(chosen_secret_form,
             "\"secret\" must be {digits} random characters of 0-9 and a-f, in lower case");
UNTRANSLATED(no_dice, "{rules} has no dice; leave out \"die\"");
UNTRANSLATED(unknown_record_encoding, "\"encoding\" cannot be \"{given:40}\"; {choices}");
SENTENCE(too_many_games_in_file,
         "the file holds {games} games; send at most {most}, or use `arbiter record show`");
UNTRANSLATED(no_record_format, "{rules} has no record format; read the game as JSON");
UNTRANSLATED(wrong_record_extension,
             "a record of {rules} is a .{extension} file; ask for {game}.{right_extension}");
UNTRANSLATED(game_has_no_record,
             "game {game} has no record, since play has not begun in it; read it as JSON");
SENTENCE(team_not_in_match, "\"{team}\" does not play in match {match}; name one of its two teams");
SENTENCE(score_form,
         "\"score\" must be the games won by a and by b, such as [4,2]; drawn games go in \"draws\"");
SENTENCE(casual_game_stays_ended, "a casual game that has ended stays ended; start another");
SENTENCE(
    award_of_level_score,
    "{a}-{b} is level, and an awarded match has a winner; give a score in which the winner leads, or none");
SENTENCE(winner_does_not_lead, "the winner does not lead in that score; give team a's games first");
UNTRANSLATED(unknown_language, "\"lang\" cannot be \"{given:60}\"; {choices}");
SENTENCE(
    house_team_unchangeable,
    "\"{team}\" is one of the server's own players and cannot be changed; choose from `arbiter team list`");
SENTENCE(team_has_that_name, "the team is called \"{name}\" already; give another name");
SENTENCE(an_events_name, "an event's name");
SENTENCE(an_organisers_name, "an organiser's name");
SENTENCE(a_teams_name, "a team's name");
SENTENCE(a_schools_name, "a school's name");
SENTENCE(spectators_full, "the server has all the spectators that it can take; try again soon");
SENTENCE(too_busy, "the server is too busy to answer; try again soon");
SENTENCE(server_stopping, "the server is stopping; try again once it is back");
SENTENCE(token_wrong, "the token is wrong; send \"Authorization: Bearer TOKEN\" with {token}");
SENTENCE(token_missing, "the token is missing; send \"Authorization: Bearer TOKEN\" with {token}");
UNTRANSLATED(the_organisers_token, "the organiser's, which is in admin.token in the data directory");
UNTRANSLATED(your_teams_token, "your team's");
SENTENCE(why_event_begins, "the event begins");
SENTENCE(why_paused, "paused by the organiser");
SENTENCE(why_resumed, "resumed by the organiser");
SENTENCE(why_round_begins, "the next round begins");
SENTENCE(why_token_issued, "a token was issued");
SENTENCE(detail_organiser, "{name}");
SENTENCE(detail_allowance, "{time} a move for keying");
SENTENCE(why_roster_imported, "a roster was imported");
SENTENCE(detail_seed, "seed {seed}, from {old_seed}");
SENTENCE(detail_school, "school \"{school}\", from \"{old_school}\"");
SENTENCE(detail_both, "{first}; {second}");
SENTENCE(detail_renamed, "from \"{old_name}\" to \"{name}\"");
SENTENCE(detail_score, "score {a}-{b}, from {old_a}-{old_b}");
SENTENCE(detail_time_given, "{time}");
SENTENCE(detail_attachment, "attachment {attachment}");
SENTENCE(sign_in_link_spent, "this link has been used, or is over {minutes} minutes old");
SENTENCE(address_is_fixed,
         "this server's address was fixed when it was started; start it again to change that");
UNTRANSLATED(qr_text_unfit, "a QR code needs the parameter \"text\", of 1 to {most} bytes");
SENTENCE(
    groups_form,
    "\"groups\" gives each group's letter a list of teams, such as {\"A\":[\"Alpha\"],\"B\":[\"Beta\"]}");
SENTENCE(date_form, "\"{field}\" is a date and time with its zone, such as 2026-05-16T09:00:00+08:00");
SENTENCE(only_results_allowed, "this token can only enter results; ask the chief referee");
SENTENCE(results_of_other_event,
         "this token cannot enter results in that event; ask its referee, or the chief referee");
SENTENCE(later_matches_need_organiser,
         "this correction would change later matches; ask the chief referee to make it");
SENTENCE(result_needs_organiser,
         "no table referee entered this match's result; ask the chief referee to change it");
SENTENCE(referees_events_unfit, "\"events\" is a list of 1 to {most} ids of events");
SENTENCE(announcement_missing, "an announcement needs its \"text\"");
SENTENCE(announcement_unfit,
         "an announcement is one line of under {most} bytes; shorten it, or make several");
SENTENCE(announcement_withdrawn_already, "that announcement has been withdrawn already");
SENTENCE(too_many_announcements, "at most {most} announcements can show at once; withdraw one first");
SENTENCE(attachment_not_text,
         "a record is a file of text, and is not empty; keep a photograph or any other file elsewhere");
SENTENCE(table_needs_tournament, "only a match of a tournament has a table; check the id");
SENTENCE(detail_table, "at table {table}");
SENTENCE(detail_table_referee, "{name}, for results in the events {events}");
SENTENCE(detail_announcement, "announcement {announcement}");
SENTENCE(why_arranged, "arranged by the organiser");
SENTENCE(why_result_entered, "as played at the table");
SENTENCE(why_record_attached, "the record from the table");
SENTENCE(why_announcement_withdrawn, "it no longer applies");

/* server/serve/ */
SENTENCE(port_not_moved, "port {port} could not be opened anew, so nothing has changed; close any other "
                         "program that uses it, and try again");
SENTENCE(port_lost, "port {port} could not be opened anew, and now takes no new connections; close any other "
                    "program that uses it, and start the server again");
SENTENCE(hall_choice_not_kept,
         "the data directory cannot be written, so nothing has changed; check the disk");
UNTRANSLATED(log_port_not_moved, "{outcome} ({cause})");
UNTRANSLATED(
    log_hall_opened,
    "{organiser} opened the server to the hall: other machines can connect to ports {port} and {http_port}");
UNTRANSLATED(log_hall_closed,
             "{organiser} closed the server to the hall: only this machine can make new connections");
UNTRANSLATED(data_directory_not_writable, "cannot write to the data directory {directory} ({cause}); make it "
                                          "writable, or choose another with --data");
UNTRANSLATED(
    contest_was_rescued,
    "a server lost the files of {directory}, and saved its contest in {rescue}; to go on with that one, "
    "serve that directory instead, and if it is not needed, remove it");
UNTRANSLATED(server_already_running,
             "another server (process {process}) is already running on {directory}; stop "
             "it, or choose another directory with --data");
UNTRANSLATED(data_directory_name_unfit,
             "the data directory's name is empty or too long; choose another with --data");
UNTRANSLATED(
    data_directory_shared,
    "{directory} is shared with other users, who could foresee the dice; give --data a directory of its own, "
    "on a disk that is not FAT or exFAT");
UNTRANSLATED(database_not_found,
             "cannot read {path} ({cause}); name the server's data directory with --data");
UNTRANSLATED(admin_token_too_short, "{path} holds no token of 20 characters or more; remove it, and the next "
                                    "start of the server makes a new one");
UNTRANSLATED(
    data_directory_of_other_user,
    "{directory} belongs to another user; run this as that user, or give --url and ARBITER_ADMIN_TOKEN");
UNTRANSLATED(
    no_server_running,
    "no server is running on {directory}; start one with `arbiter serve`, or name its directory with --data");
UNTRANSLATED(log_suspended, "the server stalled for {length}, which no bot is charged for");
UNTRANSLATED(log_stalled,
             "the server stalled for {length}, which no bot that answered meanwhile is charged for");
UNTRANSLATED(storage_failing, "storage is failing, so all play is paused with its clocks stopped: {cause}");
UNTRANSLATED(log_storage_works, "storage works again, and play goes on");
UNTRANSLATED(disk_not_answering,
             "the disk has not answered for {seconds} s; mend it, and play goes on by itself");
UNTRANSLATED(log_no_analysis, "games will not be analysed: {cause}");
UNTRANSLATED(log_stopped_with_loss, "stopped, but {cause}");
UNTRANSLATED(log_stopped, "stopped; starting again takes up every game where it stands");
UNTRANSLATED(no_random_numbers, "the system gives no random numbers; check /dev/urandom");
UNTRANSLATED(log_lines_dropped, "{lines} lines of this log were dropped, because it was not being read");
UNTRANSLATED(log_checkpoints_work, "checkpoints work again");

#endif
