// The way to the laptop. It keeps asking for the next view, and sends each action until it has arrived.

const retryAfter = 700;
// The laptop answers within 15 seconds even if nothing has changed.
const longestWait = 20_000;
const longestSending = 4000;

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export class Link {
  /** @type {Tab} */
  #tab = "play";
  #seen = "";
  #serial = 0;
  #asking = new AbortController();
  #sending = Promise.resolve();
  #phone = sessionStorage.getItem("phone") ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
  #headers = { Authorization: `Bearer ${location.hash.slice(1)}` };

  constructor() {
    sessionStorage.setItem("phone", this.#phone);
    // A request that slept with the phone may never be answered.
    addEventListener("online", () => this.#askAfresh());
    document.addEventListener("visibilitychange", () => this.#askAfresh());
  }

  get tab() {
    return this.#tab;
  }

  set tab(tab) {
    this.#tab = tab;
    this.#askAfresh();
  }

  /** @param {string} code */
  speak(code) {
    localStorage.setItem("language", code);
    this.#askAfresh();
  }

  /**
   * @param {(view: View) => void} show
   * @param {(refusal?: string) => void} lose With no refusal, the laptop cannot be reached.
   */
  async follow(show, lose) {
    for (;;) {
      const asking = (this.#asking = new AbortController());
      const patience = setTimeout(() => asking.abort(), longestWait);
      /** @type {{ tag: string, view: View } | undefined} */
      let next;
      try {
        const response = await this.#fetch(
          "/view",
          { signal: asking.signal },
          { tab: this.#tab, seen: this.#seen },
        );
        if (response.status === 200) next = await response.json();
        else if (!response.ok) await this.#wait(lose, (await response.text()) || undefined, 3 * retryAfter);
      } catch {
        if (!asking.signal.aborted) await this.#wait(lose, undefined, retryAfter);
      }
      clearTimeout(patience);
      if (next && !asking.signal.aborted) {
        this.#seen = next.tag;
        show(next.view);
      }
    }
  }

  /** Its number lets the laptop know it again, so that it counts once however often it is sent. @param {Action} action */
  send(action) {
    this.#serial = Math.max(this.#serial + 1, Date.now());
    const body = JSON.stringify({
      ...action,
      tab: this.#tab,
      serial: this.#serial,
    });
    this.#sending = this.#sending.then(() => this.#deliver(body));
  }

  /** @param {string} name */
  async download(name) {
    const response = await this.#fetch(`/${name}`, {});
    if (response.ok)
      Object.assign(document.createElement("a"), {
        href: URL.createObjectURL(await response.blob()),
        download: name,
      }).click();
  }

  /** @param {string} body */
  async #deliver(body) {
    for (;;) {
      const response = await this.#fetch("/action", {
        method: "POST",
        body,
        signal: AbortSignal.timeout(longestSending),
      }).catch(() => undefined);
      if (response && response.status !== 429) return;
      this.#askAfresh();
      await pause(retryAfter);
    }
  }

  /** @param {string} path @param {RequestInit} options @param {Record<string, string>} more */
  #fetch(path, options, more = {}) {
    const lang = localStorage.getItem("language") ?? navigator.languages.join();
    return fetch(`${path}?${new URLSearchParams({ phone: this.#phone, lang, ...more })}`, {
      ...options,
      headers: this.#headers,
    });
  }

  /** @param {(refusal?: string) => void} lose @param {string | undefined} refusal @param {number} milliseconds */
  async #wait(lose, refusal, milliseconds) {
    this.#seen = "";
    lose(refusal);
    await pause(milliseconds);
  }

  #askAfresh() {
    this.#seen = "";
    this.#asking.abort();
  }
}
