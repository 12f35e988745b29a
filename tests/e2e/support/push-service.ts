// A browser's side of Web Push, for a MockWebhook that stands in for its push service. It shares no code with Kohu:
// http_ece decrypts, and Node verifies the token.
import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { expect } from "@playwright/test";
import ece from "http_ece";

const DAY = 24 * 60 * 60;
const decoded = (part) => JSON.parse(Buffer.from(part, "base64url").toString());

/** Checks an Authorization header as RFC 8292 has a service do. */
function verifyVapid(authorization, pushKey, audience) {
  const [, header, claims, signature, key] = authorization.match(/^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), k=([\w-]+)$/);
  expect(key).toBe(pushKey);
  const point = Buffer.from(key, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const signer = {
    key: createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } }),
    dsaEncoding: "ieee-p1363" as const,
  };
  expect(verify("sha256", Buffer.from(`${header}.${claims}`), signer, Buffer.from(signature, "base64url"))).toBe(true);
  expect(decoded(header)).toEqual({ typ: "JWT", alg: "ES256" });
  const { aud, exp, sub } = decoded(claims);
  expect(aud).toBe(audience);
  expect(exp - Date.now() / 1000).toBeGreaterThan(0);
  expect(exp - Date.now() / 1000).toBeLessThan(DAY);
  expect(sub).toMatch(/^(mailto:|https:)/);
}

export class Subscriber {
  pair = createECDH("prime256v1");
  path = `/push/${randomBytes(8).toString("hex")}`;
  service;
  /** As PushSubscription.toJSON() gives it. */
  subscription;
  read = 0;

  constructor(service) {
    this.service = service;
    const keys = { p256dh: this.pair.generateKeys("base64url"), auth: randomBytes(16).toString("base64url") };
    this.subscription = { endpoint: service.url + this.path, expirationTime: null, keys };
  }

  get calls() {
    return this.service.calls.filter(({ path }) => path === this.path);
  }

  /** Waits for a push from the server with that key, and gives its `headers` and its decrypted `message`. */
  async next(pushKey) {
    await expect.poll(() => this.calls.length, { intervals: [20] }).toBeGreaterThan(this.read);
    const { headers, bytes } = this.calls[this.read++];
    verifyVapid(headers.authorization, pushKey, this.service.url);
    expect(headers).toMatchObject({ "content-encoding": "aes128gcm", ttl: expect.stringMatching(/^\d+$/) });
    const secrets = { version: "aes128gcm", privateKey: this.pair, authSecret: this.subscription.keys.auth };
    return { headers, message: JSON.parse(ece.decrypt(bytes, secrets).toString()) };
  }
}
