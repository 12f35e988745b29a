// All of a game on the open table, and what every way to play may do to it.
#pragma once

#include "server/rules/open/known/verb.h"
#include "server/tabletop/acts.h"
#include "server/tabletop/spotting.h"

enum {
    PUBLIC = SIDES_MAX, // the spectators' chart
    CHARTS,
    CHANGES_MAX = 16,
    PIECES_A_BLOCK = 16, // that are saved together
};

// It is seen by others as the flags below say, and otherwise as it is spotted.
struct Piece {
    int id; // its place in the world's list
    int side;
    int number; // in its side, from 1
    int kind;
    int unit;
    Presence presence;
    int blind; // the id of the one that holds it
    Point at;
    int facing;
    int width;
    int depth;
    bool is_dummy;
    bool is_hidden;    // it is found only by touch
    bool is_added;     // in play, by its own side
    Sides shown_to;    // whatever they can see
    Sides identified;  // of those who have it in view
    int public_handle; // while it is revealed to all, or else 0

    // The rest is not saved.
    Sides named;  // those who have been told what it is
    bool changed; // since the charts were last drawn
    Handle charted[CHARTS];
    const json_t *card;
    Body body;
};

// The table as it stands, with what each side has spotted.
typedef struct {
    Piece *pieces; // both have room for a whole number of blocks
    Spotted *spotted;
    int count;
    json_t *cards; // by id, those that are not the scenario's. It is replaced, and never changed
    Conditions conditions;
    int luck;                       // the turn's draw for rolled sightings
    const Alterations *alterations; // to the ground; or NULL
    WallSet open;
    WallSet seen_open[SIDES_MAX];
    SpottingMemory memories[SIDES_MAX];
    int numbers_issued[SIDES_MAX];
    int public_handles;
} World;

typedef struct {
    int turn;
    int light; // either may be NONE
    int weather;
} WeatherChange;

typedef struct Way Way; // in way.h

struct Setting {
    Layout layout;
    Force forces[SIDES_MAX];
    int8_t commanders[SIDES_MAX][TEAM_UNITS_MAX];
    Piece *pieces;
    int piece_count;
    json_t *cards; // a list
    Conditions conditions;
    WeatherChange changes[CHANGES_MAX];
    int change_count;
    const Way *way;
};

struct Truth {
    const Setting *setting;
    Board board;
    World world;
    World *published; // while disclosure waits, the world that the charts show; else NULL
    json_t *untold;   // and by chart, the events that wait with it. It is replaced, and never changed
    Chart charts[CHARTS];
    Knowledge knowledge[VIEWERS];
    void *way;       // its state, or NULL
    bool is_damaged; // it was loaded with a number out of range, and is not sound
};

struct Play {
    Truth *truth;
    Dice *dice;
    EventSink *sink; // may be NULL
};

// NOLINTBEGIN(bugprone-macro-parentheses): it declares `piece`
#define FOR_PIECES(piece, world)                                                                             \
    for (Piece *piece = (world)->pieces; piece < (world)->pieces + (world)->count; piece++)
// NOLINTEND(bugprone-macro-parentheses)

// truth.c

Truth *open_create(const Setting *setting);
Truth *open_create_bare(const Setting *setting); // with no pieces, and nothing on its charts
Truth *open_copy(const Truth *truth);
void open_destroy(Truth *truth);
bool open_is_sound(const Truth *truth, Refusal *refusal);
Outlook open_outlook(const Truth *truth, Seat viewer);

// A real piece that has been removed.
bool open_is_a_loss(const Layout *layout, const Piece *piece);

// Points the board and each viewer's knowledge at the charts and the way's state.
void open_link(Truth *truth);

void world_copy(World *copy, const World *world);
void world_free(World *world);

// Lengthens the list with zeroed pieces, which may move it.
void world_grow(World *world, int count);

// The piece that a side knows by that handle, or NULL.
Piece *world_find(const World *world, int side, Handle handle);

// pieces.c: changes to the world. Each brings sight up to date, and tells those who notice.

// Only lists the piece, and takes its card.
Piece *world_add(World *world, Piece piece, json_t *card);

// Takes the card. The piece needs its side, kind, presence and place, and is given any base that it lacks.
// With any `public_handle` it is revealed. Pointers to other pieces are spoilt.
Piece *open_add(Play *play, Piece piece, json_t *card);
void open_rewrite(Play *play, Piece *piece, json_t *card);

// Sets it down, with nothing seen on the way. `facing` may be NONE.
void open_put(Play *play, Piece *piece, Point at, int facing);

void open_pack(Play *play, Piece *piece, Piece *blind);
void open_unpack(Play *play, Piece *piece);
void open_reveal(Play *play, Piece *piece); // to everybody
void open_show(Play *play, Piece *piece, Sides sides);
void open_conceal(Play *play, Piece *piece, bool hidden); // undoes both of those
void open_remove(Play *play, Piece *piece);
void open_toggle_wall(Play *play, int wall);

// move.c. It stops as docs/rules/open-reference.md#moves says, and returns whether it went all the way.
bool open_walk(Play *play, Piece *piece, const Point *path, int count, int facing);

// game.c

// Carries out any of the verbs in verb.h.
void open_carry_out(Play *play, const Order *order);

// Gives the event the side and the seat that gave the order, and returns it.
json_t *open_attribute(const Layout *layout, const Order *order, json_t *event);

// Starts play or the next turn: the clock, the scenario's changes of weather, the luck, and old marks.
void open_next_turn(Play *play);
void open_next_turn_after(Play *play, int minutes); // in place of the scenario's
void open_set_conditions(Play *play, Conditions conditions);
void open_end(Play *play, OpenEnding ending, int winner);
void open_end_if_agreed(Play *play); // by every side that is still in the game

// disclose.c: the only way by which a fact reaches a chart or a player's log.

// Redraws what has changed on each chart, unless disclosure waits. It is called at the end of every step.
void open_disclose(Truth *truth);
void open_redraw_charts(Truth *truth);

// Makes disclosure wait, if it does not yet: the world changes, but no chart does, and events are kept.
void open_withhold(Truth *truth);

// Brings every chart up to date, tells the events that were kept, and ends the wait.
void open_publish(Play *play);

// Ends the wait the other way: the world goes back to what the charts show, and the events are forgotten.
void open_abandon(Truth *truth);

// Each takes an event, for a side or for PUBLIC; or for everybody. It waits if disclosure does.
void open_tell(Play *play, int chart, json_t *event);
void open_announce(Play *play, json_t *event);

// The piece as that chart should have it, with no handle if it should not. With NONE it is the whole truth.
Contact open_contact(const Truth *truth, const World *world, const Piece *piece, int chart);

// Each tells a side what it has just seen, in its own words for the piece. `chart` may be PUBLIC for a move.
void open_tell_found(Play *play, int side, const Piece *piece, Point at);
void open_tell_identified(Play *play, int side, const Piece *piece);
void open_tell_lost(Play *play, int side, const Piece *piece);
void open_tell_move(Play *play, int chart, const Piece *piece, Segment stretch);
void open_tell_wall(Play *play, int side, int wall);

// An event for a chart that has the piece: its name, and then those words. NULL if the chart lacks it.
json_t *open_event_of(const Truth *truth, int chart, const Piece *piece, const char *kind, const char *words);

// sample.c
Truth *open_sample(const Setting *setting, Outlook outlook, Rng *rng);
