#include "server/store/row_dump.h"

#include <endian.h>
#include <string.h>

enum { HEAD_SIZE = 1 + sizeof(int32_t) };

static void put_value(sqlite3_stmt *row, int column, FILE *out) {
    int type = sqlite3_column_type(row, column);
    const void *bytes = type == SQLITE_INTEGER ? NULL : sqlite3_column_blob(row, column);
    int number = type == SQLITE_INTEGER ? sqlite3_column_int(row, column) : sqlite3_column_bytes(row, column);
    fputc(type, out);
    fwrite(&(uint32_t){htole32((uint32_t)number)}, sizeof(uint32_t), 1, out);
    if (bytes != NULL) {
        fwrite(bytes, 1, (size_t)number, out);
    }
}

Blob row_dump(Store *store, sqlite3_stmt *rows, int *count) {
    Blob dump = {0};
    FILE *out = open_memstream(&dump.bytes, &dump.size);
    for (*count = 0; sql_row(store, rows); ++*count) {
        if (!sqlite3_column_int(rows, 0)) {
            sql_find_damage(store, "some of its moves or frames have changed on the disk");
        }
        for (int column = 1; column < sqlite3_column_count(rows); column++) {
            put_value(rows, column, out);
        }
    }
    if (ferror(out) | fclose(out)) {
        sql_fail(store, "out of memory");
    }
    return dump;
}

// Moves `rest` past the value. False if it is cut short.
static bool bind_value(sqlite3_stmt *insert, int parameter, Blob *rest) {
    if (rest->size < HEAD_SIZE) {
        return false;
    }
    uint32_t number = 0;
    memcpy(&number, rest->bytes + 1, sizeof number);
    number = le32toh(number);
    char type = rest->bytes[0];
    size_t size = type == SQLITE_INTEGER ? 0 : number;
    if (size > rest->size - HEAD_SIZE) {
        return false;
    }
    char *bytes = rest->bytes + HEAD_SIZE;
    *rest = (Blob){bytes + size, rest->size - HEAD_SIZE - size};
    switch (type) {
    case SQLITE_INTEGER:
        return sqlite3_bind_int(insert, parameter, (int32_t)number) == SQLITE_OK;
    case SQLITE_TEXT:
        return sqlite3_bind_text(insert, parameter, bytes, (int)size, SQLITE_STATIC) == SQLITE_OK;
    case SQLITE_BLOB:
        return sqlite3_bind_blob(insert, parameter, bytes, (int)size, SQLITE_STATIC) == SQLITE_OK;
    default:
        return sqlite3_bind_null(insert, parameter) == SQLITE_OK;
    }
}

void row_dump_insert(Store *store, sqlite3_stmt *insert, Blob dump) {
    while (dump.size > 0 && !sql_failed(store)) {
        for (int parameter = 2; parameter <= sqlite3_bind_parameter_count(insert); parameter++) {
            if (!bind_value(insert, parameter, &dump)) {
                sql_find_damage(store, "some of its moves or frames are cut short");
            }
        }
        sql_row(store, insert);
    }
}
