properties_library = static_library(
  'properties',
  'compare.c',
  'judge.c',
  'leak.c',
  'meddling.c',
  'mutator.c',
  'plant.c',
  'playouts.c',
  'probes.c',
  'random_play.c',
  'step_twins.c',
  'twins.c',
  'blind/checks.c',
  'blind/judge.c',
  'blind/judge_fire.c',
  'blind/judge_pieces.c',
  'blind/plants.c',
  'blind/rig.c',
  'blind/secrets.c',
  'blind/timeline.c',
  'blind/watcher.c',
  'campaign/hours.c',
  'campaign/judge.c',
  'campaign/judge_contacts.c',
  'campaign/judge_sightings.c',
  'campaign/leak_rig.c',
  'campaign/plants.c',
  'campaign/rig.c',
  'campaign/secrets.c',
  'open/eyes.c',
  'open/judge.c',
  'open/plants.c',
  'open/real_judge.c',
  'open/rig.c',
  'open/secrets.c',
  'skirmish/judge.c',
  'skirmish/leak_rig.c',
  'skirmish/plants.c',
  'skirmish/rig.c',
  'skirmish/secrets.c',
  'tupara/acts.c',
  'tupara/commands.c',
  'tupara/judge.c',
  'tupara/judge_acts.c',
  'tupara/judge_dice.c',
  'tupara/judge_ground.c',
  'tupara/judge_moves.c',
  'tupara/judge_terms.c',
  'tupara/leak_rig.c',
  'tupara/plants.c',
  'tupara/queries.c',
  'tupara/rig.c',
  'tupara/secrets.c',
  'tupara/tape.c',
  dependencies: support,
)

# These make millions of small allocations. A deep stack for each, or a quarantine too big for the processor's
# cache, would double their time.
brisk_sanitizer = {'ASAN_OPTIONS': 'malloc_context_size=2:quarantine_size_mb=1:max_malloc_fill_size=0'}

# The campaign's judge must know where everybody was in each hour: see campaign/hours.h.
hourly = ['-Wl,--wrap=day_march,--wrap=watch_keep']

foreach name : [
  'blind_leaks',
  'landscape',
  'campaign_actions',
  'campaign_battles',
  'campaign_leaks',
  'campaign_play',
  'open_leaks',
  'open_play',
  'skirmish_leaks',
  'skirmish_play',
  'skirmish_playouts',
  'tupara_leaks',
  'tupara_play',
  'tupara_playouts',
  'wording',
]
  program = executable(
    'test_' + name,
    'test_@0@.c'.format(name),
    link_with: properties_library,
    link_args: name == 'campaign_leaks' ? hourly : [],
    dependencies: support,
  )
  test(name, program, suite: 'properties', timeout: 600, priority: 1, env: brisk_sanitizer)
endforeach

executable('golden', 'golden.c', link_with: properties_library, dependencies: [support, dependency('libxxhash')], build_by_default: false)
