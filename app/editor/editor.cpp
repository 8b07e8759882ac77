#include "app/editor/editor.h"

#include "app/editor/subjects.h"
#include "app/text/terms.h"
#include "model/files/systems.h"

namespace acies::editor {

using text::filled;
using text::fromUtf8;
using window::RowModel;

Editor::Editor(Document& document, QObject* parent)
    : BoardSource(parent),
      m_document(document),
      m_terrainTools(new RowModel({{"tool", ""}, {"subject", ""}, {"name", ""}}, this)),
      m_unitTools(new RowModel({{"tool", ""}, {"subject", ""}, {"name", ""}}, this)),
      m_paste(new Paste(document, this)),
      m_ruleList(new RuleList(document, this)),
      m_battleForm(new Form(document, battleSubject, writeBattle, this)),
      m_pieceForm(new Form(
          document, [this](const Scenario& scenario) { return pieceSubject(scenario, m_selected); },
          [this](Scenario& scenario, const Settings& values) { writePiece(scenario, m_selected, values); },
          this)) {
    connect(&document, &Document::changed, this, &Editor::refresh);
    connect(&document, &Document::opened, this, [this] {
        m_selected.reset();
        setProperty("tool", "select");
        setScene(paint::sceneOf(m_document.scenario()));
        emit reframed();
    });
    connect(this, &Editor::toolChanged, this, &Editor::listTools);
    connect(this, &Editor::toolChanged, this, &Editor::overlayChanged);
    for (Form* form : {m_ruleList->form(), m_battleForm, m_pieceForm})
        connect(form, &Form::refused, this, &Editor::refused);
}

void Editor::refresh() {
    m_draft = m_document.scenario();
    m_armyNames = {fromUtf8(m_draft.armies[0].title()), fromUtf8(m_draft.armies[1].title())};
    m_numbered = files::isGboh(m_draft);
    m_totals = m_numbered ? totalsText(m_draft.armies[0]) + "\n\n" + totalsText(m_draft.armies[1]) : QString();
    setScene(paint::sceneOf(m_draft));
    listTools();
    select(m_selected);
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

void Editor::select(std::optional<Spot> spot) {
    const Piece* piece = spot ? pieceAt(m_draft, *spot) : nullptr;
    m_selected = piece != nullptr ? spot : std::nullopt;
    m_selectedName =
        piece == nullptr
            ? QString()
            : filled(tr("%1, %2"),
                     {text::capitalised(spot->leader ? fromUtf8(piece->name) : text::term("unit", piece->type)),
                      fromUtf8(scene().board.name(spot->hex))});
    m_pieceForm->refresh();
    emit described();
    emit overlayChanged();
}

QString Editor::hint() const {
    QString use =
        m_tool == u"select"
            ? tr("Drag a piece to move it, or a leader by his name. Delete or a right click removes it.")
        : m_tool == u"erase"           ? tr("Click or drag to remove pieces, then terrain.")
        : m_tool == u"terrain/rampart" ? tr("Click or drag to paint. Click a rampart again to turn it.")
        : m_tool == u"terrain/stream"  ? tr("Click or drag to paint. Click a stream again to turn it.")
        : m_tool.startsWith(u"unit/")
            ? tr("Click or drag to place. A right click removes; Esc goes back to selecting.")
            : tr("Click or drag to paint. A right click removes; Esc goes back to selecting.");
    for (const RowModel* tools : {m_terrainTools, m_unitTools})
        for (const QVariantMap& row : tools->rows())
            if (row["tool"] == m_tool)
                return filled(tr("%1. %2"), {row["name"].toString(), use});
    return use;
}

paint::Overlay Editor::overlay() const {
    paint::Overlay overlay;
    for (const Problem& problem : m_document.problems())
        if (problem.hex)
            overlay.lit.push_back({*problem.hex, paint::Light::Problem});
    if (m_selected)
        overlay.lit.push_back({m_selected->hex, paint::Light::Selected});
    if (!m_hover)
        return overlay;
    overlay.lit.push_back({*m_hover, paint::Light::Hover});
    if (m_stroke == u"select" && m_selected && m_selected->hex != m_hover)
        overlay.arrows.push_back({{m_selected->hex, *m_hover}});
    if (m_tool.startsWith(u"unit/") && !m_numbered && !armyAt(m_draft, *m_hover)) {
        const auto type =
            ancients::unitTypeNamed(m_tool.section(u'/', 1).toStdString()).value_or(ancients::UnitType::Leader);
        overlay.ghosts.push_back({*m_hover, m_army, type, figuresOf(type).blocks, figuresOf(type).blocks});
    }
    return overlay;
}

Spot Editor::spotOf(const Pointer& pointer) {
    const bool hasLeader = pieceAt(m_draft, {*pointer.hex, true}) != nullptr;
    return {*pointer.hex, hasLeader && (pointer.onCaption || pieceAt(m_draft, {*pointer.hex}) == nullptr)};
}

std::string Editor::newLeaderName() const {
    const Words taken = wordsOf(field::word("", vocabulary::leader), m_draft, files::catalogueOf(m_draft));
    for (int number = 1;; ++number)
        if (std::string name = filled(tr("Leader %1"), {QString::number(number)}).toStdString();
            std::ranges::count(taken, name) == 0)
            return name;
}

void Editor::apply(const Pointer& pointer, bool isFirst) {
    const Hex hex = *pointer.hex;
    const std::string word = m_stroke.section(u'/', 1).toStdString();
    if (m_stroke == u"erase") {
        removePiece(m_draft, spotOf(pointer));
    } else if (word == "rampart" && isFirst && m_draft.map.at(hex).kind == word) {
        turnRampart(m_draft, hex);
    } else if (word == "stream" && isFirst && !m_draft.map.at(hex).streams.empty()) {
        turnStream(m_draft, hex);
    } else if (m_stroke.startsWith(u"terrain/")) {
        paintGround(m_draft, hex, word);
    } else if (m_stroke.startsWith(u"level/")) {
        Ground ground = m_draft.map.at(hex);
        ground.level = std::stoi(word);
        m_draft.map.set(hex, ground);
    } else if (const bool leader = word == "leader"; isFirst || !leader) {
        if (!place(m_draft, {hex, leader}, m_army, leader ? "" : word, newLeaderName()))
            emit refused(m_numbered ? tr("There is no room for it there.")
                                    : tr("The other army is in that hex."));
    }
    setScene(paint::sceneOf(m_draft));
}

bool Editor::press(const Pointer& pointer) {
    m_hover = pointer.hex;
    if (!pointer.hex) {
        select(std::nullopt);
        return false;
    }
    m_stroke = pointer.button == Qt::RightButton ? QStringLiteral("erase") : m_tool;
    // One stroke of the eraser takes pieces or terrain, as it began, and never both.
    if (m_stroke == u"erase" && !armyAt(m_draft, *pointer.hex))
        m_stroke = QStringLiteral("terrain/clear");
    if (m_stroke == u"select")
        select(spotOf(pointer));
    else
        apply(pointer, true);
    return m_stroke != u"select" || m_selected;
}

void Editor::move(const Pointer& pointer) {
    if (std::exchange(m_hover, pointer.hex) == pointer.hex)
        return;
    if (pointer.hex && !m_stroke.isEmpty() && m_stroke != u"select")
        apply(pointer, false);
    emit overlayChanged();
}

void Editor::release(const Pointer& pointer) {
    const QString stroke = std::exchange(m_stroke, {});
    if (stroke.isEmpty())
        return;
    if (stroke == u"select" && m_selected && pointer.hex && pointer.hex != m_selected->hex) {
        if (movePiece(m_draft, *m_selected, *pointer.hex))
            m_selected->hex = *pointer.hex;
        else
            emit refused(m_numbered ? tr("There is no room for it there.")
                                    : tr("A hex holds one unit and one leader, of the same army."));
    }
    if (stroke == u"unit/leader" && pointer.hex)
        m_selected = Spot{*pointer.hex, true};
    m_document.edit(m_draft);
    emit overlayChanged();
}

void Editor::removeSelected() {
    if (!m_selected)
        return;
    removePiece(m_draft, *m_selected);
    m_document.edit(m_draft);
}

} // namespace acies::editor
