// All that leans on the inside of Material's pages and script, which has no hooks. This runs just
// before that script, and gives the modules `material`, as shapes.d.ts describes it.
{
  const link = /** @type {HTMLLinkElement} */ (document.getElementById("playaid-assets"));
  const assets = link.href;
  const root = new URL("../../", assets);
  const release = link.dataset.release;
  const language = document.querySelector("meta[name=playaid-language]")?.getAttribute("content");

  /** @type {(url: string) => string | undefined} */
  let copyOf = () => undefined;
  /** @type {((from: Visit) => boolean)[]} */
  const traversalListeners = [];
  /** @type {(shownPath: string, status: number) => void} */
  let giveUp = () => location.reload();

  window.material = {
    prose: "md-typeset",
    onPage: (listener) => document$.subscribe(listener),
    navigation: () =>
      Array.from(document.querySelectorAll(".md-nav--primary a.md-nav__link"), (link) => ({
        href: /** @type {HTMLAnchorElement} */ (link).href,
        current: link.matches(".md-nav__link--active"),
      })),
    takePagesFrom(source) {
      copyOf = source;
    },
    hasCopyOf: (url) => copyOf(url) !== undefined,
    onUnreached(listener) {
      giveUp = listener;
    },
    onTraversal: (listener) => traversalListeners.push(listener),
    visit: () => ({ href: location.href, y: history.state?.y, twin: history.state?.twin }),
    menu: () => /** @type {HTMLInputElement | null} */ (document.getElementById("__drawer")),
    addToHeader: (element) => document.querySelector(".md-header__title")?.after(element),
    rewriteAddress: (url) => history.replaceState(history.state, "", url),
  };

  /**
   * Material stays in the page only for links that are in its sitemap, whose addresses come from
   * `site_url`. Any other link would restart the engine, so it gets the site's real addresses.
   * @param {string} json
   */
  const sitemap = (json) => {
    const pages = /** @type {string[]} */ (JSON.parse(json));
    const urls = pages.map((page) => new URL(`./${page}`, root).href.replaceAll("&", "&amp;"));
    return `<urlset>${urls.map((url) => `<url><loc>${url}</loc></url>`).join("")}</urlset>`;
  };

  /**
   * A page of another release or language must not be shown with this one's code and words.
   * @param {string} text
   * @returns {string | Promise<never>}
   */
  const sameRelease = (text) => {
    const found = /^\s*<!doctype/i.test(text) && /data-release="?(\w+)/.exec(text);
    const speaks = /name="?playaid-language"? content="?([\w-]+)/.exec(text)?.[1] ?? language;
    if (!found || (found[1] === release && speaks === language)) return text;
    location.reload();
    return new Promise(() => {});
  };

  /**
   * Marks a page that opens at its top. Any other place can be found only once all is laid out.
   * @param {string} text
   */
  const markArriving = (text) =>
    location.hash || history.state?.y
      ? text
      : text.replace(/<div (?=class="?md-container\b)/, "<div data-arriving ");

  /**
   * While a page is on its way, Material may note the old page's scroll position as the new one's.
   * @param {{y: number} | null} place as it was when the page was asked for
   */
  const keepPlace = (place) => {
    if (history.state?.y !== place?.y) history.replaceState(place, "");
  };

  let shownPath = location.pathname;
  addEventListener("DOMContentLoaded", () =>
    document$.subscribe(() => (shownPath = location.pathname)),
  );

  const { pushState, replaceState } = History.prototype;
  let pretending = false;

  /** Material never asks for one path twice in a row, so it is told of another. */
  const forgetLastPath = () => {
    const { href, hash } = location;
    pretending = true;
    replaceState.call(history, history.state, "", `${root}-/${hash}`);
    dispatchEvent(new PopStateEvent("popstate"));
    replaceState.call(history, history.state, "", href);
    pretending = false;
  };

  window.XMLHttpRequest = class extends XMLHttpRequest {
    #place = history.state;
    /** @type {(text: string) => string | Promise<string>} */
    #revise = (text) => {
      keepPlace(this.#place);
      return sameRelease(markArriving(text));
    };
    #forPage = false;
    #asText = false;
    /** @type {string | undefined} */
    #copy;

    /**
     * @param {string} method
     * @param {string | URL} url
     * @param {[boolean?, (string | null)?, (string | null)?]} rest
     */
    open(method, url, ...[async = true, user, password]) {
      this.#forPage =
        `${url}`.startsWith(root.href) && /(\/|\.html|\/sitemap\.xml)([?#]|$)/.test(`${url}`);
      if (this.#forPage && new URL(url).pathname === location.pathname)
        for (const type of ["load", "error"]) this.addEventListener(type, this.#check);
      this.#copy = copyOf(`${url}`);
      if (`${url}` !== `${root}sitemap.xml`) return super.open(method, url, async, user, password);
      this.#revise = sitemap;
      super.open(method, root.protocol === "file:" ? "data:,[]" : `${assets}pages.json`);
    }

    /** @param {XMLHttpRequestBodyInit | Document | null} [body] */
    send(body) {
      // A blob would take a page on a detour through the browser's main process.
      this.#asText = this.#forPage && this.responseType === "blob";
      if (this.#asText) this.responseType = "text";
      if (pretending) return;
      // An empty request gives Material the events that it waits for.
      if (this.#asText && this.#copy) super.open("GET", "data:,");
      super.send(body);
    }

    /**
     * Material would assign the address again, which does nothing if that has a fragment.
     * @param {Event} event
     */
    #check(event) {
      if (!this.#asText || (this.status >= 200 && this.status < 300)) return;
      event.stopImmediatePropagation();
      forgetLastPath();
      giveUp(shownPath, this.status);
    }

    get response() {
      const body = super.response;
      return this.#asText ? { text: async () => this.#revise(this.#copy ?? body) } : body;
    }
  };

  let current = material.visit();
  // Material writes the place on the page over all that an entry holds.
  history.replaceState = (state, title, url) => {
    const twin = state?.twin ?? current.twin;
    replaceState.call(history, twin ? { ...state, twin } : state, title, url);
    current = material.visit();
  };
  // An upper twin that holds nothing of its own gives way to the next page.
  history.pushState = (state, title, url) => {
    const isSpare = current.twin?.over === `${scrollY} ${location.href}`;
    (isSpare ? replaceState : pushState).call(history, state, title, url);
    current = material.visit();
  };

  let taken = false;
  addEventListener("popstate", (event) => {
    if (pretending) return;
    const from = current;
    current = material.visit();
    taken = traversalListeners.some((listener) => listener(from));
    // When a fragment first changes, Material fetches the page anew. That would replace the widget
    // that has just taken in the link's data.
    const carriesData = location.hash.includes("=") && location.pathname === shownPath;
    if (taken || carriesData) event.stopImmediatePropagation();
  });
  addEventListener("hashchange", (event) => taken && event.stopImmediatePropagation());

  // Material's one-letter shortcuts would turn the page even while a button has the focus.
  document.addEventListener("keydown", (event) => {
    const inWidget = event
      .composedPath()
      .some((node) => node instanceof Element && /^(playaid-|dialog$)/.test(node.localName));
    if (inWidget && event.key.length === 1) event.stopPropagation();
  });
}
