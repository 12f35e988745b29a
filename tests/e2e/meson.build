rigged_functions = [
  'computer_command',
  'build_stamp',
  'game_answer',
  'game_command',
  'game_info_show',
  'game_load',
  'game_seat',
  'secret_dice_key',
  'secret_seed',
  'secret_seed_of',
  'store_append',
  'store_begin',
  'store_finish',
  'store_open',
]
rigged_arguments = []
foreach function : rigged_functions
  rigged_arguments += '-Wl,--wrap=' + function
endforeach

executable(
  'kohu-server-rigged',
  'rig.c',
  'rig_chance.c',
  objects: kohu_server.extract_all_objects(recursive: false),
  dependencies: cli_dependencies,
  link_with: power_cut_library,
  link_args: rigged_arguments,
)
