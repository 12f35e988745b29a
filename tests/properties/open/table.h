// A small, crowded open table with short sight, as patches for the stock `mill`.
#pragma once

#define OPEN_PNG "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mN"

#define OPEN_GROUND                                                                                          \
    "'table': {'width': 24, 'depth': 18}, 'grid': null, "                                                    \
    "'conditions': {'light': 'dusk', 'weather': 'mist', 'changes': [{'turn': 2, 'weather': 'rain'}]}, "      \
    "'pictures': {'flag': '" OPEN_PNG "k+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==', "                             \
    "'badge': '" OPEN_PNG "kYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg=='}, "                                        \
    "'rules': {'kinds': {'artillery': {'arc': 180}}, 'kriegsspiel': {'courier': 48, 'march': {'infantry': "  \
    "20}}}, "                                                                                                \
    "'terrain': [{'kind': 'woods', 'outline': [[3, 6], [8, 6], [8, 11], [3, 10]]}, "                         \
    "{'kind': 'hill', 'outline': [[17, 7], [21, 7], [21, 11], [17, 11]]}, "                                  \
    "{'kind': 'rough', 'outline': [[9, 13], [15, 13], [15, 17], [9, 17]]}, "                                 \
    "{'kind': 'wall', 'line': [[12, 7], [10, 7], [10, 11], [12, 11]]}, "                                     \
    "{'kind': 'door', 'line': [[12, 7], [14, 7]]}, {'kind': 'window', 'line': [[14, 7], [14, 11]]}, "        \
    "{'kind': 'door', 'line': [[12, 11], [14, 11]], 'open': true}]"

// `more` is any further members of the side, and the rest are places.
#define OPEN_SIDE(role, more, foot, gun, blind, dummy)                                                       \
    "{'role': '" role "', 'name': 'The " role "s', " more "'pieces': ["                                      \
    "{'kind': 'infantry', 'name': 'Foot', 'picture': 'flag', 'note': 'Steady', 'at': " foot ", "             \
    "'numbers': [{'label': 'Men', 'value': 90}, {'label': 'Powder', 'value': 3, 'private': true}]}, "        \
    "{'kind': 'artillery', 'name': 'Gun', 'private_note': 'Cracked', 'hidden': true, 'at': " gun "}, "       \
    "{'kind': 'blind', 'name': 'Column', 'at': " blind "}, {'kind': 'scouts', 'in': 'Column'}, "             \
    "{'kind': 'infantry', 'dummy': true, 'at': " dummy "}, {'kind': 'commander', 'picture': 'badge'}]}"

#define OPEN_RED(more) OPEN_SIDE("red", more, "[13, 6]", "[4, 7]", "[3, 2]", "[8, 3]")
#define OPEN_BLUE(more) OPEN_SIDE("blue", more, "[13, 12]", "[19, 9]", "[21, 16]", "[16, 15]")
#define OPEN_GREEN(more) OPEN_SIDE("green", more, "[2, 16]", "[10, 15]", "[6, 14]", "[1, 12]")

#define OPEN_THREE_SIDES OPEN_GROUND ", 'sides': [" OPEN_RED("") ", " OPEN_BLUE("") ", " OPEN_GREEN("") "]"
#define OPEN_ALLIANCE                                                                                        \
    OPEN_GROUND ", 'sides': [" OPEN_RED("'alliance': 'West', ") ", " OPEN_BLUE("") ", " OPEN_GREEN(          \
        "'alliance': 'West', ") "]"
