#include "server/net/push_encryption.h"

#include <endian.h>
#include <openssl/core_names.h>
#include <openssl/kdf.h>

enum { MATERIAL_SIZE = 32, KEY_SIZE = 16, NONCE_SIZE = 12, TAG_SIZE = 16, LAST_RECORD = 2 };

typedef struct {
    const void *bytes;
    size_t size;
} Bytes;

// Of a string, this counts the zero at its end, as the RFC's labels do.
#define BYTES(object) ((Bytes){&(object), sizeof(object)})

// These two lie in memory as the RFC lays them out.
typedef struct {
    char label[sizeof "WebPush: info"];
    P256Point browser;
    P256Point sender;
} KeyInfo;

typedef struct {
    uint8_t salt[PUSH_SALT_SIZE];
    uint8_t record_size[sizeof(uint32_t)];
    uint8_t point_size;
    P256Point sender;
} Header;

typedef struct {
    uint8_t key[KEY_SIZE];
    uint8_t nonce[NONCE_SIZE];
} ContentKey;

static bool hkdf(Bytes salt, Bytes secret, Bytes info, uint8_t *out, size_t size) {
    OSSL_PARAM parameters[] = {
        OSSL_PARAM_construct_utf8_string(OSSL_KDF_PARAM_DIGEST, "SHA256", 0),
        OSSL_PARAM_construct_octet_string(OSSL_KDF_PARAM_SALT, (void *)salt.bytes, salt.size),
        OSSL_PARAM_construct_octet_string(OSSL_KDF_PARAM_KEY, (void *)secret.bytes, secret.size),
        OSSL_PARAM_construct_octet_string(OSSL_KDF_PARAM_INFO, (void *)info.bytes, info.size),
        OSSL_PARAM_construct_end(),
    };
    EVP_KDF *kdf = EVP_KDF_fetch(NULL, "HKDF", NULL);
    EVP_KDF_CTX *context = EVP_KDF_CTX_new(kdf);
    bool derived = EVP_KDF_derive(context, out, size, parameters) > 0;
    EVP_KDF_CTX_free(context);
    EVP_KDF_free(kdf);
    return derived;
}

static bool derive_key(const PushKeys *browser, EVP_PKEY *sender, const Header *header, ContentKey *content) {
    EVP_PKEY *peer = p256_public_key(&browser->p256dh);
    uint8_t shared[P256_SCALAR_SIZE];
    bool agreed = p256_agree(sender, peer, shared);
    EVP_PKEY_free(peer);
    KeyInfo info = {"WebPush: info", browser->p256dh, header->sender};
    uint8_t material[MATERIAL_SIZE];
    return agreed && hkdf(BYTES(browser->auth), BYTES(shared), BYTES(info), material, MATERIAL_SIZE) &&
           hkdf(BYTES(header->salt), BYTES(material), BYTES("Content-Encoding: aes128gcm"), content->key,
                KEY_SIZE) &&
           hkdf(BYTES(header->salt), BYTES(material), BYTES("Content-Encoding: nonce"), content->nonce,
                NONCE_SIZE);
}

// Enciphers the record in place, and puts its tag after it.
static bool seal(const ContentKey *content, uint8_t *record, size_t size) {
    EVP_CIPHER_CTX *cipher = EVP_CIPHER_CTX_new();
    int written = 0;
    bool sealed = cipher != NULL &&
                  EVP_EncryptInit_ex(cipher, EVP_aes_128_gcm(), NULL, content->key, content->nonce) > 0 &&
                  EVP_EncryptUpdate(cipher, record, &written, record, (int)size) > 0 &&
                  EVP_EncryptFinal_ex(cipher, record + size, &written) > 0 &&
                  EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_AEAD_GET_TAG, TAG_SIZE, record + size) > 0;
    EVP_CIPHER_CTX_free(cipher);
    return sealed;
}

PushBody push_encrypt(const PushKeys *browser, const PushSeed *seed, const char *text) {
    PushBody body = {0};
    size_t length = strlen(text);
    size_t size = sizeof(Header) + length + 1 + TAG_SIZE;
    if (size > sizeof body.bytes) {
        return body;
    }
    EVP_PKEY *sender = p256_key_pair(seed->scalar);
    Header header = {.point_size = P256_POINT_SIZE, .sender = p256_point(sender)};
    memcpy(header.salt, seed->salt, PUSH_SALT_SIZE);
    memcpy(header.record_size, &(uint32_t){htobe32(PUSH_RECORD_SIZE)}, sizeof header.record_size);
    uint8_t *record = mempcpy(body.bytes, &header, sizeof header);
    *(uint8_t *)mempcpy(record, text, length) = LAST_RECORD;
    ContentKey content;
    if (derive_key(browser, sender, &header, &content) && seal(&content, record, length + 1)) {
        body.size = size;
    }
    EVP_PKEY_free(sender);
    return body;
}
