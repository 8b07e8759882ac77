#include "app/editor/editor.h"

#include "app/editor/inventory_form.h"
#include "app/editor/roster.h"
#include "app/editor/subjects.h"
#include "app/editor/tools/field_tool.h"
#include "app/editor/totals_text.h"
#include "app/inventory/inventory.h"
#include "app/text/problem_text.h"
#include "app/text/terms.h"

#include <QRegularExpression>

namespace acies::editor {
namespace {

using text::fromUtf8;

QString withBase(const QString& text, QString base) {
    QStringList lines = text.split(u'\n');
    qsizetype at = lines.indexOf(QRegularExpression(QStringLiteral("(?i)based[-_ ]on *:.*")));
    if (at >= 0)
        lines.removeAt(at);
    else
        at = std::max<qsizetype>(0, lines.indexOf(QRegularExpression(QStringLiteral("[A-Za-z].*"))));
    if (!base.isEmpty())
        lines.insert(at, "based-on: '" + base.replace(u'\'', QStringLiteral("''")) + u'\'');
    return lines.join(u'\n');
}

void writeTextsOrBase(Document& document, Scenario& scenario, const Settings& values) {
    if (values.text("based-on") == scenario.basedOn)
        return writeTexts(scenario, values);
    // Only reading the text again shows what another base brings.
    const QString revised = withBase(document.text(), fromUtf8(values.text("based-on")));
    const files::ScenarioFile read = files::readScenario(revised.toUtf8(), document.folder());
    if (!read.scenario)
        return emit document.noticed(text::capitalised(text::describe(read.problems.front())));
    document.editText(revised);
    scenario = document.scenario();
}

} // namespace

Editor::Editor(Document& document, QObject* parent)
    : QObject(parent),
      m_document(document),
      m_settingsForm(documentForm(document, ruleSettingsSubject, writeRuleSettings, this)),
      m_textsForm(
          documentForm(document, textsSubject, std::bind_front(writeTextsOrBase, std::ref(document)), this)),
      m_translationForm(documentForm(
          document, [this](const Scenario& scenario) { return translationSubject(scenario, m_language); },
          [this](Scenario& scenario, const Settings& values) {
              writeTranslation(scenario, m_language, values);
          },
          this)),
      m_armiesForm(documentForm(document, armiesSubject, writeArmies, this)),
      m_unitTypesForm(documentForm(document, unitTypesSubject, writeUnitTypes, this)),
      m_mapForm(documentForm(
          document, mapSubject,
          [this](Scenario& scenario, const Settings& values) {
              const BoardShape shape = shapeIn(scenario, values);
              if (shape == scenario.map.board)
                  return writeZones(scenario, values);
              m_reshaping->propose(shape);
              scenario = m_document.scenario();
          },
          this)),
      m_pieceForm(documentForm(
          document, [this](const Scenario& scenario) { return piecesSubject(scenario, m_canvas->selection()); },
          [this](Scenario& scenario, const Settings& values) {
              writePieces(scenario, m_canvas->selection(), values);
          },
          this)),
      m_hexForm(documentForm(
          document, [this](const Scenario& scenario) { return hexSubject(scenario, m_canvas->selectedHex()); },
          [this](Scenario& scenario, const Settings& values) {
              if (const std::optional<Hex> hex = m_canvas->selectedHex())
                  writeHex(scenario, *hex, values);
          },
          this)),
      m_inventoryForm(new forms::Form(
          document.scenario(), inventorySubject,
          [this](const Settings& values) {
              inventory::keepInventory(values);
              m_inventoryForm->refresh();
              m_document.check();
          },
          false, this)) {
    connect(m_canvas, &MapCanvas::selectionChanged, this, &Editor::followSelection);
    connect(this, &Editor::pageChanged, this, &Editor::followSelection);
    connect(this, &Editor::languageChanged, m_translationForm, &forms::Form::refresh);
    // A board with nothing on it begins with the palette, whatever page the last battle was on.
    connect(&document, &Document::opened, this, [this] {
        if (m_page != Yaml && m_document.scenario().piece(0) == nullptr)
            setProperty("page", Palette);
    });
    connect(m_reshaping, &Reshaping::changed, m_mapForm, &forms::Form::refresh);
    connect(m_canvas, &MapCanvas::refused, this, &Editor::refused);
    connect(m_ruleList, &RuleList::noticed, this, &Editor::refused);
    // A field that is being picked for must stay in view.
    const auto stopPicking = [this] {
        if (dynamic_cast<const FieldTool*>(&m_canvas->tool()) != nullptr)
            m_canvas->useSelectTool();
    };
    connect(this, &Editor::pageChanged, this, stopPicking);
    connect(m_ruleList->builder(), &RuleBuilder::openChanged, this, stopPicking);
    for (forms::Form* form :
         {m_ruleList->form(), m_ruleList->builder()->form(), m_unitTypesForm, m_settingsForm, m_textsForm,
          m_translationForm, m_armiesForm, m_mapForm, m_pieceForm, m_hexForm, m_inventoryForm}) {
        connect(form, &forms::Form::refused, this, &Editor::refused);
        letPickOnMap(form);
    }
}

void Editor::letPickOnMap(forms::Form* form) {
    const auto picking = [this, form] {
        const auto* tool = dynamic_cast<const FieldTool*>(&m_canvas->tool());
        return tool != nullptr && tool->isFor(form) ? tool->path() : QString();
    };
    connect(m_canvas, &MapCanvas::toolChanged, form,
            [form, picking] { form->setProperty("picking", picking()); });
    connect(form, &forms::Form::wantsMap, this, [this, form, picking](const QString& path) {
        if (picking() == path)
            m_canvas->useSelectTool();
        else
            m_canvas->use(std::make_shared<FieldTool>(*m_canvas, *form, path));
    });
}

void Editor::followSelection() {
    m_pieceForm->refresh();
    m_hexForm->refresh();
    m_roster->set(m_page == Roster ? rosterOf(m_canvas->draft(), m_canvas->selection())
                                   : std::vector<PieceRow>());
    emit described();
}

QStringList Editor::armyNames() const {
    return {fromUtf8(m_document.scenario().armies[0].title()),
            fromUtf8(m_document.scenario().armies[1].title())};
}

QString Editor::selectedName() const {
    const Selection& selection = m_canvas->selection();
    return selection.empty()       ? QString()
           : selection.size() == 1 ? titleOf(m_canvas->draft(), *m_canvas->draft().piece(selection.front()))
                                   : tr("%n piece(s)", nullptr, static_cast<int>(selection.size()));
}

QString Editor::selectedHexName() const {
    const std::optional<Hex> hex = m_canvas->selectedHex();
    return hex ? text::filled(tr("Hex %1"), {fromUtf8(m_canvas->scene().board.name(*hex))}) : QString();
}

QString Editor::totals() const {
    const auto& armies = m_document.scenario().armies;
    return isNumbered() ? totalsText(armies[0]) + "\n\n" + totalsText(armies[1]) : QString();
}

void Editor::showProblem(int row) {
    if (row >= std::ssize(m_document.problems())) {
        setProperty("folded", false);
        setProperty("page", Inventory);
        return;
    }
    const Problem problem = m_document.problems()[row];
    setProperty("folded", false);
    m_canvas->useSelectTool();
    if (problem.hex && m_canvas->scene().board.contains(*problem.hex) && m_page != Yaml) {
        const Selection there = piecesAt(m_canvas->draft(), *problem.hex);
        m_canvas->select(there.empty() ? there : Selection{there.front()}, problem.hex);
        return emit m_canvas->pointedOut(*problem.hex);
    }
    m_canvas->select({});
    // What could not be read is in no form, and is mended in the text.
    const std::string_view key = problem.key.text();
    const int rule = key.starts_with("word.") || key.starts_with("house.") || key == "field.missing"
                         ? m_document.ruleOfProblem(row)
                         : -1;
    const bool ofArmy = key.starts_with("army.") || key.starts_with("totals.") || key.starts_with("set-up.");
    m_ruleList->setProperty("current", rule);
    setProperty("page", m_page == Yaml           ? Yaml
                        : rule >= 0              ? Rules
                        : ofArmy                 ? Armies
                        : key == "piece.nowhere" ? Roster
                                                 : Yaml);
    emit pointedToLine(problem.place.line);
}

} // namespace acies::editor
