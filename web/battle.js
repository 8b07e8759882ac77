import { Board } from "./board.js";
import { Part, box, element, fold, paragraph } from "./dom.js";
import { lineOf } from "./story.js";

/** @param {PageWords} page @param {(code: string) => void} speak */
export function languagesOf({ language, languages, words }, speak) {
  const options = languages.map(({ code, name }) =>
    element("option", { value: code, selected: code === language }, name),
  );
  const list = element("select", { onchange: () => speak(list.value) }, ...options);
  return element("label", { className: "field" }, element("span", {}, words.language), list);
}

/** The setup map, the battle's special rules and the log. */
export class BattleTab {
  #heading = new Part("");
  #map = new Board();
  #log = new Part("");
  #text = new Part("prose");
  node = box("tab", box("scrolls", this.#heading.node, this.#map.node, this.#log.node, this.#text.node));

  /** @param {Battle} battle @param {SeatView} view @param {(code: string) => void} speak */
  show({ paragraphs, log, map }, { panel, page, seat }, speak) {
    const { words } = page;
    this.#heading.show([panel.title, seat], () => [
      element("h2", {}, panel.title),
      paragraph("faint", seat),
      languagesOf(page, speak),
      element("h3", {}, words.setUp),
    ]);
    this.#map.show(map, words);
    this.#log.show(log, () => [log.length > 0 && fold("log", words.log, ...log.map(lineOf))]);
    this.#text.show(paragraphs, () => [
      ...paragraphs.map(({ lead, text, aside, isHeading }) =>
        isHeading
          ? element("h3", {}, lead, text)
          : element("p", {}, element("b", {}, lead), " ", text, " ", element("i", {}, aside)),
      ),
      paragraph("faint", words.notEncrypted),
    ]);
  }
}
