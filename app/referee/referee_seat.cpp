#include "app/referee/referee_seat.h"

#include "app/referee/move_replies.h"
#include "app/table/captions.h"
#include "app/table/taking_back.h"
#include "app/text/language.h"
#include "app/text/phrases.h"
#include "model/ancients/aids/lookahead.h"

namespace acies::referee {

void RefereeSeat::sitAt(table::Table* table, const QString& why) {
    if (m_table != nullptr)
        m_table->disconnect(this);
    m_table = table;
    m_state = {.tool = m_state.tool, .isTurned = m_state.isTurned};
    m_refusal = why;
    m_notice.clear();
    if (table != nullptr) {
        connect(table, &table::Table::restarted, this, [this] { sitAt(m_table); });
        connect(table, &table::Table::changed, this, [this] {
            if (m_isSending)
                return;
            // Another seat's answer has overtaken whatever this one was about.
            if (m_view->question != m_table->record().questionNumber()) {
                m_state.pending = {};
                m_refusal.clear();
                m_notice.clear();
            }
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
    const table::Table::Reply reply = [&how] {
        // The saved log and the window follow the table at once, and must not take a phone's language.
        const text::InLanguage speaking(text::ownLanguage());
        return how();
    }();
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
    m_state.considered.reset();
    // It stays while the rest of the roll's dice are typed.
    if (entries.size() != before)
        m_notice.clear();
    m_refusal = reply.refusal ? wordsFor(*reply.refusal) : QString();
    refresh();
    return !reply.refusal;
}

bool RefereeSeat::asksAboutMove(const table::Offer& action) {
    const std::optional<MoveQuestion> question = moveQuestion(m_table->battle(), action);
    if (!question || (m_seat.side && m_seat.side != m_table->battle().sideOf(question->piece)))
        return false;
    m_state.pending = Interaction::NeedsMove{action, *question};
    return true;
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
    return send([&] { return m_table->answer(m_seat, answers); });
}

void RefereeSeat::giveAll(const table::Offer& answers) {
    send([&] { return m_table->answerAll(m_seat, answers); });
}

std::optional<QStringList> RefereeSeat::takeUsualAnswers() {
    constexpr std::size_t most = 12;
    AnyBattle ahead = battle();
    table::Offer answers;
    QStringList labels;
    while (ahead.prompt().kind == Prompt::Kind::Choice && !ahead.prompt().atRest && answers.size() < most &&
           !table::aheadOf(ahead, m_seat)) {
        answers.push_back(ahead.prompt().options.front());
        const auto captions = table::Captions::of(ahead, m_view->hasBoard);
        // A quick ruling has no hexes to choose between.
        if (m_view->hasBoard || answers.back().verb != Verb::Retreat)
            labels.append(answers.back().verb == Verb::Retreat && answers.back().cell
                              ? text::filled(tr("Fall back to %1"), {captions->label(answers.back())})
                              : text::capitalised(captions->label(answers.back())));
        ahead.take(answers.back());
    }
    if (ahead.prompt().kind != Prompt::Kind::Roll && !table::aheadOf(ahead, m_seat))
        return std::nullopt;
    // A quick ruling gives some of these by itself, so they are asked for afresh.
    while (m_view->prompt.kind == Prompt::Kind::Choice && !m_view->prompt.atRest && !m_state.isAsking())
        if (!give({m_view->prompt.options.front()}))
            break;
    return labels;
}

void RefereeSeat::addDie(int die) {
    QStringList assumed;
    while (const auto* needs = std::get_if<Interaction::NeedsMove>(&m_state.pending)) {
        assumed.append(labelOf(needs->question, needs->question.replies.front()));
        settleMove(Answer(needs->question.replies.front().answer));
        if (!m_refusal.isEmpty())
            return;
    }
    const std::optional<QStringList> taken = m_state.isAsking() ? std::nullopt : takeUsualAnswers();
    if (!taken)
        return refuse(tr("No roll is waiting, so that die does not count."));
    send([&] { return m_table->addDie(m_seat, die); });
    if (assumed += *taken; !assumed.isEmpty())
        notify(text::filled(tr("Taken as answered: %1."), {assumed.join(QStringLiteral("; "))}));
}

void RefereeSeat::rollForMe() {
    if (m_view->prompt.kind == Prompt::Kind::Roll && !m_state.isAsking())
        send([&] { return m_table->rollFor(m_seat); });
    else
        refuse(tr("No roll is waiting."));
}

void RefereeSeat::rewind(const std::function<void(table::Table&)>& how) {
    send([&] {
        how(*m_table);
        return table::Table::Reply();
    });
}

bool RefereeSeat::goBackTo(std::size_t answers) {
    if (!table::mayTakeBack(m_table->record(), m_seat, answers))
        return false;
    rewind([answers](table::Table& table) { table.jumpTo(answers); });
    return true;
}

void RefereeSeat::propose(const Answer& answer) {
    if (battle().ancients() == nullptr || ancients::cardsThatMatter(*battle().ancients(), answer).empty()) {
        give({answer});
        return;
    }
    m_state.pending = Interaction::NeedsCard{answer};
    refresh();
}

void RefereeSeat::takeBack(const std::function<void(table::Table&)>& how) {
    if (m_state.isAsking())
        rewind([](table::Table& /*table*/) {});
    else if (isActive() && !m_view->canUndo && m_view->dice.empty())
        refuse(tr("There is nothing to take back."));
    else
        rewind(how);
}

bool RefereeSeat::putPieceBack() {
    const auto entries = m_table->record().history().entries();
    if (entries.empty() || entries.back().answer != Answer{Verb::Pick, battle().prompt().piece} ||
        !battle().prompt().offers(Verb::Move))
        return false;
    return goBackTo(entries.size() - 1);
}

QString RefereeSeat::wordsFor(const Event& refusal) const {
    if (refusal.key != "refuse.not-now"_say)
        return m_gestures->words(refusal);
    return text::filled(tr("That must wait. This comes first: %1"),
                        {m_gestures->words(m_view->prompt.question)});
}

void RefereeSeat::notify(const QString& what) {
    m_notice = what;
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
        m_view = m_table->view(m_seat);
        m_gestures = Gestures::of(battle(), m_view->hasBoard);
        auto& [piece, cell, group, isPicked] = m_state.selection;
        std::erase_if(group, [this](PieceId member) { return !battle().cellOf(member); });
        if (piece && !holds(battle().piecesAt(cell), piece))
            cell = battle().cellOf(piece);
        piece = battle().cellOf(piece) ? piece : PieceId();
    }
    emit changed();
}

} // namespace acies::referee
