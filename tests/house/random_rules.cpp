#include "tests/house/random_rules.h"

#include "model/files/scenario/systems.h"

namespace acies::tests {
namespace {

class SettingsMaker {
public:
    SettingsMaker(const Scenario& scenario, analysis::Chance& chance)
        : m_scenario(scenario), m_board(scenario.map.board), m_chance(chance) {}

    Settings record(const Fields& fields, int depth) {
        // A selector that states many things would fit nothing.
        const int odds = std::max(3, static_cast<int>(fields.size()) / 2) + depth / 2;
        Settings settings;
        for (const Field& field : fields)
            if (field.required || field.key == "then" || (depth < deepest && m_chance.below(odds) == 0))
                state(settings, field, depth);
        return settings;
    }

    Settings alternative(const Fields& fields, int depth) {
        Settings settings;
        while (settings.empty())
            state(settings, anyOf(fields, m_chance), depth);
        return settings;
    }

private:
    static constexpr int deepest = 4;

    Settings member(const Field& field, int depth) {
        return field.isAlternatives ? alternative(field.members(), depth) : record(field.members(), depth);
    }

    void state(Settings& settings, const Field& field, int depth) {
        using enum Field::Type;
        const acies::Words words = wordsOf(field, m_scenario, files::catalogueOf(m_scenario));
        if (field.type == Flag) {
            settings.set({field.key, m_chance.below(2) == 0});
        } else if (field.type == Number || field.type == Limit) {
            const int least = std::max(field.least, -2);
            settings.set({field.key, least + m_chance.below(std::min(field.most - least, 6) + 1)});
        } else if (field.type == Text) {
            settings.set({field.key, std::string("scrub")});
        } else if (field.type == Word && !words.empty()) {
            settings.set({field.key, anyOf(words, m_chance)});
        } else if (field.type == Field::Type::Words && !words.empty()) {
            settings.set({field.key, acies::Words{anyOf(words, m_chance), anyOf(words, m_chance)}});
        } else if (field.type == Field::Type::Hexes) {
            acies::Hexes hexes = m_board.hexes();
            std::erase_if(hexes, [this](Hex /*hex*/) { return m_chance.below(3) != 0; });
            std::ranges::sort(hexes);
            settings.set({field.key, hexes});
        } else if (field.type == Record) {
            settings.set({field.key, member(field, depth + 1)});
        } else if (field.type == Records) {
            std::vector<Settings> members(depth < deepest ? 1 + m_chance.below(2) : 0);
            std::ranges::generate(members, [&] { return member(field, depth + 1); });
            settings.set({field.key, members});
        }
    }

    const Scenario& m_scenario;
    Board m_board;
    analysis::Chance& m_chance;
};

} // namespace

Settings randomSettings(const Fields& fields, const Scenario& scenario, analysis::Chance& chance) {
    return SettingsMaker(scenario, chance).record(fields, 0);
}

void addRandomHouseRules(Scenario& scenario, analysis::Chance& chance) {
    const house::Language& language = files::houseLanguageOf(scenario);
    SettingsMaker maker(scenario, chance);
    for (int count = 0; count < 5; ++count) {
        Settings clause{{"when", chance.below(4) == 0 ? "always" : anyOf(language.dialect.moments, chance)}};
        scenario.rules.push_back({.kind = std::string(house::ruleId.text())});
        // Few whole clauses would be free of errors, so one grows by the changes that keep it so.
        const auto attempt = [&](const Setting& change) {
            Settings changed = clause;
            changed.set(change);
            scenario.rules.back().parameters = {{"clauses", std::vector{changed}}};
            if (!hasErrors(files::catalogueOf(scenario).validate(scenario)))
                clause = changed;
        };
        const auto extend = [&](const char* key, const Fields& parts, std::size_t wanted) {
            for (int tries = 0; tries < 12 && clause.records(key).size() < wanted; ++tries) {
                std::vector<Settings> entries = clause.records(key);
                entries.push_back(maker.alternative(parts, 0));
                attempt({key, entries});
            }
        };
        const Settings head = maker.record(language.clause(), 1);
        for (const Setting& setting : head.entries())
            if (setting.key != "when" && setting.key != "if" && setting.key != "then")
                attempt(setting);
        extend("then", language.effects(), 1 + chance.below(3));
        extend("if", language.conditions(), chance.below(2));
        scenario.rules.back().parameters = {{"clauses", std::vector{clause}}};
    }
}

} // namespace acies::tests
