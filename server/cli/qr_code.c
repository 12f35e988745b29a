#include "server/cli/qr_code.h"

#include <qrencode.h>

enum { MARGIN = 4 }; // the light border that the standard asks for

static const char WHITE_ON_BLACK[] = "\033[97;40m";
static const char USUAL_COLOURS[] = "\033[0m";

static bool is_light(const QRcode *code, int x, int y) {
    bool inside = x >= 0 && y >= 0 && x < code->width && y < code->width;
    return !inside || (code->data[y * code->width + x] & 1) == 0;
}

void qr_code_print(FILE *out, const char *text, bool coloured) {
    static const char *const BLOCKS[2][2] = {{" ", "▄"}, {"▀", "█"}};
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L);
    for (int y = -MARGIN; code != NULL && y < code->width + MARGIN; y += 2) {
        fputs(coloured ? WHITE_ON_BLACK : "", out);
        for (int x = -MARGIN; x < code->width + MARGIN; x++) {
            fputs(BLOCKS[is_light(code, x, y)][is_light(code, x, y + 1)], out);
        }
        fprintf(out, "%s\n", coloured ? USUAL_COLOURS : "");
    }
    QRcode_free(code);
}
