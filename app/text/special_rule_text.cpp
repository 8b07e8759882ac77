#include "app/text/special_rule_text.h"

#include "app/text/house/house_wording.h"
#include "app/text/language.h"
#include "app/text/phrasebooks.h"
#include "app/text/rule_wording.h"
#include "model/ancients/pieces/own_units.h"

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
    if (rule.kind != house::ruleId.text())
        return RuleWording(rule, scenario).sentences();
    if (const std::string& own = rule.parameters.text("text"); !own.empty())
        return authorsText(scenario, own);
    QStringList sentences;
    if (rule.parameters.has("card"))
        sentences.append(HouseWording::ownCard(rule));
    for (const Settings& clause : rule.parameters.records("clauses"))
        sentences.append(HouseWording(scenario, clause).sentence());
    return sentences.join(u' ');
}

QString partLabel(std::string_view key) {
    const QString own = labelOf("part." + std::string(key));
    return own.isNull() ? parameterLabel(house::ruleId.text(), key) : own;
}

QString unitTypeSentence(const OwnUnitType& type, const Scenario& scenario) {
    const Settings& stated = type.details;
    QStringList changes;
    for (const Field& field : ancients::ownUnitFields()) {
        const std::string& key = field.key;
        if (!stated.has(key) || holds(Words{"like", "name", "symbol", "bordered", "object"}, key))
            continue;
        const QString value = field.type == Field::Type::Number ? QString::number(stated.number(key))
                              : field.type == Field::Type::Flag ? term("flag", stated.flag(key) ? "yes" : "no")
                                                                : term(field.vocabulary, stated.text(key));
        changes.append(filled(QCoreApplication::translate("OwnUnit", "%1: %2."),
                              {parameterLabel("unit-type", key), value}));
    }
    changes.prepend(
        filled(stated.flag("object")
                   ? QCoreApplication::translate(
                         "OwnUnit", "An object, and no unit. It never battles, any piece may enter its hex, "
                                    "and it moves only into empty hexes, by the terrain limits of %1.")
               : changes.isEmpty() ? QCoreApplication::translate("OwnUnit", "As %1.")
                                   : QCoreApplication::translate("OwnUnit", "As %1, but for these figures."),
               {unitName(scenario, stated.text("like"))}));
    return changes.join(u' ');
}

} // namespace acies::text
