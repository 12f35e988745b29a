// What each legal order would do, and its odds.
#include "server/rules/skirmish/known/answers.h"
#include "server/rules/skirmish/known/brawl.h"
#include "server/rules/skirmish/known/fog.h"
#include "server/rules/skirmish/known/ground.h"
#include "server/rules/skirmish/known/moving.h"
#include "server/rules/skirmish/known/setup.h"
#include "server/rules/skirmish/known/shot.h"
#include "server/rules/skirmish/known/turn.h"

static void preview_base(Known known, const Deed *deed, json_t *answer) {
    wire_set_text(answer, "text", "There is room here.");
    wire_set_disc(wire_mark(answer, "placement"),
                  (Disc){deed->place, board_rules(known.board)->setup.base / 2});
}

static void preview_feature(Known known, const Deed *deed, json_t *answer) {
    wire_set_format(answer, "text", "Put the %s here.", board_rules(known.board)->ground[deed->feature].name);
    Disc disc = landmark_disc(known.board, (Landmark){deed->feature, deed->place});
    wire_set_disc(wire_mark(answer, "placement"), disc);
}

static void preview_camp(Known known, const Deed *deed, json_t *answer) {
    int corner = setup_nearest_corner(known.board, deed->place);
    wire_set_format(answer, "text", "%s in the %s. The enemy gets the opposite corner.",
                    capitalised(phrase("%s", board_rules(known.board)->words.camp)).text,
                    CORNER_NAMES[corner]);
    wire_set_box(wire_mark(answer, "placement"), corner_box(known.board, corner));
}

static void preview_track(Known known, const Deed *deed, json_t *answer) {
    (void)known;
    wire_set_text(answer, "text", "Lay a track here. Tracks are for looks, and change no rule.");
    wire_set_line(wire_mark(answer, "path"), (Chain){deed->track.points, deed->track.count});
}

static void preview_card(Known known, const Deed *deed, json_t *answer) {
    bool hidden = known.board->men[deed->man].presence == MAN_HIDDEN;
    wire_set_format(answer, "text",
                    hidden ? "%s is hidden, so this buys a turn with any counter." : "%s takes a turn now.",
                    board_profile(known.board, deed->man)->name);
    Seat commander = known.board->men[deed->man].commander;
    if (commander != known.seat) {
        wire_append_text(answer, "lines",
                         phrase("%s plays it.", known.board->scene->players[commander].name).text);
    }
}

static void walk_show(json_t *answer, const Board *board, Walk walk) {
    wire_set_segment(wire_mark(answer, "path"), walk.line);
    wire_set_disc(wire_mark(answer, "placement"), (Disc){walk.line.to, board_rules(board)->setup.base / 2});
    if (walk.stop != ARRIVES) {
        wire_set_point(wire_mark(answer, "halt"), "at", walk.line.to);
    }
    wire_set_point(wire_object(answer, "facts"), "end", walk.line.to);
}

static void preview_fall(const Board *board, const Deed *deed, int dice, json_t *answer) {
    double chance = 0;
    for (int ones = moving_ones_to_fall(board, deed); ones <= dice; ones++) {
        chance += dice_chance(dice, ones, 1.0 / FACES);
    }
    if (chance > 0) {
        wire_odds(answer, "fall", "To fall", chance);
    }
}

static void preview_sequel(const Board *board, const Deed *deed, Walk walk, json_t *answer) {
    int enemy = deed->piece.kind == FIGURE ? moving_could_attack(board, deed) : NOBODY;
    if (enemy != NOBODY) {
        wire_append_text(answer, "lines",
                         phrase("If he gets there, he attacks %s.", board_profile(board, enemy)->name).text);
    }
    if (deed->look.kind != NO_PIECE) {
        Fog fog = fog_between(board, walk.line.to, piece_at(board, deed->look));
        wire_append_text(answer, "lines",
                         phrase("Then look under %s. %s", piece_name(board, deed->look).text,
                                fog_describe(board, &fog).text)
                             .text);
        fog_show(answer, board, &fog);
    }
}

static void preview_move(Known known, const Deed *deed, json_t *answer) {
    const Board *board = known.board;
    Tally tally = moving_dice(board, deed);
    int dice = tally_dice(&tally);
    Walk walk = walk_up_to(board, deed->piece, deed->place, dice * FACES * INCH);
    wire_set_format(answer, "text", "Move %s on %d %s%s.", wire_inches(walk_length(walk)).text, dice,
                    dice == 1 ? "die" : "dice", walk_stop_words(walk).text);
    wire_append_text(answer, "lines",
                     moving_gait(board, deed->piece) == HEADLONG
                         ? "He must go the whole distance rolled, even past this point."
                         : "A low roll ends the move sooner.");
    wire_odds(answer, "arrive", "To get there", moving_odds(dice, walk_length(walk)).arrives);
    preview_fall(board, deed, dice, answer);
    tally_show(answer, &tally);
    walk_show(answer, board, walk);
    preview_sequel(board, deed, walk, answer);
}

