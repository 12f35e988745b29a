#include "server/rules/tupara/secret/battle.h"

Viewpoint umpire_viewpoint(const Umpire *umpire, Seat viewer) {
    return (Viewpoint){umpire->board, viewer == SPECTATORS ? NULL : &umpire->armies[viewer], viewer};
}
