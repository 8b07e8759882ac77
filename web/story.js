// What has happened, what to do on the table, and why.
import { box, button, element, fold, paragraph, picture, signButton } from "./dom.js";

/** The rule behind a line is a tap away. @param {Line} line */
export function lineOf({ line, tone, die, dice, rule, ruleText }) {
  const content = [picture(die), dice > 1 && element("b", {}, `×${dice}`), element("span", {}, line)];
  if (!ruleText) return box(`line ${tone}`, ...content);
  return element(
    "details",
    {},
    element("summary", { className: `line ${tone}` }, ...content),
    element("p", { className: "rule" }, element("b", {}, rule), " ", ruleText),
  );
}

/** @param {Fighter} fighter */
function fighterOf({ picture: address, name, army, figures, leaders, groundName, acts, isLost }) {
  const facts = [figures, leaders, groundName].filter(Boolean).join(" · ");
  return box(
    `fighter${acts ? " acts" : ""}${isLost ? " gone" : ""}`,
    picture(address),
    box("", element("b", {}, name), paragraph("faint", army), paragraph("faint", facts)),
  );
}

/** @param {string} label @param {Words} words @param {(less: boolean) => void} step */
export function stepperOf(label, words, step) {
  return box(
    "field",
    element("span", {}, label),
    signButton("−", `${words.less}: ${label}`, () => step(true)),
    signButton("+", `${words.more}: ${label}`, () => step(false)),
  );
}

/** @param {string} label @param {boolean} checked @param {() => void} onchange */
export function tickOf(label, checked, onchange) {
  return element(
    "label",
    { className: "field" },
    element("span", {}, label),
    element("input", { type: "checkbox", checked, onchange }),
  );
}

/** @param {Control} control @param {Context} context */
function controlOf({ control, label, isStepper, isTick, isOn }, { words, send }) {
  const work = (less = false) => send({ do: "adjust", control, less });
  if (isStepper) return stepperOf(label, words, work);
  return isTick ? tickOf(label, isOn, () => work()) : button("", () => work(), label);
}

/** @param {Panel} panel @param {Context} context */
export function storyOf(panel, context) {
  const { words, send } = context;
  const { fighters, reasons, guesses, rolled, instructions } = panel.combat;
  const why = [...rolled, ...reasons, ...guesses];
  const controls = panel.adjust ? [...panel.adjust.roll, ...panel.adjust.piece, ...panel.adjust.counts] : [];
  const cards = panel.cardIsDue ? [] : panel.cards;
  return [
    ...instructions.map(({ picture: address, subject, lines }) =>
      box(
        "instruction",
        picture(address),
        box("", paragraph("faint", subject), paragraph(subject ? "deed" : "", lines)),
      ),
    ),
    fighters.length > 0 && box("fighters", ...fighters.map(fighterOf)),
    why.length > 0 && fold("why", words.why, ...why.map(lineOf)),
    panel.card && fold("card", panel.selected, paragraph("", panel.card)),
    paragraph("hand", panel.hand),
    ...panel.opportunities.map(lineOf),
    paragraph("faint", panel.waiting ? "" : panel.outlook),
    panel.reminders.length > 0 && fold("reminders", words.reminders, ...panel.reminders.map(lineOf)),
    cards.length > 0 &&
      fold(
        "cards",
        words.nameCard,
        box("answers", ...cards.map((card) => button("", () => send({ do: "card", ...card }), card.label))),
      ),
    controls.length > 0 &&
      fold("adjust", words.adjust, ...controls.map((control) => controlOf(control, context))),
  ];
}