static void preview_go(Known known, const Deed *deed, json_t *answer) {
    Walk walk = moving_chosen_walk(known.board, deed);
    wire_set_format(answer, "text", "Go %s%s.", wire_inches(walk_length(walk)).text,
                    walk_stop_words(walk).text);
    walk_show(answer, known.board, walk);
}

static void preview_reposition(Known known, const Deed *deed, json_t *answer) {
    Walk walk = moving_short_walk(known.board, deed);
    wire_set_format(answer, "text", "Step %s, with no dice%s.", wire_inches(walk_length(walk)).text,
                    walk_stop_words(walk).text);
    walk_show(answer, known.board, walk);
    if (deed->has_face && deed->piece.kind == FIGURE) {
        wire_set_segment(wire_mark(answer, "sight"), (Segment){walk.line.to, deed->face});
    }
}

static void preview_dismount(Known known, const Deed *deed, json_t *answer) {
    wire_set_format(answer, "text", "Get down here, and leave the %s where it is.",
                    board_rules(known.board)->words.horse);
    walk_show(answer, known.board,
              (Walk){{piece_at(known.board, deed->piece), deed->place}, .stop = ARRIVES});
}

static void preview_spot(Known known, const Deed *deed, json_t *answer) {
    Fog fog = fog_to_target(known.board, deed);
    wire_set_format(answer, "text", "Try to look under %s.", piece_name(known.board, deed->target).text);
    wire_append_text(answer, "lines", fog_describe(known.board, &fog).text);
    if (known_face(known, deed->target) != NULL) {
        wire_append_text(answer, "lines",
                         "You have looked under it before. Spotting it again lets you reveal it.");
    }
    fog_show(answer, known.board, &fog);
}

static void preview_face(Known known, const Deed *deed, json_t *answer) {
    Point at = known.board->men[board_turn(known.board)->revealed].body.at;
    json_t *mark = wire_mark(answer, "placement");
    wire_set_disc(mark, (Disc){at, board_rules(known.board)->setup.base / 2});
    wire_set_int(mark, "facing", heading_degrees(turn_chosen_facing(known.board, deed)));
    wire_set_text(answer, "text", "Face this way. He is easier to hit from behind.");
}

static void warn_of_counter(Known known, const Deed *deed, json_t *answer) {
    const Face *face = known_face(known, deed->target);
    if (face == NULL && deed->target.kind == COUNTER) {
        wire_append_text(answer, "lines",
                         "You have not looked under it: it may be empty, or one of your own.");
    } else if (face != NULL && face->man == NOBODY) {
        wire_append_text(answer, "lines", "You know that it is empty.");
    } else if (face != NULL && face->side == known_side(known)) {
        Phrase warning = phrase("That is your own man, %s.", board_profile(known.board, face->man)->name);
        wire_append_text(answer, "lines", warning.text);
    }
}

static void preview_fire(Known known, const Deed *deed, json_t *answer) {
    const Board *board = known.board;
    const Table *rules = board_rules(board);
    Shot shot = shot_plan(board, deed);
    Fog fog = fog_to_target(board, deed);
    wire_set_format(answer, "text", "%s at %s: %d %s, needing %s.", deed->blaze ? "Blaze away" : "Fire",
                    piece_name(board, deed->target).text, shot.dice, shot.dice == 1 ? "die" : "dice",
                    shot_needs(rules, &shot).text);
    wire_append_text(answer, "lines",
                     shot.aimed ? "He is aiming at it, so he needs no sight roll."
                                : fog_describe(board, &fog).text);
    warn_of_counter(known, deed, answer);
    if (shot.aimed) {
        fog.obscurity = 0;
    }
    fog_show(answer, board, &fog);

    double seen = fog_chance(board, &fog);
    ShotOdds odds = shot_chances(rules, &shot);
    wire_odds(answer, "hit", "To see and hit", seen * odds.hit);
    wire_odds(answer, "casualty", "To kill or seriously wound", seen * odds.casualty);
    if (shot.blaze && !shot.long_shot) {
        wire_odds(answer, "empties", "To empty the gun for nothing", seen * odds.empties);
        wire_odds(answer, "jams", "To jam it", seen * odds.jams);
    }
    tally_show(answer, &shot.pool);
}

