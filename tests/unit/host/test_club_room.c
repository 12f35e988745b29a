// The address and the QR code that a server shows to people on its network.
#include "server/cli/qr_code.h"
#include "server/net/interfaces.h"
#include "server/net/net.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

enum { PORT = 8080, SCALE = 4, SIDE = 80 * SCALE };

static struct sockaddr_storage socket_at(const char *host, int port) {
    struct sockaddr_storage address = {0};
    assert_int_equal(strchr(host, ':') ? uv_ip6_addr(host, port, (struct sockaddr_in6 *)&address)
                                       : uv_ip4_addr(host, port, (struct sockaddr_in *)&address),
                     0);
    return address;
}

static int rank(const char *name, const char *host, const char *listening) {
    uv_interface_address_t interface = {.name = (char *)name, .is_internal = text_equal(name, "lo")};
    struct sockaddr_storage address = socket_at(host, 0);
    memcpy(&interface.address, &address, sizeof interface.address);
    struct sockaddr_storage bound = socket_at(listening, PORT);
    int found = interface_rank(&interface, &bound, &address);
    assert_string_equal(net_address_text(&address).text,
                        phrase(strchr(host, ':') ? "[%s]:8080" : "%s:8080", host).text);
    return found;
}

static void wireless_is_preferred_and_a_container_or_vpn_comes_last(void **state) {
    (void)state;
    const int falling[] = {
        rank("wlp3s0", "192.168.1.20", "0.0.0.0"), rank("wlp3s0", "2001:db8::20", "::"),
        rank("enp0s1", "10.0.0.5", "0.0.0.0"),     rank("br0", "192.168.2.1", "0.0.0.0"),
        rank("docker0", "172.17.0.1", "0.0.0.0"),  0,
    };
    for (int i = 1; i < COUNT_OF(falling); i++) {
        assert_true(falling[i - 1] > falling[i]);
    }
    int last = rank("docker0", "172.17.0.1", "0.0.0.0");
    assert_int_equal(rank("tailscale0", "100.64.0.1", "0.0.0.0"), last);
    assert_int_equal(rank("wlan0", "169.254.3.4", "0.0.0.0"), last);
}

static void an_address_that_no_other_browser_can_open_is_not_offered(void **state) {
    (void)state;
    assert_int_equal(rank("lo", "127.0.0.1", "0.0.0.0"), 0);
    assert_int_equal(rank("wlan0", "fe80::1", "::"), 0);
    assert_int_equal(rank("wlan0", "192.168.1.20", "127.0.0.1"), 0);
    assert_int_equal(rank("wlan0", "192.168.1.20", "::"), 0);
    assert_int_equal(rank("wlan0", "192.168.1.20", "10.0.0.5"), 0);
    assert_true(rank("eth0", "10.0.0.5", "10.0.0.5") > 0);
}

// As a terminal with light text would show it, with each module SCALE pixels wide.
static void draw(const char *text, unsigned char pixels[SIDE][SIDE]) {
    for (int x = 0, y = 0; *text != '\0'; text += *text == ' ' || *text == '\n' ? 1 : strlen("█")) {
        bool full = strncmp(text, "█", strlen("█")) == 0;
        const bool lit[] = {full || strncmp(text, "▀", strlen("▀")) == 0,
                            full || strncmp(text, "▄", strlen("▄")) == 0};
        for (int row = 0; row < 2 * SCALE; row++) {
            memset(&pixels[y + row][x], lit[row / SCALE] ? UINT8_MAX : 0, SCALE);
        }
        y += *text == '\n' ? 2 * SCALE : 0;
        x = *text == '\n' ? 0 : x + SCALE;
    }
}

static Phrase scan(const char *text) {
    unsigned char pixels[SIDE][SIDE] = {0};
    draw(text, pixels);
    char path[] = "/tmp/kohu-qr-XXXXXX";
    FILE *image = fdopen(mkstemp(path), "w");
    fprintf(image, "P5 %d %d %d\n", SIDE, SIDE, UINT8_MAX);
    fwrite(pixels, 1, sizeof pixels, image);
    fclose(image);
    // NOLINTNEXTLINE(cert-env33-c)
    FILE *zbar = popen(phrase("zbarimg --quiet --nodbus --raw --oneshot %s", path).text, "r");
    Phrase read = {""};
    assert_non_null(fgets(read.text, sizeof read.text, zbar));
    pclose(zbar);
    remove(path);
    return read;
}

static void zbar_reads_the_code(void **state) {
    (void)state;
    static const char *const SITES[] = {"http://192.168.1.20:8080/",
                                        "https://[2001:db8:1111:2222:3333:4444:5555:6666]:8443/"};
    for (int i = 0; i < COUNT_OF(SITES); i++) {
        char *text = NULL;
        size_t size = 0;
        FILE *out = open_memstream(&text, &size);
        qr_code_print(out, SITES[i], false);
        fclose(out);
        assert_string_equal(scan(text).text, SITES[i]);
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wireless_is_preferred_and_a_container_or_vpn_comes_last),
        cmocka_unit_test(an_address_that_no_other_browser_can_open_is_not_offered),
        cmocka_unit_test(zbar_reads_the_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
