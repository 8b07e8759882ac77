#include "app/referee/rule_book.h"

#include "app/text/event_text.h"
#include "app/text/phrasebooks.h"

namespace acies::referee {

void RuleBook::search(const QString& words) {
    if (referee() == nullptr || !referee()->isActive())
        return m_rows->set({});
    const AnyBattle& battle = referee()->battle();
    const Scenario& scenario = battle.scenario();
    const QStringList wanted = words.split(u' ', Qt::SkipEmptyParts);
    std::vector<LineRow> rows;
    const auto add = [&](const QString& name, const QString& text) {
        if (std::ranges::all_of(wanted, [&](const QString& word) {
                return (name + u' ' + text).contains(word, Qt::CaseInsensitive);
            }))
            rows.push_back({.rule = name, .ruleText = text});
    };
    for (int index = 0; index < std::ssize(scenario.rules); ++index)
        if (scenario.rules[index].enabled)
            add(text::ruleHeading({{}, index}, scenario), text::ruleText({{}, index}, scenario));
    const text::Phrasebook book = text::ruleTexts();
    for (const text::Phrase& rule : book.phrases) {
        // The ids of Great Battles of History are in capitals, and Simple borrows some of SPQR's.
        const QString id = rule.key;
        const bool isOfOtherSet =
            id.startsWith(u"S-") && (battle.gboh() == nullptr || !battle.gboh()->rules().simple);
        if (id.front().isUpper() == (battle.gboh() != nullptr) && !isOfOtherSet)
            add(id, book.find(rule.key));
    }
    m_rows->set(rows);
}

} // namespace acies::referee
