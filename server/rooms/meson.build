rooms_dependencies = [referee, scenarios, store]
rooms_library = static_library(
  'rooms',
  'commit.c',
  'decode.c',
  'delete.c',
  'invitations.c',
  'load.c',
  'mail_token.c',
  'member_admin.c',
  'new_game.c',
  'pass.c',
  'reissue.c',
  'revocation.c',
  'room.c',
  'scenario_cache.c',
  'secret.c',
  'task.c',
  'unlist.c',
  dependencies: rooms_dependencies,
)
rooms = declare_dependency(link_with: rooms_library, dependencies: rooms_dependencies)
