// What a key stands for.
#include "app/referee/referee.h"
#include "app/text/phrases.h"

namespace acies::referee {

bool Referee::pressKey(int key, const QString& text, int modifiers) {
    const bool shifted = (modifiers & Qt::ShiftModifier) != 0;
    const bool controlled = (modifiers & Qt::ControlModifier) != 0;
    if (!isActive() || (controlled && key != Qt::Key_Space))
        return false;
    if (m_naming)
        return nameHex(key, text, shifted);
    if (!m_bare && steer(key, shifted, controlled))
        return true;
    const Prompt& prompt = ahead().prompt();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        const auto offer = std::ranges::find(m_offers, true, &Offer::isDefault);
        if (prompt.kind == Prompt::Kind::Roll && prompt.dice == 0)
            give({{Verb::Roll}});
        else if (offer != m_offers.end())
            choose(static_cast<int>(offer - m_offers.begin()));
        else if (m_bare && prompt.atRest)
            jumpTo(0);
    } else if (key == Qt::Key_Backspace) {
        correct();
    } else if (key == Qt::Key_Escape) {
        m_typed.clear();
        m_showsCursor = false;
        clearSelection();
        setTool(Playing);
    } else {
        return text.size() == 1 && pressLetter(text == u"=" ? QStringLiteral("+") : text.toUpper());
    }
    return true;
}

bool Referee::pressLetter(const QString& typed) {
    const bool tenSided = battle().gboh() != nullptr;
    if (ahead().prompt().kind == Prompt::Kind::Roll) {
        const qsizetype face =
            std::max(QStringView(u"GBRHFS").indexOf(typed), QStringView(u"123456").indexOf(typed));
        if (tenSided ? typed[0].isDigit() : face >= 0) {
            addDie(tenSided ? QString::number(typed[0].digitValue()) : faceIds[face]);
            return true;
        }
    }
    if (const auto offer = std::ranges::find(m_offers, typed, &Offer::key); offer != m_offers.end()) {
        choose(static_cast<int>(offer - m_offers.begin()));
        return true;
    }
    for (const Control& control : Controls(m_controls)) {
        if (typed == control.key || typed == control.lessKey) {
            work(control.id, typed == control.lessKey);
            return true;
        }
    }
    if (typed == u"A") {
        rollForMe();
    } else if (!m_bare && (typed == u"/" || (tenSided && typed[0].isDigit()))) {
        m_naming = typed == u"/" ? QString() : typed;
        emit overlayChanged();
    } else if (!m_bare && typed == u"L") {
        setTool(m_tool == Sighting ? Playing : Sighting);
    } else if (const qsizetype key = QStringView(u"EVX").indexOf(typed); key == 0 || (key > 0 && !tenSided)) {
        // The referee is not looking at the screen, and would take silence for consent.
        const Refusal refusal =
            battle().whyNot({std::array{Verb::EndTurn, Verb::Evade, Verb::FirstStrike}[key]});
        m_refusal = !m_typed.isEmpty() ? tr("Some dice are typed already. Esc takes them back.")
                    : key == 0 && !battle().prompt().atRest ? tr("This comes first, and then the turn can end.")
                    : refusal                               ? m_view->words(*refusal)
                                                            : QString();
        emit changed();
    } else {
        return false;
    }
    return true;
}

bool Referee::nameHex(int key, const QString& text, bool moves) {
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        const QString name = *std::exchange(m_naming, std::nullopt);
        const auto hex = battle().board().parse(name.toStdString());
        if (const Cell cell = hex ? battle().board().cell(*hex) : Cell()) {
            m_cursor = cell;
            m_showsCursor = m_showsCursor || m_tool == Sighting;
            emit pointedOut(*hex);
            actAtCursor(moves, m_tool == Gathering);
        } else {
            m_refusal = text::filled(tr("There is no hex “%1”."), {name});
            emit changed();
        }
    } else if (key == Qt::Key_Escape || (key == Qt::Key_Backspace && m_naming->isEmpty())) {
        m_naming.reset();
    } else if (key == Qt::Key_Backspace) {
        m_naming->chop(1);
    } else if (text.size() == 1 && text[0].isPrint()) {
        *m_naming += text.toUpper();
    }
    emit overlayChanged();
    return true;
}

bool Referee::steer(int key, bool moves, bool gathers) {
    const Board& board = battle().board();
    if (m_showsCursor && (key == Qt::Key_Space || (moves && (key == Qt::Key_Return || key == Qt::Key_Enter)))) {
        actAtCursor(key != Qt::Key_Space, gathers || m_tool == Gathering);
        return true;
    }
    if (key < Qt::Key_Left || key > Qt::Key_Down)
        return false;
    m_cursor = m_cursor ? m_cursor : m_selectedCell ? m_selectedCell : Cell(board.size() / 2);
    const Hex at = board.hex(m_cursor);
    const int forward = (key == Qt::Key_Right || key == Qt::Key_Up) != m_turned ? 1 : -1;
    // Up and down zigzag, so as to keep to one file.
    const int aside = at.y % 2 == 0 ? 1 : -1;
    const bool across = key == Qt::Key_Left || key == Qt::Key_Right;
    const Cell first = board.cell(across ? Hex{at.x + 2 * forward, at.y} : Hex{at.x + aside, at.y + forward});
    const Cell next = first || across ? first : board.cell({at.x - aside, at.y + forward});
    m_cursor = next ? next : m_cursor;
    m_showsCursor = true;
    emit pointedOut(board.hex(m_cursor));
    emit overlayChanged();
    return true;
}

void Referee::actAtCursor(bool moves, bool gathers) {
    const PieceId mover = !m_group.empty() ? m_group.front()
                          : m_selected     ? m_selected
                                           : battle().prompt().piece;
    if (moves && battle().cellOf(mover))
        drag(mover, m_view->anchorOf(mover), m_cursor, m_tool == Overruling);
    else if (gathers)
        gather(pieceUnder(m_cursor, false));
    else
        click(m_cursor, pieceUnder(m_cursor, false));
}

} // namespace acies::referee
