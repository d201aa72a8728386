/* All that the parts in common/ say. rules/say.h tells how. */
#ifndef COMMON_SENTENCES_H
#define COMMON_SENTENCES_H

#include "rules/say.h"

/* common/text/ */
UNTRANSLATED(nothing_to_choose, "none is taken here");
UNTRANSLATED(one_choice, "use {choice}");
UNTRANSLATED(several_choices, "use {choices} or {last}");
UNTRANSLATED(
    unknown_encoding,
    "there is no encoding \"{encoding:40}\" here; use UTF-8, UTF-16LE, GB18030, Big5 or Windows-1252");
SENTENCE(name_not_utf8, "{what} is not valid UTF-8; type it again, or send it as UTF-8");
SENTENCE(name_too_long, "{what} has {characters} characters; shorten it to {most}");
SENTENCE(name_too_long_spelled_out, "{what} is too long once its ligatures are spelled out; shorten it");
SENTENCE(name_empty, "{what} is empty; give it at least one visible character");
SENTENCE(line_not_in_encoding,
         "line {line} is not valid {encoding}: the file is damaged or mixes encodings; mend that line and "
         "save it as UTF-8 (in Excel, \"CSV UTF-8\"), or name its encoding with --encoding");
SENTENCE(encoding_not_recognised,
         "the file is not text in UTF-8, UTF-16, GB18030, Big5 or Windows-1252; save it as UTF-8 (in Excel, "
         "\"CSV UTF-8\"), or name its encoding with --encoding");
SENTENCE(file_is_not_text, "the file holds bytes that are not text; save it as UTF-8 (in Excel, \"CSV "
                           "UTF-8\"), or name its encoding with --encoding");
SENTENCE(name_holds_control,
         "{what} holds a line break, tab or other control character ({character}); remove it");

/* common/json/ */
SENTENCE(json_bad_number, "a number is malformed; write it like 17, -3 or 0.25");
SENTENCE(json_bad_escape, "\\u must be followed by four hex digits");
SENTENCE(json_holds_nul, "a string holds \\u0000; leave that character out");
SENTENCE(json_string_not_closed, "a string is not closed; end it with \"");
SENTENCE(json_control_in_string, "a string holds a raw control character; escape it, as in \\t");
SENTENCE(json_too_deep, "the JSON is nested too deeply; use at most {most} levels");
SENTENCE(json_in_gbk, "the text is not UTF-8 and looks like GBK; encode it as UTF-8");
SENTENCE(json_not_utf8, "the text is not UTF-8; encode it as UTF-8");
SENTENCE(json_not_an_object, "this is not a JSON object; send one, starting with {");
SENTENCE(json_trailing_text, "text follows the JSON object; send one alone");
SENTENCE(json_malformed,
         "the JSON is malformed near byte {byte}; check its double quotes, commas and colons");
SENTENCE(field_given_twice, "\"{field:60}\" is given twice; give it once");
SENTENCE(json_object_needed, "a JSON object is needed, in { }");
SENTENCE(unknown_field, "\"{field:60}\" is not a known field; {choices}");
SENTENCE(field_in_wrong_case, "\"{field}\" is missing; write \"{given}\" in lower case");
SENTENCE(field_missing, "\"{field}\" is missing; add it");
SENTENCE(field_not_a_string, "\"{field}\" must be a string, in double quotes");
SENTENCE(field_out_of_range, "\"{field}\" must be a whole number from {least} to {most}");
SENTENCE(field_not_true_or_false, "\"{field}\" must be true or false");
SENTENCE(field_not_a_list, "\"{field}\" must be a list, in [ ]");
SENTENCE(json_object_not_closed, "the JSON object is not closed; send all of it");
SENTENCE(json_holds_control, "the JSON holds a control character; leave it out");

/* common/sheet/ */
SENTENCE(sheet_too_large, "the sheet is too large for a roster; copy the teams' columns into a new file");
SENTENCE(sheet_out_of_order, "row {row} is stored out of order; open the file and save it again");
SENTENCE(zip_encrypted, "the file is encrypted; save a copy without a password");
SENTENCE(workbook_unpacks_too_large,
         "the workbook unpacks to more than {most_mib} MiB; copy the teams' columns into a new file");
SENTENCE(workbook_has_too_many_sheets,
         "the workbook has more than {most} sheets; copy the teams into a new file");
SENTENCE(zip_is_no_workbook, "the file is a zip archive but no xlsx workbook (perhaps .ods, .numbers, .xlsb "
                             "or .docx); save the roster as .xlsx or CSV");
SENTENCE(workbook_damaged, "the workbook is damaged ({cause}); open it and save it again as .xlsx or CSV");
SENTENCE(xlsx_part_missing, "a part is missing or cannot be unpacked");
SENTENCE(xlsx_part_unreadable, "a part cannot be unpacked");
SENTENCE(xlsx_too_many_parts, "too many parts");
SENTENCE(xlsx_sheet_missing, "a sheet is missing");
SENTENCE(xlsx_cut_short, "perhaps cut short");
SENTENCE(xlsx_bad_row_number, "a row has a bad number");
SENTENCE(xlsx_bad_cell_address, "a cell has a bad address");
SENTENCE(xlsx_cell_outside_row, "a cell is in no row");
SENTENCE(xlsx_text_missing, "a cell's text is missing");
SENTENCE(xlsx_row_inside_cell, "a cell holds a row");
SENTENCE(xlsx_too_deep, "nested too deeply");
SENTENCE(xlsx_document_type, "it declares a document type");

/* common/os/ */
UNTRANSLATED(system_error, "{cause}");
UNTRANSLATED(file_too_large,
             "{path} is larger than the limit of {most} bytes; check that it is the right file");
UNTRANSLATED(cannot_make_folder, "cannot make the folder {path}: {cause}");
UNTRANSLATED(port_in_use,
             "port {port} is in use; stop the program that has it, or choose another with --{flag}");
UNTRANSLATED(not_our_address,
             "{address} is not an address of this machine; use --listen 0.0.0.0 for all that it has");
UNTRANSLATED(cannot_listen,
             "cannot listen on {address}, port {port} ({cause}); choose another with --{flag}");
UNTRANSLATED(
    not_an_ip_address,
    "\"{address:80}\" is not an IP address; use 127.0.0.1 for this machine alone, or 0.0.0.0 for the hall");
UNTRANSLATED(too_few_open_files, "{cause}; raise the limit on open files (ulimit -n)");
UNTRANSLATED(own_file_not_found, "this program cannot find its own file; mount /proc");
UNTRANSLATED(program_missing, "{path} is missing; build or install it beside arbiter");
UNTRANSLATED(cannot_read_file, "cannot read {path}: {cause}");
UNTRANSLATED(sandbox_needs_linux, "bubblewrap exists only on Linux");
UNTRANSLATED(cannot_write_file, "cannot write {path}: {cause}");

#endif
