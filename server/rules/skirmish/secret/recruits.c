#include "server/rules/skirmish/secret/recruits.h"

#include "server/rules/skirmish/known/guns.h"

#include <stdatomic.h>
#include <stdlib.h>

// It never changes, and a game's copies share it, so their views can be compared without being drawn.
struct Enlarged {
    atomic_int users;
    Scene scene;
    Recruit recruits[MEN_MAX]; // the scene borrows their names
};

void recruits_retain(Skirmish *skirmish) {
    if (skirmish->enlarged != NULL) {
        skirmish->enlarged->users++;
    }
}

void recruits_release(Skirmish *skirmish) {
    if (skirmish->enlarged != NULL && --skirmish->enlarged->users == 0) {
        free(skirmish->enlarged);
    }
}

// Points the board at a scene that has the recruits.
static void muster(Skirmish *skirmish) {
    if (skirmish->recruit_count == 0) {
        return;
    }
    Enlarged *enlarged = memory_zeroed(1, sizeof *enlarged);
    Scene *scene = &enlarged->scene;
    *scene = *skirmish->scenario;
    memcpy(enlarged->recruits, skirmish->recruits, sizeof enlarged->recruits);
    for (int i = 0; i < skirmish->recruit_count; i++) {
        const Recruit *recruit = &enlarged->recruits[i];
        Profile man = scene->men[recruit->like];
        man.name = recruit->name;
        man.mystic = false;
        text_format(man.label, LABEL_OF_NAME_SIZE, "%s", recruit->name);
        scene->men[scene->man_count++] = man;
        scene->sides[man.side].men++;
    }
    recruits_release(skirmish);
    skirmish->enlarged = enlarged;
    skirmish->board.scene = scene;
    recruits_retain(skirmish);
}

int recruits_enlist(Skirmish *skirmish, int like, const char *name) {
    Recruit *recruit = &skirmish->recruits[skirmish->recruit_count++];
    recruit->like = like;
    text_format(recruit->name, sizeof recruit->name, "%s", name);
    muster(skirmish);
    int man = skirmish->board.scene->man_count - 1;
    skirmish->board.men[man].commander = skirmish->board.men[like].commander;
    guns_issue(&skirmish->board, man);
    return man;
}

static void archive_recruit(Archive *archive, void *item) {
    Recruit *recruit = item;
    archive_int(archive, "like", &recruit->like, 0, MEN_MAX - 1);
    archive_text(archive, "name", recruit->name, sizeof recruit->name);
}

void recruits_archive(Archive *archive, Skirmish *skirmish) {
    int listed = skirmish->scenario->man_count;
    archive_int(archive, "recruit_count", &skirmish->recruit_count, 0, MEN_MAX - listed);
    archive_list(archive, "recruits", archive_recruit, skirmish->recruits, skirmish->recruit_count,
                 sizeof(Recruit));
    if (!archive_is_loading(archive)) {
        return;
    }
    for (int i = 0; i < skirmish->recruit_count; i++) { // a damaged save must not name a blank card
        skirmish->recruits[i].like = int_min(skirmish->recruits[i].like, listed - 1);
        skirmish->board.men[listed + i].commander = skirmish->board.men[skirmish->recruits[i].like].commander;
    }
    muster(skirmish);
}
