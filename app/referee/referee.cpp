#include "app/referee/referee.h"

#include "app/referee/board_overlay.h"
#include "app/referee/drawing.h"
#include "app/text/phrases.h"

namespace acies::referee {

Referee::Referee(QObject* parent) : BoardSource(parent) {
    connect(m_seat, &RefereeSeat::changed, this, &Referee::show);
    connect(m_seat, &RefereeSeat::moved, this, &Referee::overlayChanged);
    connect(m_seat, &RefereeSeat::reseated, this, &Referee::reframed);
    connect(m_seat, &RefereeSeat::pointedOut, this, &Referee::pointedOut);
}

void Referee::show() {
    if (isActive()) {
        m_offers->refresh();
        m_overrides->refresh();
        m_briefing->describe(*m_seat, m_overrides->hasAnyForSelection());
        if (m_seat->view().hasBoard)
            setScene(Drawing::of(m_seat->battle(), true)->scene());
    }
    emit changed();
    emit overlayChanged();
}

paint::Overlay Referee::overlay() const {
    return overlayOf(*m_seat, *m_offers);
}

QString Referee::hint() const {
    return hintOf(*m_seat);
}

void Referee::setTurned(bool turned) {
    m_seat->state().isTurned = turned;
    emit changed();
}

QStringList Referee::label() const {
    const files::BattleRecord::Label label = isActive() ? m_seat->view().label : files::BattleRecord::Label();
    return {text::fromUtf8(label.table), text::fromUtf8(label.players[0]), text::fromUtf8(label.players[1])};
}

void Referee::setLabel(const QString& name, const QString& first, const QString& second) {
    const auto line = [](const QString& text) { return text.simplified().toStdString(); };
    table().setLabel({line(name), {line(first), line(second)}});
}

void Referee::undo() {
    // A question of the window's own is all that there is to take back.
    const bool isAsking = m_seat->state().isAsking();
    m_seat->rewind([isAsking](table::Table& table) {
        if (!isAsking)
            table.undo();
    });
}

void Referee::jumpTo(int row) {
    const table::View& view = m_seat->view();
    const std::size_t answers = row == 0                       ? 0
                                : row > std::ssize(view.turns) ? view.answersEver
                                                               : view.turns[row - 1].answers;
    m_seat->rewind([answers](table::Table& table) { table.jumpTo(answers); });
}

void Referee::pointOut(int piece) {
    if (const Cell cell = battle().cellOf(PieceId(piece))) {
        Interaction& state = m_seat->state();
        state.selection.piece = PieceId(piece);
        state.selection.cell = state.cursor.cell = cell;
        m_seat->refresh();
        emit pointedOut(battle().board().hex(cell));
    }
}

} // namespace acies::referee
