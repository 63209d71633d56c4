// A live table's keys and the names made from them. Every key travels and is stored as text.

const CURVE = { name: "ECDH", namedCurve: "P-256" };
const CIPHER = { name: "AES-GCM", length: 256 };
/** An invitation is the room's secret, then the GM's public key. */
const INVITATION = /^#live=([\w-]{22})([\w-]{87})/;

/** @typedef {{public: string, private: JsonWebKey}} KeyPair */
/** @typedef {{secret: string, gm: string}} Invitation */

export function newSecret() {
  return asText(crypto.getRandomValues(new Uint8Array(16)));
}

/** @returns {Promise<KeyPair>} */
export async function newKeyPair() {
  const pair = await crypto.subtle.generateKey(CURVE, true, ["deriveBits"]);
  return {
    public: asText(new Uint8Array(await crypto.subtle.exportKey("raw", pair.publicKey))),
    private: await crypto.subtle.exportKey("jwk", pair.privateKey),
  };
}

/** @param {Invitation} invitation */
export function asFragment({ secret, gm }) {
  return `#live=${secret}${gm}`;
}

/**
 * @param {string} fragment
 * @returns {Promise<Invitation | undefined>} nothing, if it was cut short or altered
 */
export async function readInvitation(fragment) {
  const [, secret, gm = ""] = INVITATION.exec(fragment) ?? [];
  return publicKey(gm).then(
    () => ({ secret, gm }),
    () => undefined,
  );
}

/**
 * Whoever has the invitation has this key. It seals only the request for a seat.
 * @param {string} secret
 */
export function doorKey(secret) {
  return derived(asBytes(secret), secret, "door");
}

/**
 * The key that the GM and one seat share, each making it from the other's public key.
 * @param {string} secret
 * @param {KeyPair} own
 * @param {string} other
 */
export async function seatKey(secret, own, other) {
  const mine = await crypto.subtle.importKey("jwk", own.private, CURVE, false, ["deriveBits"]);
  const agreement = { name: "ECDH", public: await publicKey(other) };
  return derived(await crypto.subtle.deriveBits(agreement, mine, 256), secret, "seat");
}

/**
 * A room is named after its secret, and a seat after its public key. The name gives neither away.
 * @param {string} key
 */
export async function nameFor(key) {
  return asText(new Uint8Array(await crypto.subtle.digest("SHA-256", asBytes(key)), 0, 12));
}

/** @param {Uint8Array} bytes */
export function asText(bytes) {
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
export function asBytes(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
}

/** @param {string} text */
function publicKey(text) {
  return crypto.subtle.importKey("raw", asBytes(text), CURVE, false, []);
}

/**
 * @param {BufferSource} shared
 * @param {string} secret
 * @param {string} purpose
 */
async function derived(shared, secret, purpose) {
  const base = await crypto.subtle.importKey("raw", shared, "HKDF", false, ["deriveKey"]);
  const info = new TextEncoder().encode(`playaid live ${purpose}`);
  const method = { name: "HKDF", hash: "SHA-256", salt: asBytes(secret), info };
  return crypto.subtle.deriveKey(method, base, CIPHER, false, ["encrypt", "decrypt"]);
}
