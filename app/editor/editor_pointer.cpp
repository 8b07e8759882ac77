// What a click or a drag on the map does with the tool in hand, and what the map shows of it.
#include "app/editor/editor.h"
#include "app/editor/map_edits.h"
#include "app/paint/hex_layout.h"
#include "app/text/terms.h"
#include "model/files/systems.h"

namespace acies::editor {

using paint::Light;
using text::fromUtf8;

int Editor::pieceUnder(const Pointer& pointer) const {
    const Selection there = pointer.hex ? piecesAt(m_draft, *pointer.hex) : Selection();
    return there.empty()                                                    ? -1
           : pointer.onCaption && m_draft.piece(there.back())->type.empty() ? there.back()
                                                                            : there.front();
}

bool Editor::press(const Pointer& pointer) {
    m_hover = pointer.hex;
    m_pressed = pointer;
    m_line.clear();
    const bool erases = pointer.button == Qt::RightButton && m_tool != u"field";
    m_stroke = erases ? QStringLiteral("erase") : m_tool == u"pan" ? QString() : m_tool;
    if (m_stroke == u"align")
        return true;
    if (!pointer.hex || m_stroke.isEmpty()) {
        m_stroke.clear();
        return false;
    }
    const Hex hex = *pointer.hex;
    const Ground& ground = m_draft.map.at(hex);
    // One stroke of the eraser takes pieces or terrain, as it began, and never both.
    if (m_stroke == u"erase" && pieceUnder(pointer) < 0)
        m_stroke = QStringLiteral("terrain/clear");
    if (m_stroke == u"select")
        return pressToSelect(pointer);
    if (m_stroke == u"erase" || m_stroke.startsWith(u"unit/"))
        select({});
    if (m_stroke == u"picker") {
        pickTool(pointer);
    } else if (m_stroke == u"paste") {
        Clippings copies = m_clipboard;
        shift(copies,
              *std::ranges::find_if(copies, [](const Clipping& one) { return one.piece.at.has_value(); })
                   ->piece.at,
              hex);
        m_stroke.clear();
        putDown(copies);
    } else if (m_stroke == u"field" && m_pickingFor->fieldAt(m_pickingPath).type != Field::Type::Hexes) {
        pickWord(pointer);
    } else if (m_shape != Fill && ((m_stroke == u"terrain/rampart" && ground.kind == "rampart") ||
                                   (m_stroke == u"terrain/stream" && !ground.streams.empty()))) {
        turnGround(m_draft, hex);
        showDraft({hex});
    } else {
        m_pickAdds = !holds(m_picked, hex);
        const bool fills = m_shape == Fill && m_stroke != u"erase" && !m_stroke.startsWith(u"unit/");
        apply(fills ? regionOf(scene().board, m_draft.map, hex) : std::vector{hex});
    }
    return true;
}

bool Editor::pressToSelect(const Pointer& pointer) {
    const int piece = pieceUnder(pointer);
    const bool adds = pointer.modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    const Selection there = piecesAt(m_draft, *pointer.hex);
    // A further click on a stack goes on to its next piece, so any of them counts as the one that is pressed.
    m_wasSelected = holds(m_selection, piece) ||
                    (piece >= 0 && piece == there.front() && m_selection.size() == 1 &&
                     holds(there, m_selection.front()) && !m_draft.piece(m_selection.front())->type.empty());
    m_stroke = piece < 0 || adds ? QStringLiteral("box") : QStringLiteral("drag");
    if (!adds && !m_wasSelected)
        select(piece < 0 ? Selection() : Selection{piece}, pointer.hex);
    return true;
}

void Editor::releaseSelection(const Pointer& pointer) {
    const Hex from = *m_pressed.hex;
    const Selection there = piecesAt(m_draft, from);
    if (pointer.hex == from && m_stroke == u"box" && !there.empty()) {
        selectPiece(pieceUnder(m_pressed), true);
    } else if (pointer.hex == from && m_stroke == u"drag" && m_wasSelected) {
        const auto known =
            m_selection.size() == 1 ? std::ranges::upper_bound(there, m_selection.front()) : there.end();
        select({known == there.end() ? pieceUnder(m_pressed) : *known}, from);
    } else if (pointer.hex != from && m_stroke == u"box") {
        Selection found = m_selection;
        for (const Hex hex : boxOf(scene().board, from, m_hover.value_or(from)))
            std::ranges::copy(piecesAt(m_draft, hex), std::back_inserter(found));
        select(found);
    } else if (pointer.hex && pointer.hex != from) {
        // A stack goes as one, unless one of its units has been singled out.
        const bool isWhole = m_numbered && !m_wasSelected && !m_draft.piece(m_selection.front())->type.empty();
        const Selection moving = withLeaders(m_draft, isWhole ? there : m_selection);
        Clippings moved = copyOf(m_draft, moving);
        shift(moved, from, *pointer.hex);
        const bool hasRoom = replace(m_draft, moving, moved);
        m_hex = hasRoom && m_hex ? pointer.hex : m_hex;
        commit(hasRoom);
    }
}

void Editor::pickTool(const Pointer& pointer) {
    const Ground& ground = m_draft.map.at(*pointer.hex);
    m_stroke.clear();
    if (const int piece = pieceUnder(pointer); piece >= 0) {
        const std::string& type = m_draft.piece(piece)->type;
        m_army = armyOf(m_draft, piece);
        return setTool("unit/" + fromUtf8(type.empty() ? "leader" : type));
    }
    const std::string kind = !ground.kind.empty()        ? ground.kind
                             : ground.hill               ? "hill"
                             : ground.road != Road::None ? roadIds[indexOf(ground.road)]
                             : !ground.streams.empty()   ? "stream"
                                                         : "clear";
    setTool(kind == "clear" && ground.level > 0 ? "level/" + QString::number(ground.level)
                                                : "terrain/" + fromUtf8(kind));
}

void Editor::pickWord(const Pointer& pointer) {
    const Field field = m_pickingFor->fieldAt(m_pickingPath);
    const Ground& ground = m_draft.map.at(*pointer.hex);
    Words there;
    for (const int index : piecesAt(m_draft, *pointer.hex)) {
        const Piece& piece = *m_draft.piece(index);
        there.push_back(field.vocabulary == vocabulary::leader ? piece.name
                        : field.vocabulary == vocabulary::army ? m_draft.armies[armyOf(m_draft, index)].id
                        : field.vocabulary == "unit"           ? piece.type
                                                               : piece.details.text(field.vocabulary));
    }
    if (field.vocabulary == vocabulary::terrain)
        there = {ground.kind, ground.hill ? "hill" : ""};
    for (const Zone& zone : m_draft.zones)
        if (field.vocabulary == vocabulary::zone && holds(zone.hexes, *pointer.hex))
            there.push_back(zone.id);
    const Words allowed = wordsOf(field, m_draft, files::catalogueOf(m_draft));
    m_stroke.clear();
    const auto word = std::ranges::find_first_of(there, allowed);
    if (word == there.end())
        return emit refused(tr("Nothing in that hex can go in this field."));
    m_pickingFor->toggle(m_pickingPath, fromUtf8(*word));
    if (field.type == Field::Type::Word)
        setTool(QStringLiteral("select"));
}

void Editor::align(Hex hex) {
    const QPointF to = paint::centreOf(hex);
    if (!m_pin) {
        m_underlay.toMap *=
            QTransform::fromTranslate(to.x() - m_pressed.point.x(), to.y() - m_pressed.point.y());
        m_pin = to;
        return showDraft();
    }
    const QLineF before(*m_pin, m_pressed.point);
    const QLineF after(*m_pin, to);
    if (std::min(before.length(), after.length()) < paint::hexRadius)
        return emit refused(tr("Take a second hex well away from the first."));
    const qreal factor = after.length() / before.length();
    m_underlay.toMap *= QTransform::fromTranslate(m_pin->x(), m_pin->y())
                            .rotate(-before.angleTo(after))
                            .scale(factor, factor)
                            .translate(-m_pin->x(), -m_pin->y());
    showDraft();
    setTool(QStringLiteral("select"));
}

std::string Editor::newLeaderName() const {
    const Words taken = wordsOf(field::word("", vocabulary::leader), m_draft, files::catalogueOf(m_draft));
    for (int number = 1;; ++number)
        if (std::string name = text::filled(tr("Leader %1"), {QString::number(number)}).toStdString();
            !holds(taken, name))
            return name;
}

void Editor::applyAt(Hex hex) {
    const std::string word = m_stroke.section(u'/', 1).toStdString();
    if (m_stroke == u"erase") {
        if (const int piece = pieceUnder({hex, hex == m_pressed.hex && m_pressed.onCaption}); piece >= 0)
            removePieces(m_draft, {piece});
    } else if (m_stroke == u"field") {
        std::erase(m_picked, hex);
        if (m_pickAdds)
            m_picked.push_back(hex);
    } else if (m_stroke.startsWith(u"terrain/")) {
        paintGround(m_draft, hex, word);
    } else if (m_stroke.startsWith(u"level/")) {
        Ground ground = m_draft.map.at(hex);
        ground.level = std::stoi(word);
        m_draft.map.set(hex, ground);
    } else if (const bool leader = word == "leader"; hex == m_pressed.hex || !leader) {
        if (!place(m_draft, hex, m_army, leader ? "" : word, leader ? newLeaderName() : "") &&
            hex == m_pressed.hex)
            emit refused(tr("There is no room for it there."));
    }
}

void Editor::apply(const std::vector<Hex>& hexes) {
    for (const Hex hex : hexes)
        applyAt(hex);
    // A line is drawn afresh as its end moves, so where it was has changed too.
    std::vector<Hex> changed = std::exchange(m_line, m_shape == Line ? hexes : std::vector<Hex>());
    changed.insert(changed.end(), hexes.begin(), hexes.end());
    if (m_stroke != u"field")
        showDraft(changed);
    emit overlayChanged();
}

void Editor::move(const Pointer& pointer) {
    // A box goes on to the board's edge when the pointer leaves it.
    const std::optional<Hex> last =
        std::exchange(m_hover, m_stroke == u"box" && !pointer.hex ? m_hover : pointer.hex);
    if (last == m_hover)
        return;
    const bool paints = m_hover && !QStringList{"", "box", "drag", "align"}.contains(m_stroke);
    if (paints && m_shape == Line) {
        m_draft = m_document.scenario();
        m_picked = m_stroke == u"field" ? m_pickingFor->hexesAt(m_pickingPath) : Hexes();
        apply(lineOf(scene().board, *m_pressed.hex, *m_hover));
    } else if (paints && (m_shape == Brush || m_stroke.startsWith(u"unit/"))) {
        // A quick hand skips hexes.
        const std::vector<Hex> crossed = lineOf(scene().board, last.value_or(*m_hover), *m_hover);
        apply({crossed.begin() + (last ? 1 : 0), crossed.end()});
    }
    emit overlayChanged();
}

void Editor::release(const Pointer& pointer) {
    // A key may have dropped the selection in the middle of its drag.
    if (m_stroke == u"box" || (m_stroke == u"drag" && !m_selection.empty())) {
        releaseSelection(pointer);
    } else if (m_stroke == u"align") {
        if (pointer.hex)
            align(*pointer.hex);
    } else if (m_stroke == u"field") {
        std::ranges::sort(m_picked);
        m_pickingFor->setHexes(m_pickingPath, m_picked);
    } else if (!m_stroke.isEmpty()) {
        commit(true);
        if (const Selection there = piecesAt(m_draft, *m_pressed.hex);
            m_stroke == u"unit/leader" && !there.empty())
            select({there.back()});
    }
    m_stroke.clear();
    emit overlayChanged();
}

paint::Overlay Editor::overlay() const {
    paint::Overlay overlay;
    const auto light = [&overlay](const std::optional<Hex>& hex, Light how) {
        if (hex)
            overlay.lit.push_back({*hex, how});
    };
    for (const Problem& problem : m_document.problems())
        light(problem.hex, Light::Problem);
    for (const Hex hex : m_tool == u"field" ? m_picked : Hexes())
        light(hex, Light::Option);
    light(m_hex, Light::Selected);
    for (const int index : m_selection) {
        if (const Piece* piece = m_document.scenario().piece(index)) {
            light(piece->at == m_hex ? std::nullopt : piece->at, Light::Selected);
            light(piece->second, Light::Selected);
        }
    }
    if (!m_hover)
        return overlay;
    light(m_hover, Light::Hover);
    if (m_stroke == u"box" && m_hover != m_pressed.hex)
        for (const Hex hex : boxOf(scene().board, *m_pressed.hex, *m_hover))
            light(hex, Light::Hover);
    if (const bool drags = m_stroke == u"drag" && m_hover != m_pressed.hex; drags || m_tool == u"paste") {
        Clippings carried = drags ? copyOf(m_draft, m_selection) : m_clipboard;
        std::erase_if(carried, [](const Clipping& one) { return !one.piece.at; });
        shift(carried, drags ? *m_pressed.hex : *carried.front().piece.at, *m_hover);
        for (const Clipping& one : carried)
            light(one.piece.at, Light::Option);
    }
    if (m_tool.startsWith(u"unit/") && !m_numbered && piecesAt(m_draft, *m_hover).empty()) {
        const auto type =
            ancients::unitTypeNamed(m_tool.section(u'/', 1).toStdString()).value_or(ancients::UnitType::Leader);
        overlay.ghosts.push_back({*m_hover, m_army, type, figuresOf(type).blocks, figuresOf(type).blocks});
    }
    return overlay;
}

} // namespace acies::editor
