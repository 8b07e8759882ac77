// The battle's life: starting, answering, undoing, saving and showing it.
#include "app/referee/referee.h"

#include "app/text/event_text.h"
#include "app/text/terms.h"
#include "model/ancients/foresight.h"

#include <QRandomGenerator>

namespace acies::referee {
namespace {

using ui::RowModel;
using Entry = files::BattleRecord::Log::Entry;

RowModel* controlModel(QObject* parent) {
    return new RowModel({{"control", ""},
                         {"label", ""},
                         {"key", ""},
                         {"lessKey", ""},
                         {"isStepper", false},
                         {"isTick", false},
                         {"isOn", false}},
                        parent);
}

/// A choice that a roll brings with it.
bool followsRoll(const Entry& entry) {
    constexpr std::array verbs{Verb::CancelSword, Verb::CancelFlag, Verb::IgnoreFlags, Verb::Retreat,
                               Verb::Advance,     Verb::Decline,    Verb::Restore,     Verb::Done};
    return !entry.beganAtRest && holds(verbs, entry.answer.verb);
}

/// Whether undo and redo treat that entry and the one before it as one.
bool goesWithPrevious(std::span<const Entry> entries, std::size_t index) {
    if (index == 0 || index >= entries.size())
        return false;
    const Verb verb = entries[index].answer.verb;
    if (verb == Verb::PutToo ||
        ((verb == Verb::Roll || verb == Verb::FirstStrike) && entries[index - 1].answer.verb == Verb::Stand))
        return true;
    std::size_t first = index;
    while (first > 0 && followsRoll(entries[first]))
        --first;
    return first < index && entries[first].answer.verb == Verb::Roll;
}

/// In a quick ruling no hex is picked, and what has only one answer is not asked.
std::optional<Answer> obviousAnswer(const Prompt& prompt) {
    const bool isObvious = prompt.kind == Prompt::Kind::Choice && !prompt.atRest &&
                           (prompt.options.size() == 1 || prompt.options.front().verb == Verb::Retreat);
    return isObvious ? std::optional(prompt.options.front()) : std::nullopt;
}

} // namespace

Referee::Referee(QObject* parent)
    : BoardSource(parent),
      m_briefing(new Briefing(this)),
      m_optionRows(new RowModel({{"label", ""}, {"key", ""}, {"isDefault", false}}, this)),
      m_rollRows(controlModel(this)),
      m_pieceRows(controlModel(this)),
      m_cardRows(new RowModel({{"label", ""}}, this)),
      m_spareRows(new RowModel({{"label", ""}}, this)),
      m_timelineRows(new RowModel({{"label", ""}}, this)),
      m_rosterRows(new RowModel(
          {{"piece", -1}, {"label", ""}, {"hits", ""}, {"missiles", ""}, {"condition", ""}}, this)) {}

void Referee::take(files::BattleRecord record, const QString& path) {
    m_record = std::move(record);
    m_file = BattleFile(path);
    m_pressed = m_hover = m_cursor = {};
    m_grabbed = {};
    m_typed.clear();
    clearSelection();
    refresh();
    emit reframed();
}

void Referee::rule(AnyBattle battle, const Answer& action) {
    m_bare = true;
    Events opening;
    if (const Refusal refusal = battle.answer(action, &opening))
        return close(GameView::of(battle, true)->words(*refusal));
    while (const auto answer = obviousAnswer(battle.prompt()))
        battle.take(*answer, &opening);
    take({files::BattleRecord::Log(std::move(battle), std::move(opening)), text::describe}, {});
}

void Referee::close(const QString& why) {
    m_view.reset();
    m_aheadView.reset();
    m_record.reset();
    m_file = BattleFile();
    m_refusal = why;
    emit changed();
}

void Referee::clearSelection() {
    m_selected = {};
    m_selectedCell = {};
    m_group.clear();
    m_awaitsCard.reset();
    m_placing.reset();
    m_naming.reset();
    m_refusal.clear();
}

bool Referee::give(const std::vector<Answer>& answers) {
    if (!isActive())
        return false;
    m_awaitsCard.reset();
    m_refusal.clear();
    for (const Answer& answer : answers) {
        if (const Refusal refusal = m_record->answer(answer)) {
            m_refusal = GameView::of(battle(), m_bare)->words(*refusal);
            break;
        }
        // A circumstance may be put right with some of the dice typed already.
        if (!answer.isOverride()) {
            m_typed.clear();
            clearSelection();
            m_selected = GameView::of(battle(), m_bare)->stillInHand(answer);
        }
        answerTheObvious();
    }
    if (m_record->history().canUndo() || !isUntouched())
        save();
    refresh();
    return m_refusal.isEmpty();
}

void Referee::giveWhole(const std::vector<Answer>& answers) {
    AnyBattle trial = battle();
    for (const Answer& answer : answers) {
        if (const Refusal refusal = trial.answer(answer)) {
            m_refusal = m_view->words(*refusal);
            return refresh();
        }
    }
    give(answers);
}

void Referee::answerTheObvious() {
    while (const auto answer = m_bare ? obviousAnswer(battle().prompt()) : std::nullopt)
        if (m_record->answer(*answer))
            break;
}

void Referee::propose(const Answer& answer) {
    if (battle().ancients() == nullptr || ancients::cardsThatMatter(*battle().ancients(), answer).empty()) {
        give({answer});
        return;
    }
    m_awaitsCard = answer;
    refresh();
}

void Referee::addDie(const QString& face) {
    if (!isActive() || ahead().prompt().kind != Prompt::Kind::Roll)
        return;
    const int dice = ahead().prompt().dice;
    m_typed.append(face);
    if (m_typed.size() < dice)
        return refresh();
    Answer roll{.verb = Verb::Roll, .value = face.toInt()};
    m_lastTyped = m_typed.first(dice);
    for (const QString& typed : m_lastTyped)
        if (const auto known = faceNamed(typed.toStdString()))
            roll.faces.add(*known);
    // Typing the attacker's dice says that the defender stands.
    give(m_ahead ? std::vector<Answer>{{Verb::Stand}, roll} : std::vector{roll});
}

void Referee::rollForMe() {
    if (!isActive() || ahead().prompt().kind != Prompt::Kind::Roll)
        return;
    for (qsizetype left = std::max<qsizetype>(1, ahead().prompt().dice - m_typed.size()); left > 0; --left)
        addDie(battle().gboh() != nullptr ? QString::number(QRandomGenerator::global()->bounded(10))
                                          : faceIds[QRandomGenerator::global()->bounded(6)]);
}

void Referee::correct() {
    if (!m_typed.isEmpty() || !canUndo()) {
        m_typed = m_typed.mid(0, m_typed.size() - 1);
        return isActive() ? refresh() : void();
    }
    const auto entries = m_record->history().entries();
    std::size_t last = entries.size() - 1;
    while (m_bare && last > 0 && obviousAnswer(m_record->history().after(last).prompt()))
        --last;
    const Answer answer = entries[last].answer;
    if (answer.verb != Verb::Roll && !followsRoll(entries[last]))
        return;
    Faces typed;
    for (const QString& face : m_lastTyped)
        if (const auto known = faceNamed(face.toStdString()))
            typed.add(*known);
    const bool stood = answer.verb == Verb::Roll && goesWithPrevious(entries, last);
    seek(static_cast<std::ptrdiff_t>(last - (stood ? 1 : 0)) - std::ssize(entries));
    if (answer.verb == Verb::Roll && typed == answer.faces)
        m_typed = m_lastTyped.mid(0, m_lastTyped.size() - 1);
    refresh();
}

void Referee::undo() {
    if (!canUndo() || !m_typed.isEmpty() || m_awaitsCard)
        return isActive() ? seek(0) : void();
    const auto entries = m_record->history().entries();
    std::size_t first = entries.size() - 1;
    while (goesWithPrevious(entries, first) ||
           (m_bare && first > 0 && obviousAnswer(m_record->history().after(first).prompt())))
        --first;
    seek(static_cast<std::ptrdiff_t>(first) - std::ssize(entries));
}

void Referee::redo() {
    if (!canRedo())
        return;
    const std::size_t standing = m_record->history().entries().size();
    std::size_t end = standing + 1;
    while (goesWithPrevious(m_record->history().entriesEver(), end))
        ++end;
    seek(static_cast<std::ptrdiff_t>(end - standing));
}

void Referee::jumpTo(int row) {
    seek(static_cast<std::ptrdiff_t>(m_turnStarts.at(row)) - std::ssize(m_record->history().entries()));
}

void Referee::seek(std::ptrdiff_t by) {
    m_typed.clear();
    m_refusal.clear();
    m_awaitsCard.reset();
    m_record->seek(by);
    if (by != 0)
        save();
    refresh();
}

QStringList Referee::label() const {
    const files::BattleRecord::Label label = isActive() ? m_record->label() : files::BattleRecord::Label();
    return {text::fromUtf8(label.table), text::fromUtf8(label.players[0]), text::fromUtf8(label.players[1])};
}

void Referee::setLabel(const QString& table, const QString& first, const QString& second) {
    const auto line = [](const QString& text) { return text.simplified().toStdString(); };
    const files::BattleRecord::Label label{line(table), {line(first), line(second)}};
    if (label == m_record->label())
        return;
    m_record->setLabel(label);
    save();
    refresh();
}

void Referee::save() {
    if (const QString news = m_bare ? QString() : m_file.save(*m_record); !news.isEmpty())
        emit warned(news);
}

bool Referee::isSaved() {
    if (m_file.isBehind())
        save();
    return !m_file.isBehind();
}

void Referee::refresh() {
    m_view = GameView::of(battle(), m_bare);
    m_aheadView.reset();
    m_ahead.reset();
    if (const Prompt& prompt = battle().prompt();
        !prompt.options.empty() && prompt.options.front().verb == Verb::Stand) {
        m_ahead = battle();
        m_ahead->take({Verb::Stand});
        if (m_ahead->prompt().kind == Prompt::Kind::Roll)
            m_aheadView = GameView::of(*m_ahead, m_bare);
        else
            m_ahead.reset();
    }
    m_typed = m_typed.mid(0, std::max(0, ahead().prompt().dice - 1));
    std::erase_if(m_group, [this](PieceId piece) { return !battle().cellOf(piece); });
    if (m_selected && !holds(m_view->piecesAt(m_selectedCell), m_selected))
        m_selectedCell = battle().cellOf(m_selected);
    m_selected = battle().cellOf(m_selected) ? m_selected : PieceId();
    listOffers();
    listControls();
    listTimeline();
    m_briefing->describe(*m_record, *m_view, ahead(), ownQuestion());
    if (!m_bare)
        setScene(m_view->scene());
    emit changed();
    emit overlayChanged();
}

} // namespace acies::referee
