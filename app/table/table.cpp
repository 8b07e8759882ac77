#include "app/table/table.h"

#include "app/table/taking_back.h"
#include "app/text/event_text.h"
#include "model/analysis/players/random_play.h"

#include <QRandomGenerator>

namespace acies::table {
namespace {

/// In a quick ruling no hex is picked, and what has only one answer is not asked.
std::optional<Answer> impliedAnswer(const Prompt& prompt) {
    const bool isImplied = prompt.kind == Prompt::Kind::Choice && !prompt.atRest &&
                           (prompt.options.size() == 1 || prompt.options.front().verb == Verb::Retreat);
    return isImplied ? std::optional(prompt.options.front()) : std::nullopt;
}

/// The prompt whose dice the seat would type.
Prompt rollOf(const AnyBattle& battle, Seat seat) {
    const std::optional<AnyBattle> ahead = aheadOf(battle, seat);
    return (ahead ? *ahead : battle).prompt();
}

Event otherSeat() {
    return {overrideRule, "refuse.other-seat"_say};
}

} // namespace

Table::Table(files::BattleRecord record, const QString& path)
    : m_record(std::move(record)), m_file(path), m_isNew(path.isEmpty()) {}

std::unique_ptr<Table> Table::forRuling(AnyBattle battle, const Answer& action) {
    Events opening;
    battle.take(action, &opening);
    while (const auto answer = impliedAnswer(battle.prompt()))
        battle.take(*answer, &opening);
    auto made = std::make_unique<Table>(
        files::BattleRecord(files::BattleRecord::Log(std::move(battle), std::move(opening)), text::describe));
    made->m_hasBoard = false;
    return made;
}

void Table::restart(files::BattleRecord record) {
    m_record = std::move(record);
    m_dice.clear();
    m_passed.reset();
    m_undoAsked = {};
    emit restarted();
}

View Table::view(Seat seat) const {
    View made = viewOf(m_record, seat, m_hasBoard);
    made.dice = m_dice.of(seat);
    const std::optional<Seat> reactor = reactorOf(battle().prompt());
    made.awaitsReaction = reactor && m_passed != made.question && seat.role != Seat::Role::Referee;
    made.mayLetPass = made.awaitsReaction && seat.speaksFor(*reactor);
    made.asksUndo = m_undoAsked.second == made.question ? m_undoAsked.first : Side();
    return made;
}

bool Table::awaitsReaction(Seat seat) const {
    const std::optional<Seat> reactor = reactorOf(battle().prompt());
    return reactor && !seat.speaksFor(*reactor) && m_passed != m_record.questionNumber();
}

Refusal Table::whyNotAsked(Question question) const {
    if (question && question != m_record.questionNumber())
        return Event{overrideRule, "refuse.passed"_say};
    return std::nullopt;
}

Refusal Table::whyNotFrom(Seat seat, const Answer& answer) const {
    if (seat.role == Seat::Role::Referee || isCatchingUp(battle(), seat, answer))
        return std::nullopt;
    // A refusal is an answer of a kind, so it too goes by what the seat knows.
    const AnyBattle known = battle().knownTo(seat);
    if (holds(known.prompt().options, answer))
        return std::nullopt;
    // On a free table either army may act, so whose answer it is goes by its piece.
    const bool isOpen =
        !known.isStrict() && known.prompt().atRest && answer.piece && answer.piece.index() < known.pieceCount();
    if (answer.isOverride() ||
        !seat.speaksFor(isOpen ? Seat::of(known.sideOf(answer.piece)) : known.prompt().seat))
        return otherSeat();
    if (answer.verb == Verb::Roll && awaitsReaction(seat))
        return Event{"combat.firststrike"_rule, "refuse.reaction"_say};
    const Refusal refusal = known.whyNot(answer);
    return refusal && !refusal->isKnownTo(seat) ? otherSeat() : refusal;
}

Table::Reply Table::answer(Seat seat, const Offer& answers, Question question) {
    Reply reply{0, whyNotAsked(question)};
    for (; !reply.refusal && reply.taken < answers.size(); ++reply.taken) {
        const Answer& answer = answers[reply.taken];
        reply.refusal = whyNotFrom(seat, answer);
        if (!reply.refusal)
            reply.refusal = m_record.answer(answer);
        if (reply.refusal)
            break;
        // A circumstance may be put right with some of the dice typed already.
        if (!answer.isOverride())
            m_dice.clear();
        while (const auto implied = m_hasBoard ? std::nullopt : impliedAnswer(battle().prompt()))
            if (m_record.answer(*implied, true))
                break;
    }
    if (reply.taken == 0)
        return reply;
    deal();
    m_dice.trim(rollOf(battle(), seat).dice - 1);
    save();
    emit changed();
    return reply;
}

Table::Reply Table::answerAll(Seat seat, const Offer& answers, Question question) {
    AnyBattle trial = battle().knownTo(seat);
    for (const Answer& one : answers)
        if (const Refusal refusal = trial.answer(one))
            return {0, refusal->isKnownTo(seat) ? refusal : otherSeat()};
    return answer(seat, answers, question);
}

Table::Reply Table::addDie(Seat seat, int die, Question question) {
    const Prompt roll = rollOf(battle(), seat);
    const int sides = battle().gboh() != nullptr ? 10 : static_cast<int>(allFaces.size());
    Dice dice = m_dice.of(seat);
    if (const Refusal refusal = whyNotAsked(question))
        return {0, refusal};
    if (roll.kind != Prompt::Kind::Roll || die < 0 || die >= sides ||
        (awaitsReaction(seat) && std::ssize(dice) >= roll.dice))
        return {0, Event{roll.question.rule, "refuse.not-now"_say}};
    if (!seat.speaksFor(roll.seat))
        return {0, otherSeat()};
    // The referee may have taken every die away.
    if (roll.dice > 0)
        dice.push_back(die);
    m_dice.set(seat, dice);
    if (std::ssize(dice) >= roll.dice && !awaitsReaction(seat))
        return castDice(seat);
    emit changed();
    return {};
}

Table::Reply Table::castDice(Seat seat) {
    Offer answers{m_dice.cast(seat, battle().gboh() != nullptr)};
    m_dice.set(seat, {});
    // Typing the attacker's dice says that the defender stands.
    if (battle().prompt().purpose == Purpose::Defend)
        answers.insert(answers.begin(), {Verb::Stand});
    return answer(seat, answers);
}

Table::Reply Table::rollFor(Seat seat, Question question) {
    // Dice that do not count yet could be dropped and rolled again unseen.
    if (awaitsReaction(seat))
        return {0, Event{"combat.firststrike"_rule, "refuse.reaction"_say}};
    Reply reply;
    const int sides = battle().gboh() != nullptr ? 10 : static_cast<int>(allFaces.size());
    for (auto left = std::max<std::ptrdiff_t>(1, rollOf(battle(), seat).dice - std::ssize(m_dice.of(seat)));
         left > 0 && !reply.refusal; --left)
        reply = addDie(seat, QRandomGenerator::global()->bounded(sides), question);
    return reply;
}

Table::Reply Table::letPass(Seat seat, Question question) {
    const Prompt& prompt = battle().prompt();
    if (const Refusal refusal = whyNotAsked(question))
        return {0, refusal};
    if (const std::optional<Seat> reactor = reactorOf(prompt); !reactor || !seat.speaksFor(*reactor))
        return {0, otherSeat()};
    m_passed = m_record.questionNumber();
    if (const std::optional<Seat> roller = m_dice.holderOf(prompt.dice))
        return castDice(*roller);
    emit changed();
    return {};
}

void Table::dropDice(Seat seat) {
    m_dice.set(seat, {});
    emit changed();
}

void Table::correct() {
    const auto entries = m_record.history().entries();
    if (Dice dice = m_dice.of(Seat::referee()); !dice.empty()) {
        dice.pop_back();
        m_dice.set(Seat::referee(), dice);
    } else if (!entries.empty()) {
        std::size_t last = entries.size() - 1;
        while (last > 0 && entries[last].isImplied)
            --last;
        const Answer taken = entries[last].answer;
        if (taken.verb != Verb::Roll && (entries[last].beginsAction || !settlesRoll(taken.verb)))
            return undo();
        const bool stood =
            taken.verb == Verb::Roll && last > 0 && entries[last - 1].undoGroup == entries[last].undoGroup;
        seek(last - (stood ? 1 : 0));
        m_dice.pickUp(Seat::referee(), taken);
    }
    emit changed();
}

void Table::undo() {
    const auto entries = m_record.history().entries();
    if (entries.empty() || !m_dice.of(Seat::referee()).empty())
        return dropDice(Seat::referee());
    jumpTo(undoPoint(m_record));
}

void Table::askUndo(Seat seat) {
    if (seat.role == Seat::Role::Watcher)
        return;
    if (!m_dice.of(seat).empty())
        return dropDice(seat);
    if (mayTakeBack(m_record, seat, undoPoint(m_record)))
        return jumpTo(undoPoint(m_record));
    m_undoAsked = {seat.side, m_record.questionNumber()};
    emit changed();
}

void Table::answerUndo(Seat seat, bool agrees) {
    if (m_undoAsked.second != m_record.questionNumber() || seat.role == Seat::Role::Watcher)
        return;
    if (const Side asker = std::exchange(m_undoAsked, {}).first; agrees && seat.side != asker)
        seek(undoPoint(m_record));
    emit changed();
}

void Table::deal() {

    while (m_record.label().isDealt && battle().prompt().kind == Prompt::Kind::Draw)
        if (analysis::Chance chance(QRandomGenerator::system()->generate64());
            m_record.answer(analysis::randomAnswer(battle().prompt(), chance)))
            return;
}

void Table::redo() {
    const auto entries = m_record.history().entriesEver();
    const std::size_t first = m_record.history().entries().size();
    std::size_t end = first;
    while (end < entries.size() && entries[end].undoGroup == entries[first].undoGroup)
        ++end;
    if (end > first)
        jumpTo(end);
}

void Table::jumpTo(std::size_t answers) {
    seek(pastDealing(m_record, answers));
    emit changed();
}

void Table::seek(std::size_t answers) {
    m_dice.clear();
    if (const auto by = static_cast<std::ptrdiff_t>(answers) - std::ssize(m_record.history().entries());
        by != 0) {
        m_record.seek(by);
        save();
    }
}

void Table::setLabel(const files::BattleRecord::Label& label) {
    if (label == m_record.label())
        return;
    m_record.setLabel(label);
    deal();
    save();
    emit changed();
}

void Table::save() {
    if (const QString news = m_hasBoard ? m_file.save(m_record) : QString(); !news.isEmpty())
        emit warned(news);
}

bool Table::isSaved() {
    if (m_file.isBehind())
        save();
    return !m_file.isBehind();
}

} // namespace acies::table
