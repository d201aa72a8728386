# 'NAME': [dependencies], for NAME.c with its seeds in seeds/NAME/.
fuzz_targets = {
  'api': [api_dep, test_server_dep],
  'book': [engines_dep],
  'class_list': [hand_in_dep],
  'client': [rules_dep],
  'dialects': [bot_dep],
  'einstein': [rules_dep],
  'encoding': [name_dep, encoding_dep],
  'event': [requests_dep],
  'games': [rules_dep],
  'hand_in_zip': [hand_in_dep],
  'json': [json_dep],
  'moves': [referee_dep],
  'options': [options_dep],
  'proxy': [bots_dep, os_dep],
  'recipe': [hand_in_dep],
  'records': [rules_dep],
  'sessions': [test_server_dep],
  'uci_orders': [bot_dep],
  'wire': [bots_dep],
  'wtn': [rules_dep],
  'roster_text': [roster_dep],
  'roster_xlsx': [roster_dep, workbook_dep],
  'pgn': [records_dep],
  'xiangqi': [rules_dep],
}

foreach name, dependencies : fuzz_targets
  if get_option('fuzz')
    executable('fuzz-' + name, name + '.c', dependencies: [text_dep, dependencies],
      link_args: '-fsanitize=fuzzer')
  else
    # Only compiled, so that every build and clang-tidy see it.
    static_library('fuzz-' + name, name + '.c', dependencies: [text_dep, dependencies])
  endif
endforeach
