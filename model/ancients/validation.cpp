#include "model/ancients/validation.h"

#include "model/ancients/catalogue.h"
#include "model/ancients/turn/set_up.h"
#include "model/scenario/spelling.h"

#include <set>

namespace acies::ancients {
namespace {

class Checker {
public:
    explicit Checker(const Scenario& scenario) : m_scenario(scenario), m_board(scenario.map.board) {}

    Problems check() && {
        checkArmies();
        checkGround();
        for (const RuleSetting& rule : m_scenario.rules) {
            const RuleDeclaration* declaration = catalogue().rule(rule.kind);
            if (declaration == nullptr)
                m_problems.push_back(unknownWord(rule.place, "word.rule"_say, rule.kind, ruleIds()));
            else if (rule.enabled)
                checkSettings(rule.parameters, declaration->parameters, rule.place);
        }
        if (!hasErrors(m_problems))
            checkCompiled();
        return std::move(m_problems);
    }

private:
    static Words ruleIds() {
        Words ids;
        for (const RuleDeclaration& rule : catalogue().rules)
            ids.emplace_back(rule.id.text());
        return ids;
    }
    void error(Place place, Key key, std::vector<Problem::Argument> arguments = {},
               std::optional<Hex> hex = {}) {
        m_problems.push_back({Severity::Error, place, key, std::move(arguments), hex});
    }

    void checkWord(const Field& field, const std::string& word, Place place) {
        const Words known = wordsOf(field, m_scenario, catalogue());
        const std::string_view of = field.vocabulary;
        const bool namesPieces = of == vocabulary::leader || of == vocabulary::force || of == vocabulary::tag ||
                                 of == vocabulary::group;
        // A rule that was taken over may speak of pieces that were not.
        if (std::ranges::count(known, word) > 0 || (namesPieces && !m_scenario.basedOn.empty()))
            return;
        m_problems.push_back(unknownWord(place,
                                         of == vocabulary::leader  ? "word.leader"_say
                                         : of == vocabulary::army  ? "word.army"_say
                                         : of == vocabulary::zone  ? "word.zone"_say
                                         : of == vocabulary::group ? "word.group"_say
                                         : namesPieces             ? "word.label"_say
                                                                   : "word.other"_say,
                                         word, known));
        // With no word near it, the piece is more likely absent than misspelt, and the rule just matches
        // nothing.
        if (namesPieces && !nearest(word, known))
            m_problems.back().severity = Severity::Warning;
    }

    void checkSettings(const Settings& settings, const Fields& fields, Place owner) {
        for (const Field& field : fields) {
            const Setting* setting = settings.find(field.key);
            const bool blank = settings.text(field.key).empty() && settings.words(field.key).empty() &&
                               settings.record(field.key).empty();
            if (field.required && blank)
                error(owner, "field.missing"_say, {field.key});
            if (setting == nullptr)
                continue;
            if (field.type == Field::Type::Word && !blank)
                checkWord(field, settings.text(field.key), setting->place);
            for (const std::string& word : settings.words(field.key))
                checkWord(field, word, setting->place);
            if (field.type == Field::Type::Record)
                checkSettings(settings.record(field.key), field.fields, setting->place);
            for (const Settings& record : settings.records(field.key))
                checkSettings(record, field.fields, setting->place);
        }
    }

    void checkGround() {
        Words kinds = wordsOf(field::word("", vocabulary::terrain), m_scenario, catalogue());
        for (const auto& [hex, ground] : m_scenario.map.ground) {
            if (ground.kind.empty() || std::ranges::count(kinds, ground.kind) > 0)
                continue;
            m_problems.push_back(unknownWord({}, "word.terrain"_say, ground.kind, kinds));
            m_problems.back().hex = hex;
            kinds.push_back(ground.kind);
        }
    }

    void checkArmies() {
        const auto& [first, second] = m_scenario.armies;
        if (first.edge == second.edge)
            error(second.place, "army.same-edge"_say);
        if (first.council.flag("first") && second.council.flag("first"))
            error(second.council.find("first")->place, "army.both-first"_say);
        const std::vector<std::string> ids = pieceIds(m_scenario);
        std::set<std::string> seen;
        std::size_t index = 0;
        for (const Army& army : m_scenario.armies) {
            for (const Group& group : army.groups)
                checkSettings(group.details, catalogue().groupFields, group.place);
            for (const auto* pieces : {&army.units, &army.leaders}) {
                for (const Piece& piece : *pieces) {
                    if (const std::string& id = ids[index++]; !seen.insert(id).second)
                        error(piece.place, "piece.id-twice"_say, {id}, piece.at);
                    checkPiece(army, piece, pieces == &army.leaders);
                }
            }
        }
    }

