#include "model/files/battle/quick_ruling.h"

#include "model/ancients/aids/quick_ruling.h"
#include "model/files/battle/gboh_ruling_file.h"
#include "model/files/battle/ruling_file.h"
#include "model/files/scenario/description.h"
#include "model/files/scenario/systems.h"
#include "model/gboh/aids/quick_ruling.h"
#include "model/gboh/special/house_actor.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace acies::files {
namespace {

/// Without what the fields do not declare or allow, such as a leader of another battle.
Settings pruned(const Settings& chosen, const Fields& fields) {
    Settings kept;
    for (Setting setting : chosen.entries()) {
        const Field* field = findField(fields, setting.key);
        const auto* number = std::get_if<int>(&setting.value);
        const bool fits = field != nullptr &&
                          (field->type == Field::Type::Word ? holds(field->choices, chosen.text(setting.key))
                           : field->type == Field::Type::Flag
                               ? std::holds_alternative<bool>(setting.value)
                               : number == nullptr || (*number >= field->least && *number <= field->most));
        if (!fits)
            continue;
        if (auto* record = std::get_if<Settings>(&setting.value))
            *record = pruned(*record, field->members());
        if (auto* records = std::get_if<std::vector<Settings>>(&setting.value))
            for (Settings& each : *records)
                each = pruned(each, field->members());
        kept.set(std::move(setting));
    }
    return kept;
}

/// JSON is YAML too.
QByteArray entry(const char* key, const QJsonValue& value) {
    const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return key + (": " + list.mid(1, list.size() - 2).replace("\":", "\": ").replace(",\"", ", \"")) + '\n';
}

QByteArray actionOf(const Scenario& staged, const Settings& chosen) {
    const std::string& action = chosen.text("action");
    QJsonObject json{{"do", QString::fromStdString(action)}, {"by", "by"}, {"target", "target"}};
    if (action.ends_with("rally") && !isGboh(staged))
        json = {{"do", QString::fromStdString(action)}, {"side", QString::fromStdString(chosen.text("army"))}};
    if (chosen.has("card") && chosen.text("card") != "none")
        json["card"] = QString::fromStdString(chosen.text("card"));
    return entry("action", json);
}

/// What a ruling file must say for a piece to give that answer again.
void noteChoice(const AnyBattle& battle, const Answer& answer, QJsonObject& choices) {
    const Words ids = battle.lexicon().vocabulary('p');
    const auto set = [&](PieceId piece, const char* key, const QJsonValue& value) {
        QJsonObject own = choices[QString::fromStdString(ids[piece.index()])].toObject();
        own[key] = value;
        choices[QString::fromStdString(ids[piece.index()])] = own;
    };
    const Prompt& prompt = battle.prompt();
    QJsonArray restored = choices.value("restore").toArray();
    if (answer.verb == Verb::Restore)
        restored.append(QString::fromStdString(ids[answer.piece.index()]));
    if (!prompt.options.empty() && prompt.options.front().verb == Verb::Restore)
        choices["restore"] = restored;
    else if (answer.verb == Verb::Evade)
        set(prompt.piece, "evade", true);
    else if (answer.verb == Verb::FirstStrike)
        set(answer.piece, "first-strike", true);
    else if (answer.verb == Verb::CancelFlag)
        set(prompt.piece, "cancel", "flag");
    else if (answer.verb == Verb::IgnoreFlags && answer != prompt.options.front())
        set(prompt.piece, "ignore-flags", int{answer.value});
    else if (answer.verb == Verb::LetThrough)
        set(answer.piece, "pass-through", true);
    else if (answer.verb == Verb::Advance && battle.gboh() == nullptr)
        set(answer.piece, "advance", true);
    else if (answer.verb == Verb::Advance && battle.gboh()->state().shock.passThrough)
        set(answer.piece, "retreat-to", QString::fromStdString(battle.board().name(answer.cell)));
}

} // namespace

QuickRuling::QuickRuling(const Scenario& base, std::string basedOn, Settings chosen, const gboh::Charts& charts)
    : m_chosen(std::move(chosen)), m_charts(charts) {
    // What is dropped may change which fields there are, so this is done until it settles.
    for (Settings before{{"", true}}; before != m_chosen;) {
        before = m_chosen;
        m_fields = isGboh(base) ? gboh::quickFields(base, m_chosen) : ancients::quickFields(base, m_chosen);
        m_chosen = pruned(m_chosen, m_fields);
    }
    const Settings full = withDefaults(m_chosen, m_fields);
    Scenario staged = isGboh(base) ? gboh::stage(base, full) : ancients::stage(base, full);
    staged.date = staged.author = staged.background = staged.reconstruction = staged.victory = staged.notes =
        "";
    staged.basedOn = std::move(basedOn);
    staged.rules.clear();
    m_file =
        readScenario(QByteArray::fromStdString(writer::documentText(
                         writer::joined(writer::describe(staged), Board(staged.map.board)))) +
                     '\n' + (isGboh(base) ? chartCorrections(charts) : QByteArray()) + actionOf(staged, full));
}

std::optional<std::pair<AnyBattle, Answer>> QuickRuling::opening() const {
    Problems problems;
    if (!m_file.isPlayable())
        return std::nullopt;
    if (!isGboh(*m_file.scenario)) {
        auto [battle, action] = ancients::openingOf(*m_file.scenario, readRuling(m_file, problems).value());
        return std::pair(AnyBattle(std::move(battle)), action.value());
    }
    const gboh::Ruling ruling = readGbohRuling(m_file, problems).value();
    constexpr std::array verbs{Verb::Attack, Verb::Fire, Verb::Rally};
    const auto rules = std::make_shared<const gboh::Rules>(*m_file.scenario, m_charts);
    return std::pair(AnyBattle(gboh::Battle(rules, gboh::inMidBattle(*rules))),
                     Answer{verbs[indexOf(ruling.action)], ruling.by.front(), ruling.targets.front()});
}

QByteArray QuickRuling::text(const History<AnyBattle>& history) const {
    QJsonArray rolls;
    QJsonObject choices;
    AnyBattle battle = history.after(0);
    for (const auto& entry : history.entries()) {
        const Answer& answer = entry.answer;
        noteChoice(battle, answer, choices);
        if (answer.verb == Verb::Roll) {
            QStringList faces;
            for (const Words words = battle.lexicon().wordsOf(answer);
                 const std::string& word : std::span(words).subspan(1))
                faces.append(QString::fromStdString(word));
            const int extra = battle.gboh() != nullptr ? int{battle.gboh()->state().extra} : 0;
            rolls.append(faces.join(u' ') + (extra == 0 ? QString() : QString::asprintf("%+d", extra)));
        }
        battle.take(answer);
    }
    const QJsonObject pieces = (battle.gboh() != nullptr ? jsonOf(battle.gboh()->table())
                                                         : jsonOf(battle.ancients()->table()))["pieces"]
                                   .toObject();
    QByteArray text =
        m_file.bytes + entry("rolls", rolls) + (choices.isEmpty() ? QByteArray() : entry("choices", choices));
    // Where a choice is still open, the file would go on by its default.
    if (battle.prompt().atRest || (battle.prompt().kind == Prompt::Kind::Roll))
        text += entry("expect", QJsonObject{{"pieces", pieces}});
    return text;
}

} // namespace acies::files
