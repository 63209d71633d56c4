// <playaid-offline>: the "Keep offline" control, and the offer of a newer version of the site.

import { html, nothing, render } from "lit-html";
import { assetsRoot, release } from "playaid/loading/resources.js";
import {
  canKeep,
  EVERYTHING,
  forget,
  fresh,
  keep,
  keptList,
  serveCopy,
} from "playaid/offline/copy.js";
import { chooseWhatToKeep, confirmRemoval } from "playaid/offline/dialogs.js";
import { noteKept } from "playaid/offline/reach.js";
import { recall, remember } from "playaid/storage/memo.js";
import { t } from "playaid/words/strings.js";
import { engine } from "playaid/worker/engine.js";

/** Milliseconds that the server has to show that it can be reached. */
const PATIENCE = 2000;
/** The note that this reader has removed a copy, so that an installed app does not make another. */
const DECLINED = "offline-declined";

// The footer is replaced on every page, while a download goes on, so the state lives out here.
const state = {
  /** Whether this browser lets the site keep a copy. */
  able: false,
  /** @type {import("playaid/offline/copy.js").List | undefined} */
  kept: undefined,
  /** @type {{release: string, copy: {version: string, size: number, divisible: boolean} | null} | undefined} */
  latest: undefined,
  /** @type {number | undefined} */
  progress: undefined,
  error: "",
  postponed: false,
  installed: Boolean(navigator.standalone) || matchMedia("(display-mode: standalone)").matches,
};

/** @param {Partial<typeof state>} changes */
function set(changes) {
  if ("kept" in changes) noteKept(changes.kept);
  Object.assign(state, changes);
  for (const control of document.querySelectorAll("playaid-offline")) {
    render(view(), /** @type {HTMLElement} */ (control));
  }
}

function isOutdated() {
  const { kept, latest } = state;
  if (!kept) return latest !== undefined && latest.release !== release;
  // Another tab may have updated the copy already.
  return kept.release !== release || (latest && latest.copy?.version !== kept.version);
}

/** @param {AbortSignal} [signal] */
async function latestRelease(signal) {
  return (await fresh(new URL("release.json", assetsRoot), signal)).json();
}

async function lookForUpdate() {
  try {
    if (canKeep) set({ kept: await keptList(), able: true });
  } catch {
    set({ able: false }); // Storage is blocked.
  }
  if (!navigator.onLine) return;
  try {
    set({ latest: await latestRelease() });
  } catch {
    return; // Out of reach, which is what the copy is for.
  }
  if (state.kept && !state.latest?.copy) {
    // A preview now has this address, and the copy would hide it.
    await forget();
    location.reload();
  } else if (state.kept) {
    await serveCopy().catch(console.warn);
  } else if (state.installed && state.able && !recall("localStorage", DECLINED)) {
    await download(); // Whoever installs the app expects it to open anywhere.
  }
}

async function download(choice = currentChoice()) {
  if (state.progress !== undefined) return;
  const updating = state.kept !== undefined && isOutdated();
  set({ progress: 0, error: "" });
  navigator.storage?.persist?.();
  try {
    const kept = await keep(choice, (progress) => set({ progress }));
    if (updating || kept.release !== release) return location.reload();
    // The site may have been published again since `latest` was fetched.
    set({ kept, latest: await latestRelease().catch(() => undefined), progress: undefined });
  } catch (error) {
    console.warn(error);
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    set({ progress: undefined, error: t(full ? "offline.full" : "offline.failed") });
  }
}

function currentChoice() {
  return state.kept?.choice ?? EVERYTHING;
}

function choose() {
  chooseWhatToKeep(currentChoice(), download);
}

/** `navigator.onLine` is true on many a network that leads nowhere, so the server is asked. */
function askToRemove() {
  latestRelease(AbortSignal.timeout(PATIENCE)).then(remove, () => confirmRemoval(remove));
}

async function remove() {
  remember("localStorage", DECLINED, true);
  await forget();
  await lookForUpdate();
}

function update() {
  const { kept, latest } = state;
  if (kept && latest && latest.copy?.version !== kept.version) download();
  else location.reload();
}

export async function updateNow() {
  await lookForUpdate();
  update();
}

function view() {
  const offered = isOutdated() && !state.postponed;
  const busy = state.progress !== undefined;
  const [message, label, action] = offered
    ? [t("offline.outdated"), t("offline.update"), update]
    : state.kept
      ? [whatIsKept(), t("offline.remove"), askToRemove]
      : [size(), t("offline.keep"), download];
  if (!offered && !(state.able && message)) return nothing;
  const other = offered
    ? html`<button type="button" @click=${postpone}>${t("offline.later")}</button>`
    : state.latest?.copy?.divisible &&
      html`<button type="button" @click=${choose}>${t("offline.choose")}</button>`;
  // One button throughout, so that it keeps the focus.
  return html`
    <div class=${offered ? "offline-offer" : "offline-control"}>
      <span aria-live="polite">${busy ? t("offline.fetching") : state.error || message}</span>
      ${busy ? html`<progress aria-label=${t("offline.fetching")} value=${state.progress}></progress>` : nothing}
      <button type="button" aria-disabled=${busy} @click=${() => busy || action()}>${label}</button>
      ${(!busy && other) || nothing}
    </div>
  `;
}

function whatIsKept() {
  const { name, pdfs = true } = state.kept?.choice ?? {};
  if (name) return t(pdfs ? "offline.kept-game" : "offline.kept-game-no-pdfs", { name });
  return t(pdfs ? "offline.kept" : "offline.kept-no-pdfs");
}

function postpone() {
  set({ postponed: true, error: "" });
}

function size() {
  const bytes = state.latest?.copy?.size;
  return bytes ? t("offline.size", { megabytes: Math.ceil(bytes / 1e6) }) : "";
}

customElements.define(
  "playaid-offline",
  class extends HTMLElement {
    connectedCallback() {
      render(view(), this);
    }
  },
);

document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
addEventListener("online", lookForUpdate);
// Only Chromium sends this. Elsewhere the copy is made when the app is first opened.
addEventListener("appinstalled", () => {
  remember("localStorage", DECLINED, false);
  set({ installed: true });
  lookForUpdate();
});
// The likeliest cause, in a tab left open, is that its release has left the server.
engine.addEventListener("change", () => {
  if (engine.state !== "failed") return;
  set({ postponed: false });
  lookForUpdate();
});
lookForUpdate();
