// Tupara's part in the property tests.
#pragma once

#include "server/rules/tupara/secret/battle.h"
#include "tests/properties/leak.h"

extern const Rig TUPARA_RIG;
extern const LeakRig TUPARA_LEAK_RIG;
extern const Plant TUPARA_PLANTS[];

// A small table with a little of everything, on which even random play comes to blows. It replaces all of a
// stock scenario that matters, so that tuning the stock ones changes nothing here.
#define MELTING_POT_GROUND                                                                                   \
    "'table': {'width': 20, 'depth': 18}, 'attacker': 'crown', 'first': null,"                               \
    "'victory': {'objectives': ['whare'], 'needed': null, 'losses': null, 'at_time': 'iwi'},"                \
    "'terrain': [{'kind': 'bush', 'outline': [[0, 0], [7, 0], [8, 4], [6, 7], [0, 6]]},"                     \
    "  {'kind': 'bush', 'outline': [[13, 0], [20, 0], [20, 7], [14, 6]]},"                                   \
    "  {'kind': 'building', 'id': 'whare', 'outline': [[9, 1], [12, 1], [12, 3], [9, 3]]},"                  \
    "  {'kind': 'palisade', 'line': [[8.5, 5], [12.5, 5]]},"                                                 \
    "  {'kind': 'fern', 'outline': [[0, 7], [7, 8], [7, 11], [0, 11]]},"                                     \
    "  {'kind': 'fern', 'outline': [[12, 7], [20, 8], [20, 10], [13, 10]]},"                                 \
    "  {'kind': 'depression', 'outline': [[9, 8], [12, 8], [12, 11], [9, 11]]},"                             \
    "  {'kind': 'hill', 'outline': [[14, 14], [19, 14], [19, 17], [14, 17]]},"                               \
    "  {'kind': 'track', 'line': [[8, 18], [8, 6], [10, 4]]}],"

// Both sides have something hidden, a secret limit of losses and reinforcements. A hidden gun faces the
// palisade, the Horse come on where a warrior is dug in, and the Runner is out of sight, so can become a
// Ghost.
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
    "    {'name': 'Runner', 'type': 'maori', 'stands': [{'at': [1, 1]}]},"                                   \
    "    {'name': 'Allies', 'type': 'maori', 'arrives': {'time': '09:00', 'at': [18, 2]}}],"                 \
    "  'works': [{'type': 'rifle_pit', 'at': [3, 8.5]}, {'type': 'bunker'}, {'type': 'rifle_pit'}]}]}"

enum { LOTS_TRIED = 3 };

