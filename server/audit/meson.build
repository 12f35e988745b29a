audit_library = static_library(
  'audit',
  'audit.c',
  'difference.c',
  'draws.c',
  'frames.c',
  'truth_replay.c',
  'record.c',
  'rerun.c',
  'seals.c',
  'truth_log.c',
  'upgrade.c',
  'upgrade_campaign.c',
  'upgrade_skirmish.c',
  'upgrade_tupara.c',
  'wording.c',
  dependencies: [referee, scenarios],
)
audit = declare_dependency(link_with: audit_library, dependencies: [referee, scenarios])
