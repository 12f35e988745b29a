// Web Push's encryption, tokens and choice of services. Nothing here is ever called.
#include "server/net/web_push.h"
#include "tests/support/check.h"

// The example in section 5 and appendix A of RFC 8291.
#define RFC_P256DH "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"
#define RFC_AUTH "BTBZMqHH6r4Tts7J_aSIgg"
#define RFC_SENDER_PRIVATE "yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw"
#define RFC_SALT "DGv6ra1nlYgDCS1FRnbzlw"
#define RFC_BODY                                                                                             \
    "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6Tlz"       \
    "AC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"

static Refusal read_keys(const char *p256dh, const char *auth, PushKeys *keys) {
    Refusal refusal = {0};
    json_t *json = json_pack("{ss s{ss ss}}", "endpoint", "unused", "keys", "p256dh", p256dh, "auth", auth);
    *keys = web_push_read_subscription(field_root(json, &refusal)).keys;
    json_decref(json);
    return refusal;
}

TEST(the_example_in_rfc_8291_comes_out_byte_for_byte) {
    PushKeys keys;
    PushSeed seed;
    assert_null(read_keys(RFC_P256DH, RFC_AUTH, &keys).code);
    assert_true(base64url_decode(seed.scalar, sizeof seed.scalar, RFC_SENDER_PRIVATE));
    assert_true(base64url_decode(seed.salt, sizeof seed.salt, RFC_SALT));
    PushBody body = push_encrypt(&keys, &seed, "When I grow up, I want to be a watermelon");
    assert_string_equal(base64url_encode(body.bytes, body.size).text, RFC_BODY);

    enum { LONGEST = 3993 }; // section 4
    char text[LONGEST + 2] = {0};
    memset(text, 'a', LONGEST);
    assert_int_equal(push_encrypt(&keys, &seed, text).size, PUSH_RECORD_SIZE);
    text[LONGEST] = 'a';
    assert_int_equal(push_encrypt(&keys, &seed, text).size, 0);
}

TEST(keys_must_be_whole_and_on_the_curve) {
    PushKeys keys;
    assert_null(read_keys(RFC_P256DH "=", RFC_AUTH "==", &keys).code);
    for (const char *const *auth = WORDS("", "BTBZ", RFC_AUTH "AA", RFC_AUTH "=A", "BTBZMqHH6r4Tts7J/aSIgg",
                                         " TBZMqHH6r4Tts7J_aSIgg");
         *auth != NULL; auth++) {
        assert_non_null(strstr(read_keys(RFC_P256DH, *auth, &keys).message, "keys.auth"));
    }
    char off_the_curve[] = RFC_P256DH;
    off_the_curve[10] = 'A';
    assert_non_null(strstr(read_keys(off_the_curve, RFC_AUTH, &keys).message, "keys.p256dh"));
}

static void assert_all(const char *const *endpoints, const UrlPrefixes *others, bool allowed) {
    for (; *endpoints != NULL; endpoints++) {
        if (web_push_allows(*endpoints, others) != allowed) {
            fail_msg("%s", *endpoints);
        }
    }
}

TEST(only_the_browser_makers_services_are_allowed_unless_the_host_adds_one) {
    assert_all(WORDS("https://fcm.googleapis.com/fcm/send/a-1:APA91b_x", "https://fcm.googleapis.com/wp/a",
                     "https://jmt17.google.com/fcm/send/a", "https://web.push.apple.com/QGx-_",
                     "https://updates.push.services.mozilla.com/wpush/v2/gAAAA-_",
                     "https://wns2-by3p.notify.windows.com/w/?token=BQ%2b%2f%3d"),
               &(UrlPrefixes){0}, true);
    assert_all(WORDS("", "https://push.example/a", "http://127.0.0.1/a", "http://web.push.apple.com/a",
                     "http://web.push.apple.com:443/a", "https://web.push.apple.com:8443/a",
                     "https://web.push.apple.com.other.example/a", "https://notpush.apple.com/a",
                     "https://web.push.apple.com@other.example/a", "https://other.example/.push.apple.com",
                     "https://other.example?.push.apple.com", "https://fcm.googleapis.com/v1/projects",
                     "https://fcm.googleapis.com/fcm/send/../../v1"),
               &(UrlPrefixes){0}, false);
    assert_true(web_push_allows("https://push.example/a", &(UrlPrefixes){{"https://push.example/"}, 1}));
}

TEST(a_token_is_used_again_for_its_own_service_until_it_is_old) {
    enum { HOUR = 60 * 60, NOW = 1800000000 };
    const char *contact = "mailto:host@club.example";
    Vapid vapid = {.scalar = {1}};
    VapidAuthorization first = vapid_authorize(&vapid, "https://a.example/1", contact, NOW);
    assert_non_null(strstr(first.text, vapid_public_key(vapid.scalar).text));
    assert_string_not_equal(vapid_authorize(&vapid, "https://b.example/1", contact, NOW).text, first.text);
    assert_string_equal(vapid_authorize(&vapid, "https://a.example/2", contact, NOW + HOUR).text, first.text);
    assert_string_not_equal(vapid_authorize(&vapid, "https://a.example/2", contact, NOW + 3 * HOUR).text,
                            first.text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_in_rfc_8291_comes_out_byte_for_byte),
        cmocka_unit_test(keys_must_be_whole_and_on_the_curve),
        cmocka_unit_test(only_the_browser_makers_services_are_allowed_unless_the_host_adds_one),
        cmocka_unit_test(a_token_is_used_again_for_its_own_service_until_it_is_old),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
