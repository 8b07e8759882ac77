#include "app/referee/referee_seat.h"

#include "model/ancients/aids/lookahead.h"

namespace acies::referee {

void RefereeSeat::sitAt(table::Table* table, const QString& why) {
    if (m_table != nullptr)
        m_table->disconnect(this);
    m_table = table;
    m_state = {.tool = m_state.tool, .isTurned = m_state.isTurned};
    m_refusal = why;
    if (table != nullptr) {
        connect(table, &table::Table::restarted, this, [this] { sitAt(m_table); });
        connect(table, &table::Table::changed, this, [this] {
            if (!m_isSending)
                refresh();
        });
    }
    refresh();
    emit reseated();
}

bool RefereeSeat::send(const std::function<table::Table::Reply()>& how) {
    if (!isActive())
        return false;
    const std::size_t before = m_table->record().history().entries().size();
    m_isSending = true;
    const table::Table::Reply reply = how();
    m_isSending = false;
    if (m_state.isAsking())
        m_state.pending = {};
    const auto entries = m_table->record().history().entries();
    for (const auto& entry : entries.subspan(std::min(before, entries.size()), reply.taken)) {
        if (entry.answer.isOverride())
            continue;
        clearSelection();
        m_state.selection.piece = Gestures::of(m_table->battle(), m_view->hasBoard)->stillInHand(entry.answer);
    }
    // A piece may also be dragged with its combat declared already.
    if (reply.taken > 0)
        asksAboutMove({});
    m_refusal = reply.refusal ? m_gestures->words(*reply.refusal) : QString();
    refresh();
    return !reply.refusal;
}

bool RefereeSeat::asksAboutMove(const table::Offer& action) {
    const std::optional<MoveQuestion> question = moveQuestion(m_table->battle(), action);
    if (question)
        m_state.pending = Interaction::NeedsMove{action, *question};
    return question.has_value();
}

void RefereeSeat::settleMove(const Answer& reply) {
    const table::Offer action = std::get<Interaction::NeedsMove>(m_state.pending).action;
    if (give({reply}) && !action.empty())
        give(action);
}

bool RefereeSeat::give(const table::Offer& answers) {
    if (isActive() && asksAboutMove(answers)) {
        refresh();
        return true;
    }
    return send([&] { return m_table->answer(Seat::referee(), answers); });
}

void RefereeSeat::giveAll(const table::Offer& answers) {
    send([&] { return m_table->answerAll(Seat::referee(), answers); });
}

void RefereeSeat::addDie(int die) {
    while (const auto* needs = std::get_if<Interaction::NeedsMove>(&m_state.pending))
        settleMove(Answer(needs->question.replies.front().answer));
    send([&] { return m_table->addDie(Seat::referee(), die); });
}

void RefereeSeat::rollForMe() {
    if (isActive() && m_view->prompt.kind == Prompt::Kind::Roll)
        send([&] { return m_table->rollFor(Seat::referee()); });
}

void RefereeSeat::rewind(const std::function<void(table::Table&)>& how) {
    send([&] {
        how(*m_table);
        return table::Table::Reply();
    });
}

void RefereeSeat::propose(const Answer& answer) {
    if (battle().ancients() == nullptr || ancients::cardsThatMatter(*battle().ancients(), answer).empty()) {
        give({answer});
        return;
    }
    m_state.pending = Interaction::NeedsCard{answer};
    refresh();
}

void RefereeSeat::refuse(const QString& why) {
    m_refusal = why;
    refresh();
}

void RefereeSeat::setTool(Interaction::Tool tool) {
    m_state.tool = tool;
    refresh();
}

void RefereeSeat::clearSelection() {
    m_state.selection = {};
    m_state.pending = {};
    m_state.cursor.typed.reset();
    m_refusal.clear();
}

void RefereeSeat::refresh() {
    m_gestures.reset();
    m_view.reset();
    if (m_table != nullptr) {
        m_view = m_table->view(Seat::referee());
        m_gestures = Gestures::of(battle(), m_view->hasBoard);
        auto& [piece, cell, group] = m_state.selection;
        std::erase_if(group, [this](PieceId member) { return !battle().cellOf(member); });
        if (piece && !holds(battle().piecesAt(cell), piece))
            cell = battle().cellOf(piece);
        piece = battle().cellOf(piece) ? piece : PieceId();
    }
    emit changed();
}

} // namespace acies::referee
