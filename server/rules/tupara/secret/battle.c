#include "server/rules/tupara/secret/battle.h"

Viewpoint play_viewpoint(const Play *play, Seat viewer) {
    return (Viewpoint){play->board, viewer == SPECTATORS ? NULL : &play->armies[viewer], viewer};
}