// A meeting engagement of another war, with a club's own types and every rule that Tupara's battles leave
// out.
#define PATROLS(members, options)                                                                            \
    "{" members "'table': {'width': 20, 'depth': 18}, 'attacker': null, 'first': null,"                      \
    "'clock': {'start': '08:00', 'end': '10:00'}, 'options': {" options "},"                                 \
    "'rules': {'clock': {'needs': 3}, 'troops': {"                                                           \
    "  'rifles': {'serves': 'squad', 'dice': 3, 'command_sight': 'start'},"                                  \
    "  'sappers': {'like': 'rifles', 'engineer': true}, 'officer': {'serves': 'leader', 'dice': 0},"         \
    "  'tube': {'like': 'mortar', 'missions': 4, 'smoke': 2},"                                               \
    "  'hmg': {'serves': 'crew', 'dice': 4, 'arc': 90},"                                                     \
    "  'spotter': {'serves': 'observer', 'dice': 3, 'fire': 'off_table', 'missions': 4, 'smoke': 3}}},"      \
    "'terrain': [{'kind': 'woods', 'id': 'copse', 'outline': [[0, 0], [7, 0], [8, 4], [6, 7], [0, 6]]},"     \
    "  {'kind': 'orchard', 'id': 'olives', 'outline': [[13, 0], [20, 0], [20, 7], [14, 6]]},"                \
    "  {'kind': 'house', 'id': 'whare', 'outline': [[9, 7], [12, 7], [12, 9], [9, 9]]},"                     \
    "  {'kind': 'field', 'id': 'barley', 'outline': [[0, 12], [7, 12], [7, 18], [0, 18]]},"                  \
    "  {'kind': 'wall', 'line': [[8, 13], [13, 13]]},"                                                       \
    "  {'kind': 'rocks', 'id': 'rocks', 'outline': [[14, 12], [20, 12], [20, 18], [14, 18]]}],"              \
    "'victory': {'objectives': null, 'needed': null, 'losses': null, 'at_time': 'points', 'terms': ["        \
    "  {'lot': 'house', 'hold': ['whare'], 'turns': 2}, {'lot': 'kills', 'losses': 1, 'points': 2, 'each': " \
    "true},"                                                                                                 \
    "  {'lot': 'away', 'exit': ['west'], 'count': 3},"                                                       \
    "  {'side': 'crown', 'secret': true, 'hold': ['olives'], 'turns': 3, 'lasting': true},"                  \
    "  {'side': 'iwi', 'secret': true, 'deny': ['copse'], 'points': 2},"                                     \
    "  {'hold': ['barley', 'olives'], 'points': 1, 'each': true}]},"                                         \
    "'sides': [{'role': 'crown', 'name': 'Crown', 'hidden': true,"                                           \
    "  'zones': [{'id': 'south', 'outline': [[0, 11], [20, 11], [20, 18], [0, 18]]}],"                       \
    "  'units': [{'name': 'Platoon', 'type': 'rifles', 'hidden': false,"                                     \
    "     'stands': [{'type': 'officer'}, {}, {'type': 'sappers', 'at': [10, 11.4]}, {'type': 'hmg'}]},"     \
    "    {'name': 'Patrol', 'type': 'sappers', 'stands': [{'at': [1, 13]}, {'at': [2.4, 13]}]},"             \
    "    {'name': 'Battery', 'type': 'spotter', 'missions': 6, 'stands': [{'at': [16, 13]}]},"               \
    "    {'name': 'Relief', 'type': 'rifles', 'stands': 2, 'arrives': {'roll': 4, 'at': [10, 17]}}],"        \
    "  'works': [{'type': 'minefield', 'at': [17, 16.5]}]},"                                                 \
    " {'role': 'iwi', 'name': 'Iwi', 'hidden': true, 'facing': 180,"                                         \
    "  'zones': [{'id': 'north', 'outline': [[0, 0], [20, 0], [20, 10], [0, 10]]}],"                         \
    "  'units': [{'name': 'Section', 'type': 'rifles', 'stands': [{'at': [1, 5]}, {'at': [2.4, 5]}]},"       \
    "    {'name': 'Gunners', 'type': 'hmg'}, {'name': 'Tube', 'type': 'tube'},"                              \
    "    {'name': 'Mortars', 'type': 'spotter', 'missions': 6, 'stands': [{'at': [15, 5]}]},"                \
    "    {'name': 'Support', 'type': 'rifles', 'arrives': {'time': '08:30', 'roll': 3, 'at': [10, 1]}}],"    \
    "  'works': [{'type': 'minefield', 'at': [4, 8.7]}, {'type': 'wire', 'at': [16.5, 5.9]},"                \
    "    {'type': 'wire', 'at': [10, 10.4]}]}]}"

#define WITH_UMPIRE "'umpire': true,"
#define TWO_A_SIDE "'players': {'crown': 2, 'iwi': 2},"

// secrets.c
extern const Secret TUPARA_SECRETS[];
void tupara_rewrite(json_t *scenario, Seat owner);

// A twin's own rosters, since those that it was made with are the scenario's.
typedef struct {
    Roster rosters[SIDES];
    char names[SIDES][UNITS_MAX][NAME_SIZE];
} TuparaStorage;

bool tupara_change_missions(const Change *change);

// queries.c

enum { PLACES_TRIED = 200 };

// The limit that the side keeps on its own losses, or 0.
int tupara_breaks_at(const Battle *battle, Seat side);

int tupara_count_stands(const Truth *truth, Seat owner);
int tupara_count_works(const Truth *truth, Seat owner);

// Whether it has no move under way and no reaction chosen, which were declared with things as they are.
bool tupara_is_at_rest(const Army *army);

// Whether any stand is within the gap of the place.
bool tupara_is_crowded(const Battle *battle, Point at, int gap);

Point tupara_any_place(const Board *board, Rng *rng);

// Somewhere that one of the side's stands could lie hidden. False if none was found.
bool tupara_hiding_place(const Battle *battle, Seat side, Rng *rng, Point *at);

// Whether an enemy in view, Ghost or stand, is in the feature, and so would have met anybody hiding there.
bool tupara_is_entered(const Board *board, Seat enemy, int feature);

// commands.c
json_t *tupara_provoke(const Truth *truth, Seat actor, Rng *rng);
json_t *tupara_unseen_command(const Game *twin, Seat observer, Rng *rng);

// acts.c
json_t *tupara_unseen_act(const Truth *twin, Seat observer, Rng *rng);
void tupara_contacts(const Truth *truth, Seat observer, Rng *rng, json_t *real, json_t *planted);
