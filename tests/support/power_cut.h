// Simulates a loss of power, as SQLite's own tests do: of what was written since a file's last sync, the disk
// may have any sectors and lack the rest. Changes to a folder's list of files are taken to be kept.
#pragma once

#include "common/rng.h"

// From now on SQLite notes, beside each file, how to undo its writes since the last sync. Those notes outlast
// the process. `before`, if given, is called before every write, truncation and sync.
void power_cut_prepare(void (*before)(void));

// Undoes that share of the unsynced sectors in a data folder that no program has open. Returns how many.
int power_cut(const char *folder, int percent_lost, Rng *rng);
