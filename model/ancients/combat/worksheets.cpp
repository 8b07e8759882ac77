#include "model/ancients/combat/worksheets.h"

namespace acies::ancients {

void DiceSheet::keep(Stage stage, const Event& why) {
    // Penalties and bonuses add up, and any other line takes the place of the one before.
    if (stage != Stage::Penalty && stage != Stage::Bonus)
        std::erase_if(m_lines, [stage](const auto& line) { return line.first == stage; });
    m_lines.emplace_back(stage, why);
}

int DiceSheet::total() {
    const int uncapped = std::max(0, m_base - m_penalty);
    const int unraised = std::min(uncapped, m_cap) + m_bonus;
    const int unlimited = std::max(unraised, m_floor);
    int dice = std::clamp(unlimited, 0, m_limit);
    if (m_halvedMost)
        dice = std::min((dice + 1) / 2, *m_halvedMost);
    if (m_reasons == nullptr)
        return dice;
    for (const Stage stage :
         {Stage::Base, Stage::Penalty, Stage::Cap, Stage::Bonus, Stage::Floor, Stage::Limit, Stage::Final})
        for (const auto& [at, why] : m_lines)
            if (at == stage && (stage != Stage::Cap || m_cap < uncapped) &&
                (stage != Stage::Floor || m_floor > unraised) && (stage != Stage::Limit || m_limit < unlimited))
                m_reasons->push_back(why);
    return dice;
}

void Ignores::limit(int count, const Event& why) {
    m_total = std::min(m_total, count);
    for (auto& [own, reason] : m_lines) {
        own = std::min(own, count);
        count -= own;
    }
    m_limits = {why};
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
