#include "server/referee/digest.h"

#include "common/base.h"

#include <err.h>
#include <openssl/core_names.h>
#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <pthread.h>
#include <stdlib.h>

typedef struct {
    EVP_MD_CTX *plain;
    EVP_MAC_CTX *keyed;
    Digest key; // that `keyed` has
} Hashers;

static pthread_key_t hashers_key;

static void require(bool worked) {
    if (!worked) {
        errx(EXIT_FAILURE, "OpenSSL has failed, so no die can be rolled and no secret checked.");
    }
}

static void free_hashers(void *context) {
    Hashers *hashers = context;
    EVP_MD_CTX_free(hashers->plain);
    EVP_MAC_CTX_free(hashers->keyed);
    free(hashers);
}

// OpenSSL must not tidy up at exit, as the thread pool ends later and its threads then free their hashers.
__attribute__((constructor)) static void begin(void) {
    require(OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, NULL) == 1);
    require(pthread_key_create(&hashers_key, free_hashers) == 0);
}

static Hashers *make_hashers(void) {
    EVP_MAC *hmac = EVP_MAC_fetch(NULL, OSSL_MAC_NAME_HMAC, NULL);
    Hashers *hashers = memory_zeroed(1, sizeof *hashers);
    hashers->plain = EVP_MD_CTX_new();
    hashers->keyed = hmac ? EVP_MAC_CTX_new(hmac) : NULL;
    EVP_MAC_free(hmac);
    char name[] = OSSL_DIGEST_NAME_SHA2_256;
    OSSL_PARAM settings[] = {OSSL_PARAM_utf8_string(OSSL_MAC_PARAM_DIGEST, name, sizeof name - 1),
                             OSSL_PARAM_END};
    require(hashers->plain != NULL && EVP_DigestInit_ex2(hashers->plain, EVP_sha256(), NULL) == 1);
    require(hashers->keyed != NULL &&
            EVP_MAC_init(hashers->keyed, hashers->key.bytes, DIGEST_SIZE, settings) == 1);
    return hashers;
}

static Hashers *own_hashers(void) {
    Hashers *hashers = pthread_getspecific(hashers_key);
    if (hashers == NULL) {
        hashers = make_hashers();
        require(pthread_setspecific(hashers_key, hashers) == 0);
    }
    return hashers;
}

Digest digest_of(const void *bytes, size_t size) {
    EVP_MD_CTX *plain = own_hashers()->plain;
    Digest digest = {{0}};
    require(EVP_DigestInit_ex2(plain, NULL, NULL) == 1 && EVP_DigestUpdate(plain, bytes, size) == 1 &&
            EVP_DigestFinal_ex(plain, digest.bytes, NULL) == 1);
    return digest;
}

Digest digest_keyed(const Digest *key, const void *bytes, size_t size) {
    Hashers *hashers = own_hashers();
    bool same_key = CRYPTO_memcmp(key, &hashers->key, sizeof *key) == 0;
    hashers->key = *key;
    Digest digest = {{0}};
    require(EVP_MAC_init(hashers->keyed, same_key ? NULL : key->bytes, same_key ? 0 : DIGEST_SIZE, NULL) ==
                1 &&
            EVP_MAC_update(hashers->keyed, bytes, size) == 1 &&
            EVP_MAC_final(hashers->keyed, digest.bytes, NULL, DIGEST_SIZE) == 1);
    return digest;
}

void digest_cipher(const Digest *key, uint8_t block[CIPHER_BLOCK_SIZE], bool enciphers) {
    EVP_CIPHER_CTX *cipher = EVP_CIPHER_CTX_new();
    int size = 0;
    require(cipher != NULL &&
            EVP_CipherInit_ex2(cipher, EVP_aes_256_ecb(), key->bytes, NULL, enciphers, NULL) == 1 &&
            EVP_CIPHER_CTX_set_padding(cipher, 0) == 1 &&
            EVP_CipherUpdate(cipher, block, &size, block, CIPHER_BLOCK_SIZE) == 1 &&
            size == CIPHER_BLOCK_SIZE);
    EVP_CIPHER_CTX_free(cipher);
}
