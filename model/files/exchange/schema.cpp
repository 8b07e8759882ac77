#include "model/files/exchange/schema.h"

#include "model/files/scenario/map_reader.h"
#include "model/files/scenario/scenario_file.h"
#include "model/files/scenario/scenario_texts.h"
#include "model/files/scenario/systems.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace acies::files {
namespace {

using Schema = QJsonObject;

template <class List>
Schema oneOf(const List& words) {
    QJsonArray list;
    for (const auto& word : words)
        list.append(QString::fromStdString(word));
    return {{"enum", list}};
}

Schema anyOf(const Schema& one, const Schema& another) {
    return {{"anyOf", QJsonArray{one, another}}};
}
Schema listOf(const Schema& item) {
    return {{"type", "array"}, {"items", item}};
}
Schema oneOrSeveral(const Schema& item) {
    return anyOf(item, listOf(item));
}
Schema mapOf(const Schema& value) {
    return {{"type", "object"}, {"additionalProperties", value}};
}
Schema record(const Schema& properties, const QJsonArray& required = {}) {
    Schema made{{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
    if (!required.isEmpty())
        made["required"] = required;
    return made;
}
Schema number(int least, int most) {
    return {{"type", "integer"}, {"minimum", least}, {"maximum", most}};
}
Schema shared(const QString& name) {
    return {{"$ref", "#/definitions/" + name}};
}
Schema states(const char* key, const std::string& value) {
    return {{"type", "object"},
            {"properties", Schema{{key, Schema{{"const", QString::fromStdString(value)}}}}},
            {"required", QJsonArray{key}}};
}
Schema when(const Schema& condition, const Schema& then) {
    return {{"if", condition}, {"then", then}};
}

class SchemaMaker {
public:
    explicit SchemaMaker(Describer describe) : m_describe(describe) {}

    Schema ofSettings(const Fields& fields) {
        Schema made = settings(fields, {});
        made["definitions"] = m_definitions;
        return made;
    }

    Schema root() {
        const Schema text = shared("text");
        Schema texts;
        for (const ScenarioText& one : scenarioTexts)
            texts[one.key] = text;
        Schema properties = texts;
        texts["names"] = mapOf(text);
        // Each system narrows its own; those of a ruling are free.
        for (const std::string& key : scenarioKeys())
            if (!properties.contains(QString::fromStdString(key)))
                properties[QString::fromStdString(key)] = true;
        properties["format"] = number(1, scenarioFormat);
        properties["system"] = oneOf(Words{ancients::catalogue().system, gboh::catalogue().system});
        properties["based-on"] = text;
        properties["zones"] = mapOf(shared("hexes"));
        properties["translations"] = mapOf(record(texts));

        Schema made = record(properties);
        const Schema takesSystemOver{{"required", QJsonArray{"based-on"}},
                                     {"not", Schema{{"required", QJsonArray{"system"}}}}};
        const Schema isGboh = states("system", gboh::catalogue().system);
        made["allOf"] =
            QJsonArray{when(isGboh, system(gboh::catalogue())),
                       when({{"not", anyOf(isGboh, takesSystemOver)}}, system(ancients::catalogue()))};
        m_definitions["text"] = Schema{{"type", QJsonArray{"string", "number"}}};
        m_definitions["hexes"] = oneOrSeveral({{"type", QJsonArray{"string", "integer"}}});
        made["definitions"] = m_definitions;
        made["$schema"] = "http://json-schema.org/draft-07/schema#";
        made["title"] = "Acies";
        return made;
    }

private:
    Schema value(const Field& field, std::string_view kind) {
        using Type = Field::Type;
        Schema word = field.choices.empty() ? shared("text") : oneOf(field.choices);
        if (field.isOpen)
            word = anyOf(word, shared("text"));
        switch (field.type) {
        case Type::Flag: return {{"type", "boolean"}};
        case Type::Number: return number(field.least, field.most);
        case Type::Limit: return anyOf(number(field.least, field.most), oneOf(Words{"none"}));
        case Type::Text: return shared("text");
        case Type::Word: return word;
        case Type::Words: return once(field.vocabulary, oneOrSeveral(word));
        case Type::Hexes: return shared("hexes");
        case Type::Record: return recordOf(field, {});
        case Type::Records: break;
        }
        return oneOrSeveral(recordOf(field, kind));
    }

    Schema recordOf(const Field& field, std::string_view kind) {
        const auto members = [&] {
            Schema made = settings(field.members(), kind);
            if (field.isAlternatives)
                made["minProperties"] = made["maxProperties"] = 1;
            return made;
        };
        if (field.recursion == nullptr)
            return once(field.key, members());
        // It needs its name before its members, which refer to it.
        const auto [known, isNew] = m_recursions.try_emplace(
            {&field.members(), field.isAlternatives}, "part-" + QString::number(m_recursions.size() + 1));
        if (isNew) {
            const Schema made = members();
            m_definitions[known->second] = made;
        }
        return shared(known->second);
    }

    /// Selectors recur in most rules, so each is defined once.
    Schema once(const std::string& name, const Schema& schema) {
        for (auto known = m_definitions.begin(); known != m_definitions.end(); ++known)
            if (*known == schema)
                return shared(known.key());
        QString key = QString::fromStdString(name);
        for (int copy = 2; m_definitions.contains(key) || key == u"text" || key == u"hexes"; ++copy)
            key = QString::fromStdString(name) + u'-' + QString::number(copy);
        m_definitions[key] = schema;
        return shared(key);
    }

    Schema settings(const Fields& fields, std::string_view kind, Schema properties = {},
                    QJsonArray required = {}) {
        for (const Field& field : fields) {
            Schema made = value(field, kind);
            if (const QString meaning = m_describe(kind, field.key); !meaning.isEmpty())
                made["description"] = meaning;
            if (const auto* flag = field.fallback ? std::get_if<bool>(&*field.fallback) : nullptr)
                made["default"] = *flag;
            if (const auto* usual = field.fallback ? std::get_if<int>(&*field.fallback) : nullptr)
                made["default"] = *usual;
            properties[QString::fromStdString(field.key)] = made;
            if (field.required)
                required.append(QString::fromStdString(field.key));
        }
        return record(properties, required);
    }

    static Schema map(const Catalogue& catalogue) {
        const Schema byName = mapOf(shared("hexes"));
        const Schema sides = mapOf(oneOrSeveral(oneOf(sideIds)));
        Schema kinds;
        for (const std::string& kind : catalogue.terrainKinds)
            kinds[QString::fromStdString(kind)] = shared("hexes");
        // A special rule may add a kind.
        Schema terrain = catalogue.rule("own-terrain") == nullptr ? record(kinds) : byName;
        terrain["properties"] = kinds;
        Schema properties{{"terrain", terrain}, {"levels", byName}, {"labels", mapOf(shared("text"))}};
        if (catalogue.usualBoard.layout == BoardShape::Layout::Numbered) {
            properties["board"] = record({{"first-column", number(0, 99)},
                                          {"columns", number(1, 100)},
                                          {"first-row", number(0, 99)},
                                          {"rows", number(1, 100)},
                                          {"shifted", oneOf(Words{"odd", "even"})},
                                          {"compass", oneOf(compassIds)}});
            properties["roads"] = record({{roadIds[1], shared("hexes")}, {roadIds[2], shared("hexes")}});
            properties["streams"] = sides;
        } else {
            properties["board"] = anyOf(
                oneOf(layoutIds), record({{"columns", number(2, mostHexes)}, {"rows", number(1, mostHexes)}},
                                         {"columns", "rows"}));
            properties["sections"] = listOf(number(1, mostHexes));
            properties["ramparts"] = sides;
        }
        return record(properties);
    }

    static Schema typesOf(const Catalogue& catalogue) {
        Words types;
        for (const UnitTypeName& type : catalogue.unitTypes)
            for (const std::string& word : {type.id, type.code})
                if (!holds(types, word))
                    types.push_back(word);
        return oneOf(types);
    }

    Schema armies(const Catalogue& catalogue) {
        const Schema text = shared("text");
        Schema piece{{"id", text}, {"name", text}, {"at", shared("hexes")}};
        const Schema leader = settings(catalogue.leaderFields, {}, piece, {"name"});
        piece["type"] = anyOf(typesOf(catalogue), text);
        piece["count"] = number(1, mostPieces);
        Schema made = mapOf(settings(catalogue.armyFields, {},
                                     {{"name", text},
                                      {"edge", oneOf(catalogue.edges)},
                                      {"groups", mapOf(settings(catalogue.groupFields, {}))},
                                      {"units", listOf(settings(catalogue.unitFields, {}, piece, {"type"}))},
                                      {"leaders", listOf(leader)}}));
        made["maxProperties"] = 2;
        return made;
    }

    Schema rules(const Catalogue& catalogue) {
        QJsonArray kinds;
        QJsonArray forms;
        for (const RuleDeclaration& rule : catalogue.rules) {
            const std::string id(rule.id.text());
            kinds.append(Schema{{"const", QString::fromStdString(id)}, {"description", m_describe(id, {})}});
            Schema form = settings(rule.parameters, id,
                                   {{"rule", true},
                                    {"name", shared("text")},
                                    {"flavour", shared("text")},
                                    {"enabled", Schema{{"type", "boolean"}}}});
            forms.append(when(states("rule", id), form));
        }
        const Schema kind = once("rule", {{"anyOf", kinds}});
        return listOf(anyOf(kind, {{"type", "object"},
                                   {"required", QJsonArray{"rule"}},
                                   {"properties", Schema{{"rule", kind}}},
                                   {"allOf", forms}}));
    }

    Schema system(const Catalogue& catalogue) {
        const auto with = [](const char* key, const Schema& value) {
            return Schema{{"properties", Schema{{key, value}}}};
        };
        const Schema mayHaveOwnTypes =
            anyOf({{"required", QJsonArray{"unit-types"}}}, {{"required", QJsonArray{"based-on"}}});
        return {{"if", mayHaveOwnTypes},
                {"else", with("armies", mapOf(with("units", listOf(with("type", typesOf(catalogue))))))},
                {"properties",
                 Schema{{"unit-types", catalogue.unitTypeFields.empty()
                                           ? QJsonValue(false)
                                           : mapOf(settings(catalogue.unitTypeFields, "unit-type"))},
                        {"ruleset", catalogue.rulesets.empty() ? QJsonValue(false) : oneOf(catalogue.rulesets)},
                        {"map", map(catalogue)},
                        {"armies", armies(catalogue)},
                        {"settings", settings(catalogue.settingFields, {})},
                        {"rules", rules(catalogue)}}}};
    }

    Describer m_describe;
    Schema m_definitions;
    std::map<std::pair<const Fields*, bool>, QString> m_recursions;
};

} // namespace

QByteArray settingsSchema(const Fields& fields, Describer describe) {
    return QJsonDocument(SchemaMaker(describe).ofSettings(fields)).toJson();
}

QByteArray scenarioSchema(Describer describe) {
    return QJsonDocument(SchemaMaker(describe).root()).toJson();
}

} // namespace acies::files
