#include "app/table/taking_back.h"
#include "app/table/view.h"

namespace acies::table {

std::size_t undoPoint(const files::BattleRecord& record) {
    const auto entries = record.history().entries();
    std::size_t point = entries.size();
    while (point > 0) {
        point = std::ranges::find(entries, entries[point - 1].undoGroup,
                                  &files::BattleRecord::Log::Entry::undoGroup) -
                entries.begin();
        if (!record.label().isDealt || entries[point].answer.verb != Verb::Draw)
            return point;
    }
    return entries.size();
}

std::size_t pastDealing(const files::BattleRecord& record, std::size_t answers) {
    const auto entries = record.history().entriesEver();
    while (record.label().isDealt && answers < entries.size() && entries[answers].answer.verb == Verb::Draw)
        ++answers;
    return answers;
}

bool mayTakeBack(const files::BattleRecord& record, Seat seat, std::size_t answers) {
    if (seat.role == Seat::Role::Referee)
        return true;
    AnyBattle battle = record.history().after(answers);
    for (const auto& entry : record.history().entries().subspan(answers)) {
        const Prompt& prompt = battle.prompt();
        const Answer& answer = entry.answer;
        const bool isOwn = answer.isOverride()
                               ? isCatchingUp(battle, seat, answer)
                               : seat.speaksFor(prompt.seatOf(std::ranges::find(prompt.options, answer) -
                                                              prompt.options.begin()));
        if (!isOwn || answer.verb == Verb::Draw)
            return false;
        battle.take(answer);
    }
    return true;
}

} // namespace acies::table
