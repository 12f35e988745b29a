// A move as those who might fire on it see it (6.1): the points of its path, a pace apart, where it can be
// shot.
#pragma once

#include "server/rules/tupara/known/shot.h"

typedef struct {
    Post *paces; // the mover at each, in order
    int count;
    Segment path;
} Course;

// A stand's best shot along a course.
typedef struct {
    int pace; // NONE if it has none
    Shot shot;
} Opening;

// The course of `mover` over the passage, as far as `reach`. `knower` is as for post_of.
Course course_open(const Board *board, const Army *knower, const Base *mover, const Passage *passage,
                   int reach);
void course_close(Course *course);

// The earliest of the shots most likely to stop the mover, without any ambush die.
Opening course_best_opening(const Course *course, Firer *firer);

// Whether it has a shot at any pace.
bool course_is_seen_by(const Course *course, Firer *firer);

// Whether that revealed stand is, for all anybody can see, free to react.
bool sighting_may_react(const Table *rules, const Sighting *sighting);

// 6.5: whether the firer is placed to ambush the mover at that pace.
bool ambush_is_laid(const Board *board, const Course *course, const Post *firer, int pace);

// The same, for a stand that gets the extra die by it.
bool ambush_earns_die(const Board *board, const Course *course, const Stand *stand, const Post *firer,
                      int pace);
