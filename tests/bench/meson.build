bench_programs = [
  executable('bench-stage', 'stage.c', 'script.c', dependencies: [support, rooms]),
  executable('bench-playout', 'playout.c', dependencies: support),
  executable('bench-relay', 'relay.c', dependencies: [libwebsockets, libuv]),
  executable('bench-sight', 'sight.c', dependencies: [support, geos]),
]
executable('fit-chance', 'fit_chance.c', dependencies: [simulate, scenarios])
executable('fit-forecast', 'fit_forecast.c', dependencies: [simulate, scenarios])
alias_target('bench', bench_programs, kohu_server, kohu)
