#include "server/net/p256.h"

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/param_build.h>

enum { DER_SIGNATURE_MAX = 72 };

// `scalar` may be NULL. OpenSSL checks that the point is on the curve.
static EVP_PKEY *import(const P256Point *point, const BIGNUM *scalar) {
    OSSL_PARAM_BLD *builder = OSSL_PARAM_BLD_new();
    bool built =
        builder != NULL && OSSL_PARAM_BLD_push_utf8_string(builder, OSSL_PKEY_PARAM_GROUP_NAME, "P-256", 0) &&
        OSSL_PARAM_BLD_push_octet_string(builder, OSSL_PKEY_PARAM_PUB_KEY, point->bytes, P256_POINT_SIZE) &&
        (scalar == NULL || OSSL_PARAM_BLD_push_BN(builder, OSSL_PKEY_PARAM_PRIV_KEY, scalar));
    OSSL_PARAM *parameters = built ? OSSL_PARAM_BLD_to_param(builder) : NULL;
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_name(NULL, "EC", NULL);
    EVP_PKEY *key = NULL;
    if (parameters != NULL && EVP_PKEY_fromdata_init(context) > 0) {
        EVP_PKEY_fromdata(context, &key, scalar != NULL ? EVP_PKEY_KEYPAIR : EVP_PKEY_PUBLIC_KEY, parameters);
    }
    EVP_PKEY_CTX_free(context);
    OSSL_PARAM_free(parameters);
    OSSL_PARAM_BLD_free(builder);
    return key;
}

// A reason left in this thread's queue would be taken for a failure of the next TLS connection that it
// serves.
EVP_PKEY *p256_public_key(const P256Point *point) {
    EVP_PKEY *key = point->bytes[0] == POINT_CONVERSION_UNCOMPRESSED ? import(point, NULL) : NULL;
    ERR_clear_error();
    return key;
}

EVP_PKEY *p256_key_pair(const uint8_t scalar[P256_SCALAR_SIZE]) {
    EC_GROUP *curve = EC_GROUP_new_by_curve_name(NID_X9_62_prime256v1);
    EC_POINT *product = EC_POINT_new(curve);
    BN_CTX *scratch = BN_CTX_new();
    BIGNUM *number = BN_bin2bn(scalar, P256_SCALAR_SIZE, NULL);
    P256Point point;
    bool made = product != NULL && scratch != NULL && number != NULL &&
                BN_nnmod(number, number, EC_GROUP_get0_order(curve), scratch) &&
                EC_POINT_mul(curve, product, number, NULL, NULL, scratch) &&
                EC_POINT_point2oct(curve, product, POINT_CONVERSION_UNCOMPRESSED, point.bytes,
                                   P256_POINT_SIZE, scratch) == P256_POINT_SIZE;
    EVP_PKEY *key = made ? import(&point, number) : NULL;
    BN_clear_free(number);
    BN_CTX_free(scratch);
    EC_POINT_free(product);
    EC_GROUP_free(curve);
    return key;
}

P256Point p256_point(const EVP_PKEY *key) {
    P256Point point = {0};
    EVP_PKEY_get_octet_string_param(key, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, point.bytes, P256_POINT_SIZE,
                                    NULL);
    return point;
}

bool p256_agree(EVP_PKEY *own, EVP_PKEY *peer, uint8_t secret[P256_SCALAR_SIZE]) {
    EVP_PKEY_CTX *context = own != NULL && peer != NULL ? EVP_PKEY_CTX_new(own, NULL) : NULL;
    bool agreed = EVP_PKEY_derive_init(context) > 0 && EVP_PKEY_derive_set_peer(context, peer) > 0 &&
                  EVP_PKEY_derive(context, secret, &(size_t){P256_SCALAR_SIZE}) > 0;
    EVP_PKEY_CTX_free(context);
    return agreed;
}

bool p256_sign(EVP_PKEY *key, const char *text, uint8_t signature[2 * P256_SCALAR_SIZE]) {
    uint8_t der[DER_SIGNATURE_MAX];
    size_t size = sizeof der;
    EVP_MD_CTX *context = EVP_MD_CTX_new();
    bool made = context != NULL && EVP_DigestSignInit(context, NULL, EVP_sha256(), NULL, key) > 0 &&
                EVP_DigestSign(context, der, &size, (const uint8_t *)text, strlen(text)) > 0;
    ECDSA_SIG *pair = made ? d2i_ECDSA_SIG(NULL, &(const uint8_t *){der}, (long)size) : NULL;
    made = pair != NULL && BN_bn2binpad(ECDSA_SIG_get0_r(pair), signature, P256_SCALAR_SIZE) > 0 &&
           BN_bn2binpad(ECDSA_SIG_get0_s(pair), signature + P256_SCALAR_SIZE, P256_SCALAR_SIZE) > 0;
    ECDSA_SIG_free(pair);
    EVP_MD_CTX_free(context);
    return made;
}
