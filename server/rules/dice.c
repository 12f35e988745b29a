#include "server/rules/dice.h"

int dice_roll_sided(Dice *dice, Stream stream, int sides) {
    return 1 + dice->draw(dice, DRAW_DIE, stream, sides);
}

int dice_roll(Dice *dice, Stream stream) {
    return dice_roll_sided(dice, stream, DIE_FACES);
}

void dice_roll_many(Dice *dice, Stream stream, int *faces, int count) {
    for (int i = 0; i < count; i++) {
        faces[i] = dice_roll(dice, stream);
    }
}

int dice_pick(Dice *dice, Stream stream, int count) {
    return dice->draw(dice, DRAW_PICK, stream, count);
}

int dice_between(Dice *dice, Stream stream, int low, int high) {
    return low + dice_pick(dice, stream, high - low + 1);
}

void dice_shuffle(Dice *dice, Stream stream, int *items, int count) {
    for (int last = count - 1; last > 0; last--) {
        int picked = dice_pick(dice, stream, last + 1);
        int item = items[picked];
        items[picked] = items[last];
        items[last] = item;
    }
}

int dice_count(const int *faces, int count, int low, int high) {
    int found = 0;
    for (int i = 0; i < count; i++) {
        found += faces[i] >= low && faces[i] <= high;
    }
    return found;
}

double dice_chance(int count, int hits, double each) {
    if (hits < 0 || hits > count) {
        return 0;
    }
    double chance = 1;
    for (int i = 0; i < count; i++) {
        chance *= i < hits ? each * (count - i) / (i + 1) : 1 - each;
    }
    return chance;
}
