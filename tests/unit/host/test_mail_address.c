// Which e-mail addresses and mail servers are taken. Nothing here is ever called.
#include "common/field.h"
#include "server/net/mail_address.h"
#include "server/net/smtp.h"
#include "tests/support/check.h"

static void assert_all(bool (*accepts)(const char *), const char *const *texts, bool wanted) {
    for (; *texts != NULL; texts++) {
        if (accepts(*texts) != wanted) {
            fail_msg("%s", *texts);
        }
    }
}

TEST(an_ordinary_address_is_plain) {
    assert_all(mail_address_is_plain,
               WORDS("a@b.example", "Ana.O'Neil+kohu@mail.club-1.example", "tamati@xn--mori-qsa.example"),
               true);
}

TEST(one_that_a_header_or_a_relay_could_read_otherwise_is_not) {
    assert_all(mail_address_is_plain,
               WORDS("", "@", "a", "a@", "@b.example", "a@localhost", "a@127.0.0.1", "a@[::1]",
                     "a@b.example.", "a..b@c.example", "a@b@c.example", "a@b.example,c@d.example",
                     "Ana <a@b.example>", "\"a b\"@c.example", "a%b.example@c.example", "a!b@c.example",
                     "-a@b.example", "a@b.example\r\nBcc: c@d.example", "a@b.example ", "tāmati@b.example",
                     "=?utf-8?q?a?=@b.example", phrase("%065d@b.example", 0).text,
                     phrase("a@%0245d.example", 0).text),
               false);
}

TEST(spellings_of_one_inbox_share_its_limits) {
    assert_string_equal(mail_address_inbox("A.n.a+one.two@Club.Example").text, "ana@club.example");
}

TEST(a_mail_server_is_named_with_no_password) {
    assert_all(smtp_is_url, WORDS("smtps://mail.example", "smtp://mail.example:587/", "smtp://[::1]:25"),
               true);
    assert_all(smtp_is_url,
               WORDS("", "mail.example", "smtp://", "https://mail.example", "smtps://me:secret@mail.example",
                     "smtp://mail.example/path"),
               false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ordinary_address_is_plain),
        cmocka_unit_test(one_that_a_header_or_a_relay_could_read_otherwise_is_not),
        cmocka_unit_test(spellings_of_one_inbox_share_its_limits),
        cmocka_unit_test(a_mail_server_is_named_with_no_password),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
