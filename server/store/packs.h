// A finished game's steps and frames are moved out of their tables into packs, each a compressed run of
// revisions. Steps that come later, such as chat, are appended as ever, and then packed in their turn.
//
// To be read, a packed game is unpacked into the same two tables of a database in memory, so that one query
// serves for every game. That copy is kept until another game is wanted.
#pragma once

#include "server/store/store.h"

// Whether a finished game may have steps that are not packed.
bool store_has_packing(const Store *store);

// Makes one pack at most, so that it never takes long. It is a write like any other. A game that it fails on
// is passed over, and loses nothing.
void store_pack_next(Store *store);

bool store_has_unpacked(const Store *store);
void store_drop_unpacked(Store *store);
