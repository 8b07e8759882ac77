#include "app/editor/subjects.h"
#include "model/files/scenario/scenario_texts.h"

namespace acies::editor {
namespace {

/// One thing to translate. A name may hold any character, so its field's key is its number.
struct Translatable {
    std::string fieldKey;
    std::string original;
    std::map<std::string, std::string> Translation::* table;
    std::string key;
};

std::vector<Translatable> translatablesOf(const Scenario& scenario) {
    std::vector<Translatable> found;
    for (const files::ScenarioText& one : files::scenarioTexts)
        if (!(scenario.*one.member).empty())
            found.push_back({one.key, scenario.*one.member, &Translation::texts, one.key});
    for (int number = 0; const std::string& name : files::namesToTranslate(scenario))
        found.push_back({"name-" + std::to_string(number++), name, &Translation::names, name});
    return found;
}

} // namespace

Subject translationSubject(const Scenario& scenario, const QString& language) {
    Subject subject;
    if (language.isEmpty())
        return subject;
    const auto known = scenario.translations.find(language.toStdString());
    Translation translation = known != scenario.translations.end() ? known->second : Translation();
    for (const Translatable& one : translatablesOf(scenario)) {
        subject.fields.push_back(field::text(one.fieldKey.c_str()));
        subject.labels[one.fieldKey] = QString::fromStdString(one.original).trimmed();
        subject.values.set({one.fieldKey, (translation.*one.table)[one.key]});
    }
    return subject;
}

void writeTranslation(Scenario& scenario, const QString& language, const Settings& values) {
    Translation& translation = scenario.translations[language.toStdString()];
    for (const Translatable& one : translatablesOf(scenario)) {
        if (values.text(one.fieldKey).empty())
            (translation.*one.table).erase(one.key);
        else
            (translation.*one.table)[one.key] = values.text(one.fieldKey);
    }
    if (translation == Translation())
        scenario.translations.erase(language.toStdString());
}

} // namespace acies::editor
