// The site's saves: texts by key, in IndexedDB, whose transactions let tabs share them safely.
// What cannot be saved is kept in memory, reads see it, and every later write tries it again.

import { siteRoot } from "playaid/resources.js";

/** @typedef {Record<string, string | null>} Writes null deletes a record */

const NAME = `playaid:${siteRoot.pathname}`;
const STORE = "records";

/** @type {Map<string, string | null>} */
const unsaved = new Map();
/** @type {Map<string, string>} What each guard must still be for the unsaved writes to stand. */
const guards = new Map();
/** @type {Promise<IDBDatabase> | undefined} */
let connection;
/** @type {Promise<unknown>} */
let lastWrite = Promise.resolve();
let askedToPersist = false;

/** Its "attempt" says whether anything is left unsaved. */
export const saving = new EventTarget();
/** Its "message" says that another tab has saved. */
export const otherTabs = openChannel();

/**
 * The records whose keys start with a prefix, by the rest of the key, in order.
 * @param {string} prefix
 * @returns {Promise<Record<string, string>>}
 */
export async function read(prefix) {
  await lastWrite;
  /** @type {Map<string, string | null>} */
  const found = new Map();
  try {
    const store = (await connect()).transaction(STORE).objectStore(STORE);
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, texts] = await Promise.all(
      [store.getAllKeys(range), store.getAll(range)].map(done),
    );
    for (const [place, key] of keys.entries()) found.set(key, String(texts[place]));
  } catch {
    connection = undefined; // The first write will say that storage is blocked.
  }
  for (const [key, text] of unsaved) if (key.startsWith(prefix)) found.set(key, text);
  return Object.fromEntries(
    [...found].flatMap(([key, text]) => (text === null ? [] : [[key.slice(prefix.length), text]])),
  );
}

/**
 * Saves all of the writes or none.
 * @param {Writes} writes
 * @param {[key: string, expected: string]} [guard] a record that nobody else may have changed
 * @returns {Promise<boolean>} false if somebody has, and nothing was written
 */
export function write(writes, guard) {
  const written = lastWrite.then(() => save(writes, guard));
  lastWrite = written;
  return written;
}

/**
 * @param {Writes} writes
 * @param {[key: string, expected: string]} [guard]
 */
async function save(writes, guard) {
  const backlog = unsaved.size > 0;
  if (guard && !guards.has(guard[0])) guards.set(...guard);
  for (const [key, text] of Object.entries(writes)) unsaved.set(key, text);
  const outcome = await commit().catch(() => "failed");
  if (outcome === "saved" || (outcome === "overtaken" && !backlog)) {
    unsaved.clear();
    guards.clear();
  }
  if (outcome === "failed") connection = undefined;
  if (outcome === "saved") announce();
  saving.dispatchEvent(new CustomEvent("attempt", { detail: unsaved.size > 0 }));
  return outcome !== "overtaken" || backlog;
}

async function commit() {
  const transaction = (await connect()).transaction(STORE, "readwrite");
  const store = transaction.objectStore(STORE);
  for (const [key, expected] of guards) {
    if (((await done(store.get(key))) ?? "") !== expected) return "overtaken";
  }
  const finished = new Promise((resolve) => {
    transaction.oncomplete = () => resolve("saved");
    transaction.onabort = () => resolve("failed");
  });
  try {
    for (const [key, text] of unsaved) text === null ? store.delete(key) : store.put(text, key);
  } catch {
    transaction.abort();
  }
  return finished;
}

function openChannel() {
  try {
    return new BroadcastChannel(NAME);
  } catch {
    // Firefox refuses it where storage is blocked, and then there is nothing to tell.
    return Object.assign(new EventTarget(), { postMessage() {} });
  }
}

function announce() {
  otherTabs.postMessage("saved");
  // Browsers may ask the reader about this, so it waits for something worth keeping.
  if (askedToPersist || !document.querySelector("playaid-play")) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

function connect() {
  connection ??= (async () => {
    const opening = indexedDB.open(NAME, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    /** @type {IDBDatabase} */
    const database = await done(opening);
    database.onversionchange = () => database.close();
    return database;
  })();
  return connection;
}

/**
 * @param {IDBRequest} request
 * @returns {Promise<any>}
 */
function done(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
