#include "clients/lib/link.h"
#include "common/text.h"
#include "tests/support/check.h"

#include <string.h>

TEST(a_server_is_read_with_its_scheme_and_port) {
    static const struct {
        const char *text;
        const char *host;
        const char *authority;
        int port;
        bool secure;
    } SERVERS[] = {
        {"http://127.0.0.1:8080", "127.0.0.1", "127.0.0.1:8080", 8080, false},
        {"HTTPS://club.example/", "club.example", "club.example", 443, true},
        {"ws://club.example", "club.example", "club.example", 80, false},
        {"wss://[::1]:65535/", "::1", "[::1]:65535", 65535, true},
        {"localhost:8080", "localhost", "localhost:8080", 8080, false},
    };
    for (int i = 0; i < COUNT_OF(SERVERS); i++) {
        Link link;
        assert_true(link_read_server(&link, SERVERS[i].text, &(Refusal){0}));
        assert_string_equal(link.host, SERVERS[i].host);
        assert_string_equal(link.authority, SERVERS[i].authority);
        assert_int_equal(link.port, SERVERS[i].port);
        assert_int_equal(link.secure, SERVERS[i].secure);
    }
}

TEST(a_faulty_server_is_refused) {
    const char *const faulty[] = {
        "",
        "http://",
        "ftp://host",
        "http://host:",
        "http://host:0",
        "http://host:65536",
        "host:100000",
        "http://a b",
        "http://a\r\nX: y",
        "http://[::1",
        "http://me@host",
        "http://host/g/id",
    };
    for (int i = 0; i < COUNT_OF(faulty); i++) {
        Link link;
        Refusal refusal = {0};
        assert_false(link_read_server(&link, faulty[i], &refusal));
        assert_string_equal(refusal.code, "bad_link");
    }
}

TEST(an_invitation_and_a_seat_link_are_told_apart) {
    Link link;
    assert_true(link_read_seat(&link, "http://host:81/g/aB-3#invite=x_Y9", &(Refusal){0}));
    assert_string_equal(link.game, "aB-3");
    assert_string_equal(link.invite, "x_Y9");
    assert_string_equal(link.token, "");
    assert_true(link_read_seat(&link, "https://host/g/7/#seat=abc", &(Refusal){0}));
    assert_true(link_read_seat(&link, "https://host/g/7#seat=abc", &(Refusal){0}));
    assert_string_equal(link.invite, "");
    assert_string_equal(link.token, "abc");
}

TEST(a_faulty_link_is_refused_without_being_quoted) {
    Phrase endless = phrase("http://host/g/id#seat=hush%0200d", 0);
    const char *const faulty[] = {
        "http://host/g/id",
        "http://host/g/id#seat=",
        "http://host/g/#seat=hush",
        "http://host/#seat=hush",
        "http://host/g/id#hush",
        "http://host/g/id#seat=hush x",
        "http://host/g/a/b#seat=hush",
        endless.text,
    };
    for (int i = 0; i < COUNT_OF(faulty); i++) {
        Link link;
        Refusal refusal = {0};
        assert_false(link_read_seat(&link, faulty[i], &refusal));
        assert_null(strstr(refusal.message, "hush"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_server_is_read_with_its_scheme_and_port),
        cmocka_unit_test(a_faulty_server_is_refused),
        cmocka_unit_test(an_invitation_and_a_seat_link_are_told_apart),
        cmocka_unit_test(a_faulty_link_is_refused_without_being_quoted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
