// Quotation marks as people type them, which CSV would take for the ends of a cell.
#pragma once

// The text as valid CSV, in which a ditto mark and a name such as "A" Company are cells like any other. If a
// quotation mark cannot be made sense of, the text ends at it, inside an open cell. The caller frees it.
char *quoting_escape(const char *text, char separator);
