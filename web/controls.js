import { Part, box, button, element, paragraph, picture } from "./dom.js";

/** @param {Face} face */
function faceOf({ picture: address, name }) {
  return picture(address, name) || name;
}

/** The question and all that answers it, at the foot of the screen where a thumb reaches. */
export class Controls {
  #news = new Part("news");
  #question = new Part("question");
  #answers = new Part("answers");
  #tray = new Part("tray");
  #faces = new Part("faces");
  node = box(
    "controls",
    this.#news.node,
    this.#question.node,
    this.#answers.node,
    this.#tray.node,
    this.#faces.node,
  );

  constructor() {
    this.#news.node.setAttribute("aria-live", "assertive");
    this.#question.node.setAttribute("aria-live", "polite");
  }

  /** @param {Panel} panel @param {Context} context */
  show(panel, { words, send }) {
    const { dice, undoAsked, offers, mayLetPass, waiting } = panel;
    const cards = panel.cardIsDue ? panel.cards : [];
    const headline = dice && panel.combat.headline;
    this.#news.show([panel.refusal, panel.notice, undoAsked], () => [
      paragraph("refusal", panel.refusal),
      paragraph("notice", panel.notice),
      undoAsked &&
        box(
          "notice request",
          paragraph("", undoAsked.text),
          !undoAsked.isOwn && button("strong", () => send({ do: "allow-undo" }), words.allow),
          button("", () => send({ do: "refuse-undo" }), undoAsked.isOwn ? words.cancel : words.refuse),
        ),
    ]);
    this.#question.show([headline, panel.asking, waiting], () => [
      element("p", { className: "asking" }, headline && element("b", {}, headline), " ", panel.asking),
      paragraph("waiting", waiting),
    ]);
    this.#answers.show([offers, cards, mayLetPass], () => [
      // It takes the place of Stand, where a second tap must not play a card.
      mayLetPass && button("strong", () => send({ do: "pass" }), words.letPass),
      ...cards.map((card) => button("card", () => send({ do: "card", ...card }), card.label)),
      ...offers.map(({ label, isDefault }, row) =>
        button(isDefault ? "strong" : "", () => send({ do: "offer", row, label }), label),
      ),
    ]);
    this.#tray.show(dice, () => {
      if (!dice) return [];
      const slots = Array.from({ length: dice.count }, (_, index) => dice.faces[dice.typed[index] ?? -1]);
      return [
        box("slots", ...slots.map((face) => box("slot", face && faceOf(face)))),
        dice.mayRoll && button("", () => send({ do: "roll" }), words.rollForMe),
      ];
    });
    this.#faces.node.classList.toggle("ten", dice?.faces.length === 10);
    this.#faces.show(dice?.faces, () =>
      (dice?.faces ?? []).map((face, row) => button("die", () => send({ do: "die", row }), faceOf(face))),
    );
  }
}
