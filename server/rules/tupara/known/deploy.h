// Secret deployment (14.1).
#pragma once

#include "common/rng.h"
#include "server/rules/tupara/known/army.h"

#define AUTO_DEPLOY_HINT "Kohu spends your points and deploys everything afresh. You can still change it."

// Whether works could be dug like that. `index` is theirs in the army, or NONE for new ones.
bool deploy_allows_works(Viewpoint view, int index, const Works *works, Refusal *refusal);

// Puts the stand there, facing as the works that it is in do, or else that way.
void deploy_set_stand(const Board *board, Army *army, int stand, Point at, Heading facing);

// Whether the side may buy one, can afford it and has room for it.
bool deploy_can_buy(Viewpoint view, Item item, Refusal *refusal);

// Whether a stand that is not of that command is in them.
bool deploy_works_hold_others(const Table *rules, const Army *army, int works, int command);

// Pays for one and adds it, unplaced. Returns its index among the stands or the works.
int deploy_buy(const Board *board, Army *army, Seat seat, Item item);
void deploy_refund(const Table *rules, Army *army, Item item, int index);

typedef enum {
    DEPLOY_ANYHOW, // the first places that will do, to learn cheaply whether there are any
    DEPLOY_WELL,
    DEPLOY_AND_SPEND,
} Effort;

// A piece for which there is no room. One of the two is NONE.
typedef struct {
    int stand;
    int works;
} Misfit;

// Places afresh all that is that command's, or the whole side's for NONE, but for what the scenario fixes. A
// purchase or a dummy with no place is dropped. If anything else has none, it is the misfit and the army is
// left as it was.
bool deploy_for(const Board *board, Army *army, Seat side, int command, Rng *rng, Effort effort,
                Misfit *misfit);
Phrase deploy_misfit_text(const Army *army, Misfit misfit);

// Says whether those works would be camouflaged, and if not why.
const char *deploy_camouflage_text(Viewpoint view, const OwnWorks *own);

// "rifle pit"
const char *item_title(Item item);

// Adds what can be done with the side's own works to an answer.
void deploy_offer_works(Viewpoint view, int works, json_t *answer);

// As in "2.5".
Phrase points_text(int tenths);
