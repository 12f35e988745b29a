#include "protocol/view_tree.h"

#include "common/json_memory.h"
#include "common/spelling.h"
#include "protocol/wire.h"

#include <obstack.h>
#include <stdalign.h>
#include <stdlib.h>

enum { CHUNK_SIZE = 16000 };

// All of one view's memory, which is freed at once. It lies in the first of its own blocks.
struct Pool {
    struct obstack blocks;
    json_t *held; // a list of what view_put has taken, or NULL
};

static void *new_chunk(long size) {
    return memory_new((size_t)size);
}

// glibc's macro aligns a pointer by adding it to null.
__attribute__((no_sanitize("pointer-overflow"))) static void *allocate(Pool *pool, size_t size) {
    return obstack_alloc(&pool->blocks, (int)size);
}

void *view_allocate(const View *view, size_t size) {
    return allocate(view->pool, size);
}

View *view_new(void) {
    Pool start = {0};
    obstack_specify_allocation(&start.blocks, CHUNK_SIZE, alignof(int64_t), new_chunk, free);
    Pool *pool = allocate(&start, sizeof start);
    *pool = start;
    View *whole = allocate(pool, sizeof *whole);
    *whole = (View){.pool = pool};
    return whole;
}

void view_free(View *whole) {
    Pool pool = *whole->pool;
    json_decref(pool.held);
    obstack_free(&pool.blocks, NULL);
}

// Where the member is linked, or would be.
static View **link_to(const View *parent, const char *key) {
    View **link = (View **)&parent->members;
    while (*link != NULL && (*link)->key != key &&
           ((*link)->key[0] != key[0] || strcmp((*link)->key, key) != 0)) {
        link = &(*link)->next;
    }
    return link;
}

View *view_object(View *parent, const char *key) {
    View **link = link_to(parent, key);
    if (*link == NULL) {
        *link = allocate(parent->pool, sizeof **link);
        **link = (View){.key = key, .pool = parent->pool};
    }
    return *link;
}

View *view_list(View *parent, const char *key) {
    View *list = view_object(parent, key);
    list->is_list = true;
    return list;
}

View *view_find(const View *parent, const char *key) {
    return *link_to(parent, key);
}

void view_remove(View *parent, const char *key) {
    View **link = link_to(parent, key);
    *link = *link ? (*link)->next : NULL;
}

static void add_part(View *parent, Part *part) {
    *(parent->last ? &parent->last->next : &parent->first) = part;
    parent->last = part;
}

void view_part_from(View *parent, Drawing *draw, const void *fixed, const void *record, size_t size) {
    Part *part = allocate(parent->pool, sizeof *part);
    *part = (Part){NULL, draw, fixed, record, size};
    add_part(parent, part);
}

void *view_part(View *parent, Drawing *draw, const void *fixed, size_t size) {
    Part *part = allocate(parent->pool, sizeof *part + size);
    *part = (Part){NULL, draw, fixed, part + 1, size};
    add_part(parent, part);
    return memset(part + 1, 0, size);
}

static void draw_word(json_t *object, const void *key, const void *record) {
    wire_set_text(object, key, *(const char *const *)record);
}

void view_word(View *object, const char *key, const char *word) {
    *VIEW_PART(object, draw_word, key, const char *) = word;
}

static void draw_int(json_t *object, const void *key, const void *record) {
    wire_set_int(object, key, *(const int *)record);
}

void view_int(View *object, const char *key, int value) {
    *VIEW_PART(object, draw_int, key, int) = value;
}

void view_flag(View *object, const char *key, bool flag) {
    view_share(object, key, flag ? json_true() : NULL);
}

static void draw_shared(json_t *object, const void *key, const void *record) {
    json_object_set_nocheck(object, key, *(json_t *const *)record);
}

void view_share(View *object, const char *key, const json_t *value) {
    if (value != NULL) {
        *VIEW_PART(object, draw_shared, key, const json_t *) = value;
    }
}

void view_put(View *object, const char *key, json_t *value) {
    Pool *pool = object->pool;
    pool->held = pool->held ? pool->held : json_array();
    json_array_append_new(pool->held, value);
    view_share(object, key, value);
}

json_t *view_draw_some(const View *view, const char *const *keys) {
    json_t *json = view->is_list ? json_array() : json_object();
    for (const Part *part = view->first; part != NULL; part = part->next) {
        part->draw(json, part->fixed, part->record);
    }
    for (const View *member = view->members; member != NULL; member = member->next) {
        if (keys == NULL || spelling_index(member->key, keys) >= 0) {
            json_object_set_new_nocheck(json, member->key, view_draw(member));
        }
    }
    return json;
}

json_t *view_draw(const View *view) {
    return view != NULL ? view_draw_some(view, NULL) : NULL;
}

char *view_text(const View *object, const char *key) {
    json_scratch_open();
    json_t *drawn = json_object();
    const char *found = NULL;
    for (const Part *part = object->first; part != NULL && found == NULL; part = part->next) {
        part->draw(drawn, part->fixed, part->record);
        found = json_string_value(json_object_get(drawn, key));
    }
    char *text = found ? text_copy(found) : NULL;
    json_decref(drawn);
    json_scratch_close();
    return text;
}
