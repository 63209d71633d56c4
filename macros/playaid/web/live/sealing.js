// Seals and opens the messages of one browser tab.
//
// A message is [sender: 8][count: 4][receiver: 8][ciphertext]. A tab names itself at random, so its
// name and count make a nonce that never repeats, with nothing to store. The count exposes a repeat
// before any decrypting, and the receiver's name exposes a recording from before that tab was open.

import { live } from "playaid/build.js";
import { asBytes, asText } from "playaid/live/keys.js";

const [NAME, NONCE, HEAD] = [8, 12, 20];
/** Shorter messages gain too little from packing to wait for it. */
const WORTH_PACKING = 1500;
const OPENING_BRACE = 123;

export class Sealer {
  name = asText(crypto.getRandomValues(new Uint8Array(NAME)));
  #sent = 0;
  /** @type {WeakMap<CryptoKey, Map<string, number>>} The last count from each sender. */
  #heard = new WeakMap();
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * Messages come out in the order in which they went in.
   * @param {CryptoKey} key
   * @param {string} receiver empty, if its name is not yet known
   * @param {object} message
   */
  seal(key, receiver, message) {
    const body = packed(new TextEncoder().encode(JSON.stringify(message)));
    const head = new Uint8Array(HEAD);
    head.set(asBytes(this.name));
    new DataView(head.buffer).setUint32(NAME, ++this.#sent);
    head.set(asBytes(receiver), NONCE);
    const sealed = this.#last.then(async () => {
      const cipher = new Uint8Array(await crypto.subtle.encrypt(method(head), key, await body));
      const whole = new Uint8Array(HEAD + cipher.length);
      whole.set(head);
      whole.set(cipher, HEAD);
      return whole;
    });
    this.#last = sealed;
    return sealed;
  }

  /**
   * Gives nothing for junk, a repeat, or a message that a later one has overtaken.
   * @param {CryptoKey} key
   * @param {Uint8Array<ArrayBuffer>} bytes
   * @returns {Promise<{sender: string, fresh: boolean, message: any} | undefined>}
   */
  async open(key, bytes) {
    if (bytes.length <= HEAD) return;
    const head = bytes.subarray(0, HEAD);
    const sender = asText(head.subarray(0, NAME));
    const count = new DataView(head.buffer, head.byteOffset).getUint32(NAME);
    const heard = this.#heard.get(key) ?? new Map([[this.name, Infinity]]);
    this.#heard.set(key, heard);
    if (count <= (heard.get(sender) ?? 0)) return;
    try {
      const body = await crypto.subtle.decrypt(method(head), key, bytes.subarray(HEAD));
      heard.set(sender, count);
      const message = JSON.parse(await unpacked(new Uint8Array(body)));
      return message && { sender, fresh: asText(head.subarray(NONCE)) === this.name, message };
    } catch {
      return;
    }
  }
}

/** @param {Uint8Array<ArrayBuffer>} head */
function method(head) {
  return { name: "AES-GCM", iv: head.subarray(0, NONCE), additionalData: head };
}

/** @param {Uint8Array<ArrayBuffer>} json */
async function packed(json) {
  if (json.length < WORTH_PACKING) return json;
  return new Response(through(json, new CompressionStream("deflate"))).arrayBuffer();
}

/** @param {Uint8Array<ArrayBuffer>} body */
async function unpacked(body) {
  if (body[0] === OPENING_BRACE) return new TextDecoder().decode(body);
  let size = 0;
  const bounded = new TransformStream({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > live.unpackedBytes) stream.error(new RangeError("The message is too long"));
      else stream.enqueue(chunk);
    },
  });
  return new Response(
    through(body, new DecompressionStream("deflate")).pipeThrough(bounded),
  ).text();
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {CompressionStream | DecompressionStream} stream
 */
function through(bytes, stream) {
  const writer = stream.writable.getWriter();
  // A fault shows at the reading end too.
  Promise.all([writer.write(bytes), writer.close()]).catch(() => {});
  return stream.readable;
}
