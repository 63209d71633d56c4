// <playaid-offline>: the "Keep offline" control, and the offer of a newer version of the site.

import { html, nothing, render } from "lit-html";
import { engine } from "playaid/engine.js";
import { canKeep, forget, fresh, keep, keptList, serveCopy } from "playaid/offline-copy.js";
import { assetsRoot, release } from "playaid/resources.js";
import { t } from "playaid/strings.js";

// The footer is replaced on every page, while a download goes on, so the state lives out here.
const state = {
  /** Whether this browser lets the site keep a copy. */
  able: false,
  /** @type {import("playaid/offline-copy.js").List | undefined} */
  kept: undefined,
  /** @type {{release: string, copy: {version: string, size: number} | null} | undefined} */
  latest: undefined,
  /** @type {number | undefined} */
  progress: undefined,
  error: "",
  postponed: false,
};

/** @param {Partial<typeof state>} changes */
function set(changes) {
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

async function lookForUpdate() {
  try {
    if (canKeep) set({ kept: await keptList(), able: true });
  } catch {
    set({ able: false }); // Storage is blocked.
  }
  if (!navigator.onLine) return;
  try {
    set({ latest: await (await fresh(new URL("release.json", assetsRoot))).json() });
  } catch {
    return; // Out of reach, which is what the copy is for.
  }
  if (state.kept && !state.latest?.copy) {
    // A preview now has this address, and the copy would hide it.
    await forget();
    location.reload();
  } else if (state.kept) {
    await serveCopy().catch(console.warn);
  }
}

async function download() {
  if (state.progress !== undefined) return;
  const updating = state.kept !== undefined;
  set({ progress: 0, error: "" });
  navigator.storage?.persist?.();
  try {
    const kept = await keep((progress) => set({ progress }));
    if (updating || kept.release !== release) return location.reload();
    set({ kept, latest: undefined, progress: undefined });
  } catch (error) {
    console.warn(error);
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    set({ progress: undefined, error: t(full ? "offline.full" : "offline.failed") });
  }
}

async function remove() {
  await forget();
  await lookForUpdate();
}

function update() {
  const { kept, latest } = state;
  if (kept && latest && latest.copy?.version !== kept.version) download();
  else location.reload();
}

function view() {
  const offered = isOutdated() && !state.postponed;
  const busy = state.progress !== undefined;
  const [message, label, action] = offered
    ? [t("offline.outdated"), t("offline.update"), update]
    : state.kept
      ? [t("offline.kept"), t("offline.remove"), remove]
      : [size(), t("offline.keep"), download];
  if (!offered && !(state.able && message)) return nothing;
  // One button throughout, so that it keeps the focus.
  return html`
    <div class=${offered ? "offline-offer" : "offline-control"}>
      <span aria-live="polite">${busy ? t("offline.fetching") : state.error || message}</span>
      ${busy ? html`<progress aria-label=${t("offline.fetching")} value=${state.progress}></progress>` : nothing}
      <button type="button" aria-disabled=${busy} @click=${() => busy || action()}>${label}</button>
      ${offered && !busy ? html`<button type="button" @click=${postpone}>${t("offline.later")}</button>` : nothing}
    </div>
  `;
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
// Whoever installs the app expects it to open anywhere.
addEventListener("appinstalled", () => state.able && !state.kept && download());
// The likeliest cause, in a tab left open, is that its release has left the server.
engine.addEventListener("change", () => {
  if (engine.state !== "failed") return;
  set({ postponed: false });
  lookForUpdate();
});
lookForUpdate();
