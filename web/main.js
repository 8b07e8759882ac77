import { EveningPage } from "./evening.js";
import { Link } from "./link.js";
import { SeatPage } from "./seat.js";

const link = new Link();
const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));
const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const seat = new SeatPage(link);
const evening = new EveningPage(link);
let offline = "…";

/** @param {View} view */
function show(view) {
  trouble.hidden = true;
  offline = view.page.words.offline;
  document.documentElement.lang = view.page.language;
  const page = view.kind === "seat" ? seat.node : evening.node;
  if (root.firstChild !== page) root.replaceChildren(page);
  if (view.kind === "seat") seat.show(view);
  else evening.show(view);
}

/** @param {string} [refusal] */
function lose(refusal) {
  trouble.textContent = refusal ?? offline;
  trouble.hidden = false;
  if (refusal) root.replaceChildren();
}

// Scanning another code changes only the part of the address after the #.
addEventListener("hashchange", () => location.reload());
// A picture may have been on its way when the network went.
document.addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof HTMLImageElement || target instanceof SVGImageElement)) return;
    const name = target instanceof HTMLImageElement ? "src" : "href";
    setTimeout(() => target.isConnected && target.setAttribute(name, target.getAttribute(name) ?? ""), 2000);
  },
  true,
);
void link.follow(show, lose);
