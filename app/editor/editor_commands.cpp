// The commands of the editor's menus.
#include "app/editor/editor.h"
#include "app/editor/map_edits.h"
#include "app/paint/hex_layout.h"
#include "model/gboh/catalogue.h"

#include <QRegularExpression>

#include <numeric>

namespace acies::editor {

void Editor::commit(bool hasRoom) {
    if (hasRoom)
        m_document.edit(m_draft);
    else
        emit refused(m_numbered ? tr("There is no room for it there.")
                                : tr("A hex holds one unit and one leader, of the same army, and every piece "
                                     "must stay on the board."));
}

void Editor::putDown(const Clippings& clippings) {
    const auto added = editor::paste(m_draft, clippings);
    commit(added.has_value());
    if (!added)
        return;
    setTool(QStringLiteral("select"));
    select(*added);
}

void Editor::selectAll() {
    Selection all(pieceCount(m_draft));
    std::iota(all.begin(), all.end(), 0);
    select(all);
}

void Editor::selectAlike() {
    const Clippings chosen = copyOf(m_draft, m_selection);
    Selection found;
    for (int index = 0; const Piece* piece = m_draft.piece(index); ++index)
        if (std::ranges::any_of(chosen, [&](const Clipping& one) {
                return one.piece.type == piece->type && one.army == armyOf(m_draft, index);
            }))
            found.push_back(index);
    select(found);
}

void Editor::selectPiece(int piece, bool adds) {
    Selection chosen = adds ? m_selection : Selection();
    if (std::erase(chosen, piece) == 0)
        chosen.push_back(piece);
    select(chosen);
    if (const auto at = m_draft.piece(piece)->at; at && !adds)
        emit pointedOut(*at);
}

void Editor::cancel() {
    if (m_tool == u"select")
        select({});
    setTool(QStringLiteral("select"));
}

void Editor::removeSelected() {
    removePieces(m_draft, m_selection);
    commit(true);
}

void Editor::copy() {
    if (m_selection.empty())
        return;
    m_clipboard = copyOf(m_draft, m_selection);
    m_clipboardIsNumbered = m_numbered;
}

void Editor::startPasting() {
    if (m_clipboard.empty() || m_clipboardIsNumbered != m_numbered)
        emit refused(tr("First copy some pieces of this game."));
    else if (std::ranges::none_of(m_clipboard, [](const Clipping& one) { return one.piece.at.has_value(); }))
        putDown(m_clipboard);
    else
        setTool(QStringLiteral("paste"));
}

void Editor::mirrorSelected() {
    const Selection moving = withLeaders(m_draft, m_selection);
    Clippings copies = copyOf(m_draft, moving);
    mirror(copies, m_draft, false);
    m_hex.reset();
    commit(replace(m_draft, moving, copies));
}

void Editor::copyToOtherArmy() {
    Clippings copies = copyOf(m_draft, m_selection);
    mirror(copies, m_draft, true);
    putDown(copies);
}

void Editor::takeOffMap() {
    for (const int index : m_selection)
        m_draft.piece(index)->at = m_draft.piece(index)->second = std::nullopt;
    commit(true);
}

void Editor::turn() {
    Clippings turning = m_numbered ? copyOf(m_draft, m_selection) : Clippings();
    if (turning.empty() && (m_hover || m_hex))
        turnGround(m_draft, m_hover ? *m_hover : *m_hex);
    for (auto& [army, piece] : turning) {
        if (piece.type.empty())
            continue;
        piece.details.set(
            {"facing", std::string(gboh::facingIds[(gboh::facingOf(piece, m_draft.armies[army]) + 1) % 6])});
        if (piece.second)
            stand(piece, m_draft.armies[army], piece.at);
    }
    commit(turning.empty() || replace(m_draft, m_selection, turning));
}

void Editor::showProblem(int row) {
    if (row >= std::ssize(m_document.problems())) {
        setProperty("page", Box);
        return;
    }
    const Problem problem = m_document.problems()[row];
    setTool(QStringLiteral("select"));
    if (problem.hex && scene().board.contains(*problem.hex) && m_page != Yaml) {
        const Selection there = piecesAt(m_draft, *problem.hex);
        select(there.empty() ? there : Selection{there.front()}, problem.hex);
        return emit pointedOut(*problem.hex);
    }
    select({});
    static const QRegularExpression topKey(QStringLiteral("^([a-z-]+):"));
    QString section;
    for (const QString& line : m_document.text().split(u'\n').mid(0, problem.place.line))
        if (const QRegularExpressionMatch match = topKey.match(line); match.hasMatch())
            section = match.captured(1);
    // What could not be read is in no form, and is mended in the text.
    const std::string_view key = problem.key.text();
    const int rule = section == u"rules" && (key.starts_with("word.") || key == "field.missing")
                         ? m_document.ruleAt(problem.place.line)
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

void Editor::trace(const QImage& picture) {
    const QRectF bounds = paint::mapBounds(scene().board);
    const qreal factor =
        picture.isNull() ? 1 : std::min(bounds.width() / picture.width(), bounds.height() / picture.height());
    m_underlay = {picture, QTransform::fromTranslate(bounds.x(), bounds.y()).scale(factor, factor)};
    showDraft();
    setTool(picture.isNull() ? QStringLiteral("select") : QStringLiteral("align"));
    m_pin.reset();
    emit overlayChanged();
}

} // namespace acies::editor
