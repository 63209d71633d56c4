// The name that this device's player goes by. It is remembered for every table of the site.

import { html, nothing } from "lit-html";
import { recall, remember } from "playaid/storage/memo.js";
import { labelled } from "playaid/ui/text-controls.js";
import { t } from "playaid/words/strings.js";

/** As in the engine's play/state/players.py, which has the last word. */
const NAME_LENGTH = 24;

/** @type {string | undefined} It stays in a box that is closed before it is sent. */
let typed;

export const playerName = () => String(recall("localStorage", "player") ?? "");

/**
 * The box for a step in which someone joins. `playerName` gives what is in it.
 * @param {() => void} [entered] what the Enter key does
 */
export function nameBox(entered, name = playerName()) {
  const note = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    typed = target.value;
    remember("localStorage", "player", typed);
  };
  const pressed = (/** @type {KeyboardEvent} */ { key, isComposing }) =>
    key === "Enter" && !isComposing && entered?.();
  const box = html`<input
    name="player"
    dir="auto"
    autocomplete="nickname"
    maxlength=${NAME_LENGTH}
    placeholder=${t("people.optional")}
    value=${name}
    @input=${note}
    @keydown=${pressed}
  />`;
  return labelled(t("people.your-name"), box);
}

/**
 * Changes the name at the open table, if it is someone else's.
 * @param {PlayPage} page
 */
export function nameForm(page) {
  const { view } = page;
  if (!view?.people || view.seat.gm) return nothing;
  const { name, shown } = view.people;
  const change = (/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) => {
    event.preventDefault();
    page.act({ move: "name_seat", inputs: { name: new FormData(event.target).get("player") } });
  };
  return html`<form class="pa-player-name" @submit=${change}>
    ${nameBox(undefined, typed ?? name)}
    <button class="pa-button">${t("people.rename")}</button>
    <small role="status">${name ? t("people.known-as", { name: shown }) : t("people.nameless")}</small>
  </form>`;
}