    void checkPiece(const Army& army, const Piece& piece, bool isLeader) {
        if (isLeader && piece.name.empty())
            error(piece.place, "field.missing"_say, {"name"}, piece.at);
        if (!isLeader && !unitTypeNamed(piece.type)) {
            Words types;
            for (const UnitTypeName& type : catalogue().unitTypes)
                types.push_back(type.id);
            m_problems.push_back(unknownWord(piece.place, "word.unit"_say, piece.type, types));
        } else if (blocksNow(piece) > startBlocks(piece)) {
            error(piece.place, "piece.blocks"_say, {blocksNow(piece), startBlocks(piece)}, piece.at);
        }
        checkSettings(piece.details, isLeader ? catalogue().leaderFields : catalogue().unitFields, piece.place);
        if (!piece.at)
            return;
        if (!m_board.contains(*piece.at))
            return error(piece.place, "hex.off-board"_say, {m_board.name(*piece.at)});
        Occupants& there = m_occupants[*piece.at];
        if (arrivesLater(piece))
            return;
        if (there.army != nullptr && there.army != &army)
            error(piece.place, "piece.both-armies"_say, {m_board.name(*piece.at)}, piece.at);
        else if (std::exchange(isLeader ? there.leader : there.unit, true))
            error(piece.place, isLeader ? "piece.two-leaders"_say : "piece.two-units"_say,
                  {m_board.name(*piece.at)}, piece.at);
        there.army = &army;
    }

    bool arrivesLater(const Piece& piece) const {
        return piece.details.has("group") &&
               std::ranges::any_of(m_scenario.rules, [&](const RuleSetting& rule) {
                   return rule.kind == "reinforcements" && rule.enabled &&
                          rule.parameters.text("group") == piece.details.text("group");
               });
    }

    void checkCompiled() {
        const Rules rules(m_scenario, {});
        m_problems.insert(m_problems.end(), rules.problems.begin(), rules.problems.end());
        const Table table(rules, rules.start);
        int index = 0;
        for (const Army& army : m_scenario.armies)
            for (const auto* pieces : {&army.units, &army.leaders})
                for (const Piece& piece : *pieces)
                    checkStanding(table, PieceId(index++), piece);
        if (!hasErrors(m_problems) && !hasRoomToSetUp(table))
            error(m_scenario.armies[0].place, "set-up.too-small"_say);
    }

    void checkStanding(const Table& table, PieceId id, const Piece& piece) {
        const Roster& facts = table.rules.facts(id);
        if (!facts.at) {
            if (facts.setUp.empty() && !facts.arrives)
                error(piece.place, "piece.nowhere"_say);
        } else if (const Terrain& terrain = table.terrain(facts.at); table.is(id, terrain.barred)) {
            error(piece.place, "piece.impassable"_say, {m_board.name(facts.at), terrain.id}, piece.at);
        } else if (!facts.setUp.empty() && !facts.setUp[facts.at.index()]) {
            m_problems.push_back(
                {Severity::Warning, piece.place, "piece.outside-zone"_say, {m_board.name(facts.at)}, piece.at});
        }
    }

    struct Occupants {
        const Army* army = nullptr;
        bool unit = false;
        bool leader = false;
    };

    const Scenario& m_scenario;
    Board m_board;
    std::map<Hex, Occupants> m_occupants;
    Problems m_problems;
};

} // namespace

Problems validate(const Scenario& scenario) {
    return Checker(scenario).check();
}

Problems advise(const Scenario& scenario) {
    const bool otherBanners = std::ranges::any_of(scenario.rules, [](const RuleSetting& rule) {
        const RuleDeclaration* declaration = catalogue().rule(rule.kind);
        return rule.enabled && declaration != nullptr &&
               (findField(declaration->parameters, "banners") != nullptr || rule.kind == "returning-units");
    });
    Problems found;
    for (const Side side : bothSides) {
        const Army& army = scenario.armies[side.index()];
        const Army& enemy = scenario.armies[other(side).index()];
        const auto goal = withDefaults(army.council, catalogue().armyFields).limit("banners");
        const int targets = static_cast<int>(enemy.units.size() + enemy.leaders.size());
        if (army.units.empty())
            found.push_back({Severity::Warning, army.place, "army.empty"_say, {army.title()}});
        else if (goal > targets && !enemy.units.empty() && !otherBanners)
            found.push_back(
                {Severity::Warning, army.place, "army.cannot-win"_say, {army.title(), *goal, targets}});
    }
    return found;
}

} // namespace acies::ancients
