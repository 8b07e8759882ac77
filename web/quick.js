import { Controls } from "./controls.js";
import { Part, box, button, element, fold, paragraph, picture } from "./dom.js";
import { stepperOf, storyOf, tickOf } from "./story.js";

/** @param {Field} field @param {number} part @param {Context} context */
function fieldOf({ path, label, control, value, words: choices, names, chosen }, part, { words, send }) {
  /** @param {Action} more */
  const change = (more) => send({ do: "field", part, path, ...more });
  if (control === "tick") return tickOf(label, value !== "", () => change({}));
  if (control === "number")
    return stepperOf(value ? `${label}: ${value}` : label, words, (less) => change({ less }));
  if (choices.length === 0) return false;
  const options = choices.map((word, index) =>
    element("option", { value: word, selected: chosen.includes(word) }, names[index]),
  );
  const list = element(
    "select",
    { onchange: () => change({ word: list.value }) },
    chosen.length === 0 && element("option", {}, "–"),
    ...options,
  );
  return element("label", { className: "field" }, element("span", {}, label), list);
}

/** @param {Unit} unit @param {() => void} pick */
function unitOf({ picture: address, label, caption, isChosen, isOwn }, pick) {
  const made = button(
    `unit${isOwn ? "" : " foreign"}`,
    pick,
    picture(address, label),
    caption && element("small", {}, caption),
  );
  made.setAttribute("aria-pressed", String(isChosen));
  return made;
}

/** The ruling with no board: two units by their pictures, their circumstances, and the dice. */
export class QuickTab {
  #action = new Part("choices");
  #sides = [1, 2].map((part) => ({
    part,
    name: new Part("faint"),
    units: new Part("units"),
  }));
  #circumstances = new Part("choices");
  #story = new Part("story");
  #controls = new Controls();
  node = box(
    "tab",
    box(
      "scrolls",
      this.#action.node,
      ...this.#sides.flatMap(({ name, units }) => [name.node, units.node]),
      this.#circumstances.node,
      this.#story.node,
    ),
    this.#controls.node,
  );

  /** @param {Quick} quick @param {Context} context */
  show({ armies, actorUnits, targetUnits, forms, whyNot, panel }, context) {
    const { words, send } = context;
    const [[action, ...others] = [], ...ofSides] = forms;
    this.#action.show(action, () => [
      box(
        "pair",
        action && fieldOf(action, 0, context),
        button("", () => send({ do: "swap" }), words.swap),
      ),
    ]);
    for (const { part, name, units } of this.#sides) {
      const palette = part === 1 ? actorUnits : targetUnits;
      const title =
        palette.length > 0 && `${armies[part - 1]}: ${palette.find((unit) => unit.isChosen)?.label}`;
      name.show(title, () => [title]);
      units.show(palette, () =>
        palette.map((unit, row) => unitOf(unit, () => send({ do: "unit", part, row }))),
      );
    }
    this.#circumstances.show([forms, armies], () => [
      fold(
        "circumstances",
        words.circumstances,
        ...others.map((field) => fieldOf(field, 0, context)),
        ...ofSides.flatMap((fields, side) => [
          fields.length > 0 && element("h3", {}, armies[side]),
          ...fields
            .filter(({ path }) => !path.endsWith("/type"))
            .map((field) => fieldOf(field, side + 1, context)),
        ]),
      ),
    ]);
    const hasNews = this.#story.show([panel?.combat, panel?.canUndo, whyNot], () => [
      paragraph("refusal", whyNot),
      ...(panel ? storyOf({ ...panel, combat: { ...panel.combat, fighters: [] } }, context) : []),
      panel?.canUndo && button("", () => send({ do: "again" }), words.again),
    ]);
    if (panel) this.#controls.show(panel, context);
    this.#controls.node.hidden = !panel;
    if (hasNews && (whyNot || panel?.combat.instructions.length))
      this.#story.node.scrollIntoView({ block: "nearest" });
  }
}
