#include "app/text/special_rule_text.h"

#include "app/text/phrasebooks.h"
#include "app/text/rule_wording.h"

namespace acies::text {
namespace {

QString labelOf(std::string_view key) {
    for (const RuleWords& words : allRuleWords())
        if (QString label = words.labels.find(key); !label.isNull())
            return label;
    return ruleLabels().find(key);
}

} // namespace

QString kindTitle(std::string_view kind) {
    const QString title = labelOf(kind);
    return title.isNull() ? fromUtf8(kind) : title;
}

QString kindSummary(std::string_view kind) {
    return labelOf(std::string(kind) + '?');
}

QString parameterLabel(std::string_view kind, std::string_view key) {
    const QString own = labelOf(std::string(kind) + '.' + std::string(key));
    return own.isNull() ? labelOf('.' + std::string(key)) : own;
}

QString ruleTitle(const RuleSetting& rule) {
    return rule.name.empty() ? kindTitle(rule.kind) : fromUtf8(rule.name);
}

QString ruleSentence(const RuleSetting& rule, const Scenario& scenario) {
    return RuleWording(rule, scenario).sentences();
}

} // namespace acies::text
