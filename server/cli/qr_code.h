// A QR code as UTF-8 text, with two rows of the code to a line.
#pragma once

#include <stdbool.h>
#include <stdio.h>

// Without `coloured` it is right for light text on a dark ground. Prints nothing if the text is too long.
void qr_code_print(FILE *out, const char *text, bool coloured);
