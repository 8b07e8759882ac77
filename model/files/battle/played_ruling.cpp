#include "model/files/battle/played_ruling.h"

#include "model/files/battle/charts_file.h"
#include "model/files/battle/gboh_ruling_file.h"
#include "model/files/battle/ruling_file.h"
#include "model/files/scenario/description.h"
#include "model/files/scenario/systems.h"

#include <QJsonArray>

namespace acies::files {
namespace {

using writer::Entry;

Entry entryOf(const std::string& key, const QJsonValue& value, int depth) {
    if (value.isString())
        return {.key = key, .kind = Entry::Kind::Text, .text = value.toString().toStdString()};
    if (!value.isObject() && !value.isArray())
        return {.key = key, .text = value.isNull() ? "null" : value.toVariant().toString().toStdString()};
    Entry entry{
        .key = key, .kind = value.isObject() ? Entry::Kind::IdMap : Entry::Kind::List, .flow = depth <= 0};
    const QJsonObject object = value.toObject();
    for (auto member = object.begin(); member != object.end(); ++member)
        entry.items.push_back(entryOf(member.key().toStdString(), member.value(), depth - 1));
    for (const QJsonArray list = value.toArray(); const QJsonValue item : list)
        entry.items.push_back(entryOf({}, item, depth - 1));
    entry.flow = entry.flow || entry.items.empty();
    return entry;
}

QJsonArray listOfWords(const Words& words) {
    QJsonArray list;
    for (const std::string& word : words)
        list.append(QString::fromStdString(word));
    return list;
}

} // namespace

void Played::give(const Answer& answer) {
    // Great Battles tells these itself.
    if (answer.verb == Verb::Roll && battle.ancients() != nullptr &&
        battle.prompt().kind == Prompt::Kind::Roll) {
        log.push_back(battle.prompt().question);
        std::ranges::copy_if(battle.reasons(), std::back_inserter(log),
                             [](const Event& reason) { return reason.key != "note"_say; });
    }
    if (const Refusal refusal = battle.answer(answer, &log)) {
        refused = true;
        log.push_back(*refusal);
    }
}

std::optional<Played> begun(const Scenario& scenario, const Position& position) {
    Events log;
    const AnyBattle start = isGboh(scenario) ? AnyBattle(gboh::Battle(scenario, bundledCharts(), false, &log))
                                             : AnyBattle(ancients::Battle(scenario, {}, &log));
    if (position.empty())
        return Played{start, log};
    const std::optional<AnyBattle> battle = start.at(position);
    return battle ? std::optional(Played{*battle}) : std::nullopt;
}

bool isPlayedRuling(const ScenarioFile& file) {
    return file.root.find("answers") != nullptr;
}

std::optional<Played> playRuling(const ScenarioFile& file, Problems& problems) {
    Reading reading(problems);
    const Node* stated = file.root.find("position");
    const Position known = begun(*file.scenario, {})->battle.position();
    Position position;
    for (const Node& entry : reading.entries(stated)) {
        position[entry.key] = reading.text(&entry).value_or("");
        if (!known.contains(entry.key))
            reading.error(entry.keyPlace, "ruling.no-entry"_say, {entry.key});
    }
    std::optional<Played> played = begun(*file.scenario, position);
    if (!played)
        reading.error(stated->keyPlace, "ruling.no-position"_say);
    for (const Node& item : Reading::items(file.root.find("answers"))) {
        if (hasErrors(problems) || played->refused)
            break;
        Words words;
        for (const Node& word : Reading::items(&item))
            words.push_back(reading.text(&word).value_or(""));
        if (const auto answer = played->battle.lexicon().answerFrom(words))
            played->give(*answer);
        else
            reading.error(item.place, "ruling.no-answer"_say);
    }
    return hasErrors(problems) ? std::nullopt : played;
}

QJsonObject jsonOf(const Played& played) {
    const AnyBattle& battle = played.battle;
    const Prompt& prompt = battle.prompt();
    QJsonObject json =
        battle.gboh() != nullptr ? jsonOf(battle.gboh()->table()) : jsonOf(battle.ancients()->table());
    QJsonArray options;
    for (const Answer& option : prompt.options)
        options.append(listOfWords(battle.lexicon().wordsOf(option)));
    QJsonObject counts;
    for (const auto& [key, value] : battle.position())
        if (key.starts_with("counter.") || key.starts_with("marker."))
            counts[QString::fromStdString(key)] = QString::fromStdString(value);
    json["options"] = options;
    json["counts"] = counts;
    json["waiting"] = prompt.kind == Prompt::Kind::Roll
                          ? QJsonValue(QJsonObject{{"for", idOf(prompt.purpose)}, {"dice", prompt.dice}})
                          : QJsonValue();
    json["refused"] = played.refused;
    return json;
}

QByteArray rulingText(Scenario scenario, const PlayedRuling& ruling, const Played& played) {
    scenario.basedOn.clear();
    scenario.translations.clear();
    scenario.background = scenario.victory = scenario.notes = "";
    QJsonObject position;
    for (const auto& [key, value] : ruling.position)
        position[QString::fromStdString(key)] = QString::fromStdString(value);
    QJsonArray answers;
    for (const Words& words : ruling.answers)
        answers.append(listOfWords(words));
    Entry root = writer::joined(writer::describe(scenario), Board(scenario.map.board));
    for (const Entry& entry : {entryOf("position", position, 1), entryOf("answers", answers, 1),
                               entryOf("expect", jsonOf(played), 2)})
        root.items.emplace_back(entry).spaced = true;
    return QByteArray::fromStdString(writer::documentText(root));
}

} // namespace acies::files
