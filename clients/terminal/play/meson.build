# Only its libraries: its flags would narrow _GNU_SOURCE.
ncurses = dependency('ncursesw').partial_dependency(link_args: true, links: true, includes: true)
libedit = dependency('libedit')

play_dependencies = [orders, client, libedit, ncurses]
play_library = static_library(
  'play',
  'aids.c',
  'aids_map.c',
  'aids_talk.c',
  'aids_team.c',
  'aids_travel.c',
  'canvas.c',
  'ui.c',
  'editor.c',
  'fog.c',
  'help.c',
  'keys.c',
  'legend.c',
  'viewport.c',
  'lines.c',
  'obey.c',
  'paint.c',
  'panes.c',
  'screen.c',
  'script.c',
  'standing.c',
  'strokes.c',
  'survey.c',
  'team.c',
  'tell.c',
  'umpiring.c',
  c_args: '-DNCURSES_WIDECHAR=1',
  dependencies: play_dependencies,
)
play = declare_dependency(link_with: play_library, dependencies: play_dependencies)
