// Makes a tap do what it was aimed at, and only once, in a widget that redraws under the finger.

/** Milliseconds. A press that lasts longer is no tap, and may never end in a click. */
const LONGEST_TAP = 500;
const ONCE_ONLY = ".pa-button:not(.pa-repeats), .pa-item button";

export class Taps {
  /** A redraw now would move the button away before the click lands on it. */
  pressing = false;
  #timer = 0;
  #lastWasOnceOnly = false;
  #released;

  /**
   * @param {HTMLElement} widget
   * @param {() => void} released
   */
  constructor(widget, released) {
    this.#released = released;
    widget.addEventListener("mousedown", () => this.#holdFor(LONGEST_TAP), { capture: true });
    widget.addEventListener("click", (event) => this.#clicked(event), { capture: true });
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    if (this.pressing) this.#holdFor(0);
    // The second half of a double tap lands on whatever the first has put in the button's place.
    if (event.detail === 2 && this.#lastWasOnceOnly) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.detail) {
      this.#lastWasOnceOnly = /** @type {Element} */ (event.target).closest(ONCE_ONLY) !== null;
    }
  }

  /** @param {number} milliseconds */
  #holdFor(milliseconds) {
    this.pressing = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.pressing = false;
      this.#released();
    }, milliseconds);
  }
}
