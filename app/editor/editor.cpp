// The editor's state, and the lists and forms that follow the document.
#include "app/editor/editor.h"

#include "app/editor/box.h"
#include "app/editor/roster.h"
#include "app/editor/subjects.h"
#include "app/editor/totals_text.h"
#include "app/sheets/inventory.h"
#include "app/text/problem_text.h"
#include "app/text/terms.h"
#include "model/files/systems.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace acies::editor {

using text::filled;
using text::fromUtf8;
using ui::RowModel;

namespace {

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
    : BoardSource(parent),
      m_document(document),
      m_terrainTools(new RowModel({{"tool", ""}, {"subject", ""}, {"name", ""}}, this)),
      m_unitTools(new RowModel({{"tool", ""}, {"subject", ""}, {"name", ""}}, this)),
      m_roster(new RowModel(
          {{"piece", -1}, {"label", ""}, {"hex", ""}, {"strength", ""}, {"notes", ""}, {"isSelected", false}},
          this)),
      m_paste(new Paste(document, this)),
      m_ruleList(new RuleList(document, this)),
      m_textsForm(new Form(
          document, textsSubject,
          [&document](Scenario& scenario, const Settings& values) {
              writeTextsOrBase(document, scenario, values);
          },
          this)),
      m_armiesForm(new Form(document, armiesSubject, writeArmies, this)),
      m_mapForm(new Form(document, mapSubject, writeMap, this)),
      m_pieceForm(new Form(
          document, [this](const Scenario& scenario) { return piecesSubject(scenario, m_selection); },
          [this](Scenario& scenario, const Settings& values) { writePieces(scenario, m_selection, values); },
          this)),
      m_hexForm(new Form(
          document, [this](const Scenario& scenario) { return hexSubject(scenario, m_hex); },
          [this](Scenario& scenario, const Settings& values) {
              if (m_hex)
                  writeHex(scenario, *m_hex, values);
          },
          this)),
      m_boxForm(new Form(
          document.scenario(), boxSubject,
          [this](const Settings& values) {
              sheets::keepInventory(values);
              m_boxForm->refresh();
              m_document.check();
          },
          this)) {
    connect(&document, &Document::changed, this, &Editor::refresh);
    connect(&document, &Document::opened, this, [this] {
        m_selection.clear();
        m_hex.reset();
        m_underlay = {};
        m_draft = m_document.scenario();
        setTool(QStringLiteral("select"));
        showDraft();
        emit reframed();
    });
    connect(this, &Editor::toolChanged, this, [this] { m_pin.reset(); });
    connect(this, &Editor::toolChanged, this, &Editor::listTools);
    connect(this, &Editor::toolChanged, this, &Editor::overlayChanged);
    connect(this, &Editor::pageChanged, this, [this] { select(m_selection, m_hex); });
    // A field that is being picked for must stay in view.
    const auto stopPicking = [this] { setTool(m_tool == u"field" ? QStringLiteral("select") : m_tool); };
    connect(this, &Editor::pageChanged, this, stopPicking);
    connect(m_ruleList, &RuleList::currentChanged, this, stopPicking);
    connect(m_ruleList, &RuleList::noticed, this, &Editor::refused);
    for (Form* form :
         {m_ruleList->form(), m_textsForm, m_armiesForm, m_mapForm, m_pieceForm, m_hexForm, m_boxForm}) {
        connect(form, &Form::refused, this, &Editor::refused);
        connect(this, &Editor::toolChanged, form, [this, form] {
            form->setProperty("picking",
                              m_tool == u"field" && form == m_pickingFor ? m_pickingPath : QString());
        });
        connect(form, &Form::wantsMap, this, [this, form](const QString& path) {
            const bool stops = m_tool == u"field" && form == m_pickingFor && path == m_pickingPath;
            m_pickingFor = form;
            m_pickingPath = path;
            m_picked = form->hexesAt(path);
            m_tool = stops ? QStringLiteral("select") : QStringLiteral("field");
            emit toolChanged();
        });
    }
    m_boxForm->refresh();
}

void Editor::refresh() {
    // Indices mean other pieces once some have come or gone.
    if (pieceCount(m_document.scenario()) != m_pieceCount)
        m_selection.clear();
    m_pieceCount = pieceCount(m_document.scenario());
    m_draft = m_document.scenario();
    m_armyNames = {fromUtf8(m_draft.armies[0].title()), fromUtf8(m_draft.armies[1].title())};
    m_numbered = files::isGboh(m_draft);
    m_totals = m_numbered ? totalsText(m_draft.armies[0]) + "\n\n" + totalsText(m_draft.armies[1]) : QString();
    m_picked = m_tool == u"field" ? m_pickingFor->hexesAt(m_pickingPath) : Hexes();
    if (m_tool == u"paste" && m_numbered != m_clipboardIsNumbered)
        setTool(QStringLiteral("select"));
    showDraft();
    listTools();
    select(m_selection, m_hex);
}

void Editor::showDraft(const std::vector<Hex>& changed) {
    paint::Scene scene = paint::sceneOf(m_draft);
    scene.underlay = m_underlay;
    setScene(std::move(scene), changed);
}

void Editor::listTools() {
    const int levels = m_numbered ? 5 : 3;
    const Catalogue& catalogue = files::catalogueOf(m_draft);
    const auto row = [](const QString& tool, const QString& subject, const QString& name) {
        return QVariantMap{{"tool", tool}, {"subject", subject}, {"name", text::capitalised(name)}};
    };
    RowModel::Rows rows{row("terrain/clear", "terrain/clear", text::term("terrain", "clear"))};
    for (const std::string& kind : catalogue.terrainKinds)
        rows.append(row("terrain/" + fromUtf8(kind), "terrain/" + fromUtf8(kind), text::term("terrain", kind)));
    for (const OwnTerrain& own : scene().ownTerrain)
        rows.append(row("terrain/" + fromUtf8(own.id), "terrain/" + fromUtf8(own.like),
                        fromUtf8(own.name.empty() ? own.id : own.name)));
    for (const char* kind : {"stream", "dirt", "roman"})
        if (m_numbered)
            rows.append(row(QStringLiteral("terrain/") + kind, QStringLiteral("terrain/") + kind,
                            text::term(named<Road>(roadIds, kind) ? "road" : "terrain", kind)));
    for (int level = 0; level < levels; ++level)
        rows.append(row("level/" + QString::number(level), "level/" + QString::number(level),
                        filled(tr("Level %1"), {QString::number(level)})));
    m_terrainTools->setRows(rows);

    rows.clear();
    for (std::size_t index = 0; index <= catalogue.unitTypes.size(); ++index) {
        const char* id = index < catalogue.unitTypes.size() ? catalogue.unitTypes[index].id.c_str() : "leader";
        const QString tool = QStringLiteral("unit/") + id;
        rows.append(row(tool, tool + u'/' + QString::number(m_army), text::term("unit", id)));
    }
    m_unitTools->setRows(rows);
}

void Editor::select(Selection selection, std::optional<Hex> hex) {
    std::ranges::sort(selection);
    selection.erase(std::ranges::unique(selection).begin(), selection.end());
    m_selection = std::move(selection);
    m_hex = hex && scene().board.contains(*hex) ? hex : std::nullopt;
    m_hexName = m_hex ? filled(tr("Hex %1"), {fromUtf8(scene().board.name(*m_hex))}) : QString();
    m_selectedName = m_selection.empty() ? QString()
                     : m_selection.size() == 1
                         ? titleOf(*m_draft.piece(m_selection.front()))
                         : tr("%n piece(s)", nullptr, static_cast<int>(m_selection.size()));
    m_pieceForm->refresh();
    m_hexForm->refresh();
    m_roster->setRows(m_page == Roster ? rosterOf(m_draft, m_selection) : RowModel::Rows());
    emit described();
    emit overlayChanged();
}

QString Editor::hint() const {
    if (m_tool == u"select")
        return tr(
            "Click or drag a box to select; Ctrl adds. Drag pieces to move them, or a leader by his name.");
    if (m_tool == u"erase")
        return tr("Click or drag to remove pieces, then terrain.");
    if (m_tool == u"picker")
        return tr("Click a piece or a hex to go on with its like.");
    if (m_tool == u"pan")
        return tr("Drag to move the map. The middle button always does.");
    if (m_tool == u"paste")
        return tr("Click where the first piece goes.");
    if (m_tool == u"field")
        return tr("Click or drag on the map to add to the field or take from it. Esc ends that.");
    if (m_tool == u"align")
        return m_pin ? tr("Now drag from the middle of another hex in the picture, far from the first, to its "
                          "hex on the grid.")
                     : tr("Drag from the middle of a hex in the picture to that hex on the grid.");
    QString use = m_tool == u"terrain/rampart" || m_tool == u"terrain/stream"
                      ? tr("Click or drag to paint. R, or another click, turns it.")
                  : m_tool.startsWith(u"unit/")
                      ? tr("Click or drag to place. A right click removes; Esc goes back to selecting.")
                      : tr("Click or drag to paint. A right click removes; Esc goes back to selecting.");
    for (const RowModel* tools : {m_terrainTools, m_unitTools})
        for (const QVariantMap& row : tools->rows())
            if (row["tool"] == m_tool)
                return filled(tr("%1. %2"), {row["name"].toString(), use});
    return use;
}

} // namespace acies::editor
