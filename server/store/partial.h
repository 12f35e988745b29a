// A file that is still being written, beside the one that it will replace. It holds every secret, so it is
// private, and it does not outlast the command. There is one at a time.
#pragma once

// Makes it, empty, and clears away any that a crash left for the same target. Returns its absolute path, or
// NULL with errno.
const char *partial_create(const char *target);

// Deletes it, unless it has been renamed. A signal that ends the program does so too.
void partial_discard(void);
