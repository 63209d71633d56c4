// The page's one way to the Python engine. It outlives navigation, and replaces a lost worker.

import { loadData, pageSettled } from "playaid/loading/resources.js";
import { recall } from "playaid/storage/memo.js";
import { t, translation } from "playaid/words/strings.js";
import { Ended, WorkerLink } from "playaid/worker/link.js";

/** What the worker needs, of all that the page's head has found the browser to lack. */
const LACKING = document.documentElement.dataset.lacks?.match(
  /WebAssembly|DecompressionStream/,
)?.[0];

/** A request that the rules or a limit do not allow. The message is fit to show a player. */
export class Refusal extends Error {}

/** A failure to reach the engine. `engine.start()`, or any call, tries again. */
export class EngineDown extends Error {
  /** @param {unknown} [cause] */
  constructor(cause) {
    super(t("engine.down"), { cause });
  }
}

class Engine extends EventTarget {
  /** @type {"idle" | "loading" | "ready" | "failed"} */
  state = "idle";
  /** How much of the runtime has arrived, from 0 to 1. */
  progress = 0;
  /** How many workers have been started. What one was told, the next does not know. */
  generation = 0;
  /** How many calls have been made, and how many of them have ended. */
  calls = { made: 0, ended: 0 };
  /** @type {WorkerLink | undefined} */
  #link;
  /** @type {Map<string, Promise<unknown>>} */
  #given = new Map();

  /** For a play page, unless its reader sits at a live table, where the GM's engine answers. */
  start() {
    const isGuest =
      location.hash.startsWith("#live=") || recall("localStorage", `seated/${location.pathname}`);
    if (!LACKING && !isGuest) this.#connect("auto");
  }

  /** Starts once the page and its data have loaded, so that reading and rolling come first. */
  async warm() {
    await pageSettled();
    if (this.state === "idle" && !LACKING) this.#connect("low");
  }

  /**
   * The engine's answer. A request is sent again if its worker is lost, so it must be repeatable.
   * @param {Record<string, any>} request
   * @returns {Promise<any>}
   */
  call(request) {
    this.calls.made++;
    return this.#call(request).finally(() => this.calls.ended++);
  }

  /** @param {Record<string, any>} request */
  async #call(request) {
    if (LACKING) throw new Error(t("engine.lacks", { feature: LACKING }));
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#ask(request);
      } catch (error) {
        if (!(error instanceof Ended)) throw error;
        if (attempt === 1 && this.state !== "failed") continue;
        if (!this.#link) this.#become("failed");
        throw new EngineDown(error);
      }
    }
  }

  /** @param {Record<string, any>} request */
  async #ask(request) {
    const link = this.#connect("auto");
    if (translation)
      await this.#give(link, translation, (data) => ({ op: "speak", translation: data }));
    if (typeof request.game === "string") {
      await this.#give(link, `games/${request.game}.json`, (data) => ({ op: "load", ...data }));
    }
    for (;;) {
      const reply = await link.send(request);
      if (!reply.needs) return unwrap(reply);
      const [game, kind] = [request.game, reply.needs];
      const handed = (/** @type {object} */ entries) => ({ op: "entries", game, kind, entries });
      await this.#give(link, `games/${game}/${kind}.json`, handed);
    }
  }

  /**
   * Hands a data file to the worker, once in its life.
   * @param {WorkerLink} link
   * @param {string} path
   * @param {(data: any) => object} request
   */
  #give(link, path, request) {
    const loading =
      this.#given.get(path) ??
      loadData(path).then(
        async (data) => unwrap(await link.send(request(data))),
        (error) => {
          link.end(String(error));
          this.#become("failed");
          throw new EngineDown(error);
        },
      );
    this.#given.set(path, loading);
    return loading;
  }

  /** @param {RequestPriority} priority */
  #connect(priority) {
    if (this.#link) return this.#link;
    const link = new WorkerLink(priority, {
      progress: (fraction) => this.#advance(fraction),
      ended: (error) => {
        console.warn(`The engine stopped: ${error.message}`);
        this.#link = undefined;
        this.#become(this.state === "ready" ? "idle" : "failed");
      },
    });
    link.ready.then(
      () => this.#become("ready"),
      () => {}, // `ended` has heard of it.
    );
    this.#link = link;
    this.#given = new Map();
    this.generation++;
    this.#become("loading");
    return link;
  }

  /** @param {Engine["state"]} state */
  #become(state) {
    this.state = state;
    this.progress = state === "ready" ? 1 : 0;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {number} fraction */
  #advance(fraction) {
    if (this.state !== "loading") return;
    this.progress = fraction;
    this.dispatchEvent(new Event("change"));
  }
}

/** @param {{ok?: unknown, refused?: string, fault?: string}} reply */
function unwrap({ ok, refused, fault }) {
  if (refused !== undefined) throw new Refusal(refused);
  if (fault === undefined) return ok;
  console.error(fault);
  throw new Error(t("engine.fault"));
}

export const engine = new Engine();
