// The games of Tupara in which leaks are looked for.
#include "tests/properties/tupara/judge.h"
#include "tests/properties/tupara/rig.h"

// Both sides have something hidden, a secret limit of losses and reinforcements. A hidden gun faces the
// palisade, and the Horse come on where a warrior is dug in.
#define AMBUSCADE(members, options)                                                                          \
    "{" members MELTING_POT_GROUND "'rules': {'clock': {'needs': 3}},"                                       \
    "'clock': {'start': '08:00', 'end': '10:00'}, 'options': {'ghosts': true, " options "},"                 \
    "'sides': [{'role': 'crown', 'name': 'Crown', 'breaks_at': 3,"                                           \
    "  'zones': [{'id': 'south', 'outline': [[0, 11], [14, 11], [14, 9], [20, 9], [20, 18], [0, 18]]}],"     \
    "  'units': [{'name': 'Line', 'type': 'close_order', 'stands': 3},"                                      \
    "    {'name': 'Rangers', 'type': 'loose_order', 'hidden': true,"                                         \
    "     'stands': [{'at': [18, 15]}, {'at': [18, 9.4]}]},"                                                 \
    "    {'name': 'Gun', 'type': 'gun', 'hidden': true, 'stands': [{'at': [15, 15], 'facing': 335}]},"       \
    "    {'name': 'Horse', 'type': 'mounted', 'arrives': {'time': '08:30', 'at': [3, 8.5]}}]},"              \
    " {'role': 'iwi', 'name': 'Iwi', 'hidden': true, 'facing': 180, 'points': 2, 'dummies': 1, "             \
    "'breaks_at': 2,"                                                                                        \
    "  'zones': [{'id': 'north', 'outline': [[0, 0], [20, 0], [20, 7], [12, 7], [12, 9], [0, 9]]}],"         \
    "  'units': [{'name': 'Taua', 'type': 'maori', 'stands': 2, 'general': true},"                           \
    "    {'name': 'Scouts', 'type': 'maori', 'stands': [{'at': [3, 8.5]}, {'at': [5.5, 8.6]}]},"             \
    "    {'name': 'Allies', 'type': 'maori', 'arrives': {'time': '09:00', 'at': [18, 2]}}],"                 \
    "  'works': [{'type': 'rifle_pit', 'at': [3, 8.5]}, {'type': 'bunker'}, {'type': 'rifle_pit'}]}]}"

#define UMPIRED "'umpire': true,"

// Random players soon give all their stands away. Keen ones keep them hidden, and walk past each other's.
static const Trial TRIALS[] = {
    {"te-ngutu", AMBUSCADE("", "'reactions': 'always', 'no_automatic_find': true, 'powder_smoke': true"), 1,
     BOT_KEEN},
    {"te-ngutu",
     AMBUSCADE("",
               "'reactions': 'orders', 'quick_start': true, 'wide_ambush': true, 'volley_per_stand': true"),
     1, BOT_RANDOM},
    {"te-ngutu", AMBUSCADE("", "'reactions': 'always', 'pause_seconds': 5, 'quick_start': true"), 1,
     BOT_RANDOM},
    {"te-ngutu", AMBUSCADE(UMPIRED, "'reactions': 'seen'"), 1, BOT_KEEN},
    {"te-ngutu", AMBUSCADE(UMPIRED, "'reactions': 'orders', 'quick_start': true"), 1, BOT_RANDOM},
    {0},
};

const LeakRig TUPARA_LEAK_RIG = {
    .play = &TUPARA_RIG,
    .trials = TRIALS,
    .secrets = TUPARA_SECRETS,
    .storage_size = sizeof(TuparaStorage),
    .judge = tupara_judge,
    .disclosures = TUPARA_DISCLOSURE_NAMES,
    .rewrite = tupara_rewrite,
    .provoke = tupara_provoke,
    .kept_verb = "sneak",
    .unseen_command = tupara_unseen_command,
    .unseen_act = tupara_unseen_act,
    .contacts = tupara_contacts,
};
