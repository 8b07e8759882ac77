#include "app/text/rule_wording.h"

#include "app/text/language.h"
#include "model/files/scenario/systems.h"

namespace acies::text {

RuleWording::RuleWording(const RuleSetting& rule, const Scenario& scenario)
    : m_rule(rule), m_scenario(scenario), m_selectors(scenario) {
    if (const RuleDeclaration* declaration = files::catalogueOf(scenario).rule(rule.kind))
        m_settings = withDefaults(rule.parameters, declaration->parameters);
}

QString RuleWording::sentences() {
    if (files::isGboh(m_scenario)) {
        greatBattles();
    } else {
        combat();
        movement();
        cardsAndTurns();
        epicAndDeck();
        terrain();
        victory();
    }
    return std::exchange(m_sentences, {}).join(u' ');
}

void RuleWording::say(const QString& pattern, const QStringList& arguments) {
    m_sentences.append(capitalised(filled(pattern, arguments)));
}

bool RuleWording::has(std::string_view key) const {
    return m_settings.limit(key) || !word(key).empty() || !m_settings.words(key).empty() ||
           !m_settings.record(key).empty();
}

QStringList RuleWording::names(std::string_view vocabulary, std::string_view key) const {
    return vocabulary == "unit" ? unitNames(m_scenario, m_settings.words(key))
                                : terms(vocabulary, m_settings.words(key));
}

QString RuleWording::anyLeader(std::string_view key) const {
    return has(key) ? oneOf(names("leader", key)) : tr("a leader");
}

} // namespace acies::text