static void preview_aim(Known known, const Deed *deed, json_t *answer) {
    Fog fog = fog_to_target(known.board, deed);
    wire_set_format(answer, "text",
                    "Aim at %s: unless it moves, his next shot gets more dice and needs no sight roll.",
                    piece_name(known.board, deed->target).text);
    wire_append_text(answer, "lines", fog_describe(known.board, &fog).text);
    warn_of_counter(known, deed, answer);
    fog_show(answer, known.board, &fog);
}

static void preview_fix(Known known, const Deed *deed, json_t *answer) {
    const Table *rules = board_rules(known.board);
    int ruining = int_min(rules->shooting.ruined_up_to, rules->shooting.cleared_from - 1);
    wire_set_format(answer, "text", "Try to clear his %s.", rules->guns[deed->gun].name);
    wire_odds(answer, "cleared", "To clear it", (double)(FACES + 1 - rules->shooting.cleared_from) / FACES);
    wire_odds(answer, "ruined", "To ruin it", (double)ruining / FACES);
}

static void preview_recover(Known known, const Deed *deed, json_t *answer) {
    bool out = piece_body(known.board, deed->piece)->knocked_out;
    wire_set_text(answer, "text", out ? "Try to come round." : "Spend the turn recovering. The wounds stay.");
    if (out) {
        wire_odds(answer, "wake", "To come round",
                  (double)(FACES + 1 - board_rules(known.board)->nerve.wakes_on) / FACES);
    }
}

static void show_brawl(json_t *answer, const Board *board, const Brawl *brawl, bool attacking) {
    BrawlOdds odds = brawl_odds(board, board_turn(board)->man, brawl, attacking);
    Tally dice = brawl_dice(board, board_turn(board)->man, brawl, attacking);
    wire_odds(answer, "win", "To win", odds.wins);
    wire_odds(answer, "lose", "To lose", odds.loses);
    wire_odds(answer, "casualty", "To kill or seriously wound", odds.fells);
    tally_show(answer, &dice);
}

static void preview_fight(Known known, const Deed *deed, json_t *answer) {
    Brawl brawl = brawl_plan(known.board, deed->piece.index, deed->target.index);
    wire_set_format(answer, "text", "Fight %s. The odds suppose that each picks the weapon with most dice.",
                    piece_name(known.board, deed->target).text);
    show_brawl(answer, known.board, &brawl, true);
}

static void preview_wield(Known known, const Deed *deed, json_t *answer) {
    const Turn *turn = board_turn(known.board);
    Brawl brawl = brawl_with(known.board, deed->weapon);
    wire_set_format(answer, "text", "Fight with the %s.",
                    board_rules(known.board)->weapons[deed->weapon].name);
    if (turn->question == ASK_ATTACK) {
        wire_append_text(answer, "lines",
                         "The odds suppose that the defender picks the weapon with most dice.");
    }
    show_brawl(answer, known.board, &brawl, turn->question == ASK_ATTACK);
}

static void preview_break_off(Known known, const Deed *deed, json_t *answer) {
    wire_set_text(answer, "text", "Give up the blow and step clear.");
    walk_show(answer, known.board, brawl_way_out(known.board, deed));
}

void preview_deed(json_t *answer, Known known, const Deed *deed) {
    static void (*const PREVIEWS[VERB_COUNT])(Known known, const Deed *deed, json_t *answer) = {
        [PLACE_FEATURE] = preview_feature,
        [PITCH_CAMP] = preview_camp,
        [LAY_TRACK] = preview_track,
        [PLACE_HORSE] = preview_base,
        [POST_GUARD] = preview_base,
        [PLACE_COUNTER] = preview_base,
        [PLAY_CARD] = preview_card,
        [MOVE] = preview_move,
        [MOVE_AND_FIRE] = preview_move,
        [REPOSITION] = preview_reposition,
        [GO] = preview_go,
        [DISMOUNT] = preview_dismount,
        [SPOT] = preview_spot,
        [FACE] = preview_face,
        [FIRE] = preview_fire,
        [AIM] = preview_aim,
        [FIX_GUN] = preview_fix,
        [RECOVER] = preview_recover,
        [FIGHT] = preview_fight,
        [WIELD] = preview_wield,
        [BREAK_OFF] = preview_break_off,
    };
    if (PREVIEWS[deed->verb] != NULL) {
        PREVIEWS[deed->verb](known, deed, answer);
    } else if (VERBS[deed->verb].intent != NULL) {
        wire_set_format(answer, "text", "%s.", deed_intent(known.board, deed).text);
    }
    stakes_foretell(answer, known, deed);
}
