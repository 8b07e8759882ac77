#include "model/ancients/combat/worksheets.h"

namespace acies::ancients {

void DiceSheet::note(Stage stage, const Event& why, bool replaces) {
    if (m_reasons == nullptr)
        return;
    if (replaces)
        std::erase_if(m_lines, [stage](const auto& line) { return line.first == stage; });
    m_lines.emplace_back(stage, why);
}

void DiceSheet::base(int dice, const Event& why) {
    m_base = dice;
    note(Stage::Base, why, true);
}

void DiceSheet::penalty(int dice, const Event& why) {
    m_penalty += dice;
    if (dice != 0)
        note(Stage::Penalty, why, false);
}

void DiceSheet::cap(int dice, const Event& why) {
    if (dice >= m_cap)
        return;
    m_cap = dice;
    note(Stage::Cap, why, true);
}

void DiceSheet::bonus(int dice, const Event& why) {
    m_bonus += dice;
    if (dice != 0)
        note(Stage::Bonus, why, false);
}

void DiceSheet::limit(int dice, const Event& why) {
    if (dice >= m_limit)
        return;
    m_limit = dice;
    note(Stage::Limit, why, true);
}

void DiceSheet::floor(int dice, const Event& why) {
    if (dice <= m_floor)
        return;
    m_floor = dice;
    note(Stage::Floor, why, true);
}

void DiceSheet::halve(int most, const Event& why) {
    m_halvedMost = std::min(most, m_halvedMost.value_or(most));
    note(Stage::Final, why, true);
}

int DiceSheet::total() {
    const int uncapped = std::max(0, m_base - m_penalty);
    const int unraised = std::min(uncapped, m_cap) + m_bonus;
    const int unlimited = std::max(unraised, m_floor);
    int dice = std::clamp(unlimited, 0, m_limit);
    if (m_halvedMost)
        dice = std::min((dice + 1) / 2, *m_halvedMost);
    for (const Stage stage :
         {Stage::Base, Stage::Penalty, Stage::Cap, Stage::Bonus, Stage::Floor, Stage::Limit, Stage::Final})
        for (const auto& [at, why] : m_lines)
            if (at == stage && (stage != Stage::Cap || m_cap < uncapped) &&
                (stage != Stage::Floor || m_floor > unraised) && (stage != Stage::Limit || m_limit < unlimited))
                m_reasons->push_back(why);
    return dice;
}

void Ignores::limit(int count, const Event& why) {
    for (auto& [own, reason] : m_lines) {
        own = std::min(own, count);
        count -= own;
    }
    m_limits = {why};
}

int Ignores::total() const {
    int sum = 0;
    for (const auto& [count, why] : m_lines)
        sum += count;
    return sum;
}

const Event& Ignores::why(int index) const {
    for (const auto& [count, why] : m_lines) {
        if (index < count)
            return why;
        index -= count;
    }
    return m_lines.back().second;
}

} // namespace acies::ancients
