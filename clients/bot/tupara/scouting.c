// Finding a hidden enemy: recon by fire, and searching for works.
#include "clients/bot/tupara/tactics.h"

#include "protocol/lookup.h"

static const double SEARCH_WORTH = 0.1;
static const double DISCOVERY_WORTH = 0.55;

void consider_searches(const Situation *situation, Choice *choice) {
    FOR_EACH_STAND(stand, &situation->own) {
        if (stand->commands && stand->nerve != SUPPRESSED && is_worth_searching(situation, stand)) {
            json_t *command = command_together(command_for("search", stand->handle));
            json_t *preview = preview_of(situation, command);
            double danger = preview_danger(preview);
            choice_offer(choice, command, preview ? SEARCH_WORTH - danger : 0, danger);
            json_decref(preview);
        }
    }
}

static bool holds_any(const Feature *feature, const Force *force, bool ghosts) {
    FOR_EACH_STAND(stand, force) {
        if ((stand->arm == GHOST) == ghosts && feature_encloses(feature, stand->at)) {
            return true;
        }
    }
    return false;
}

// From 0 to 1: a Ghost is there, or it is unscouted and near.
static double suspicion(const Situation *situation, const Stand *scout, const Feature *feature) {
    if (feature != NULL && holds_any(feature, &situation->foes, true)) {
        return 1;
    }
    if (feature == NULL || !is_suspect(situation, feature)) {
        return 0;
    }
    double stride = situation->chart->stride;
    return stride / (stride + point_distance(scout->at, feature->inside));
}

static const Feature *most_suspect(const Situation *situation, const Stand *scout) {
    json_t *features = targets_of(situation, scout, "recon", "feature");
    const Feature *most = NULL;
    size_t i;
    const json_t *handle;
    json_array_foreach(features, i, handle) {
        const Feature *feature = sketch_feature(situation->sketch, json_string_value(handle));
        most = suspicion(situation, scout, feature) > suspicion(situation, scout, most) ? feature : most;
    }
    json_decref(features);
    return most;
}

static void consider_sweep(const Situation *situation, const Stand *scout, const Feature *feature,
                           Choice *choice) {
    json_t *command = command_naming(command_for("recon", scout->handle), "feature", feature->handle);
    json_t *preview = preview_of(situation, scout->arm == FOOT ? command_together(command) : command);
    double chance = lookup_chance(preview, "find_maori");
    choice_offer(choice, command, chance * DISCOVERY_WORTH * suspicion(situation, scout, feature),
                 1 - chance);
    json_decref(preview);
}

void consider_recon(const Situation *situation, Choice *choice) {
    // Four dice at the likeliest place have about this merit, so anything better saves the queries.
    if (!enemy_hides(situation) || choice->merit > DISCOVERY_WORTH) {
        return;
    }
    FOR_EACH_STAND(scout, &situation->own) {
        if ((scout->commands || scout->arm == GUN) && !scout->hidden && stand_is_armed(scout) &&
            stand_has(scout, "can_fire")) {
            const Feature *feature = most_suspect(situation, scout);
            if (feature != NULL) {
                consider_sweep(situation, scout, feature, choice);
            }
        }
    }
}
