#include "server/rooms/mail_token.h"

#include "server/rooms/secret.h"

enum { ID_LENGTH = 2 * sizeof(int64_t) };

// Its message is longer than any seat's token's (secret.c).
Phrase mail_token(const Digest *server_key, MailPurpose purpose, int64_t channel) {
    Phrase id = member_id(channel);
    Phrase message =
        phrase("A link in a mail, for purpose %d, to the address of channel %s", purpose, id.text);
    Secret proof;
    text_to_hex(proof.text, digest_keyed(server_key, message.text, strlen(message.text)).bytes, SECRET_BYTES);
    return phrase("%s%s", id.text, proof.text);
}

int64_t mail_token_channel(const Digest *server_key, MailPurpose purpose, const char *token) {
    int64_t channel = member_id_read(phrase("%.*s", ID_LENGTH, token).text);
    Digest shown = secret_hash(token);
    Digest wanted = secret_hash(mail_token(server_key, purpose, channel).text);
    return secret_hashes_equal(&shown, &wanted) ? channel : 0;
}
