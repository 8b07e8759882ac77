#include "model/ancients/aids/quick_ruling.h"

#include "model/ancients/pieces/catalogue.h"
#include "model/ancients/pieces/decks.h"
#include "model/ancients/pieces/own_units.h"
#include "model/ancients/special/rule_kind.h"
#include "model/scenario/where.h"

namespace acies::ancients {
namespace {

using namespace field;

bool isRead(const Scenario& base, Reads circumstance) {
    return std::ranges::any_of(base.rules, [circumstance](const RuleSetting& rule) {
        const RuleKind* kind = ruleKind(rule.kind);
        return rule.enabled && kind != nullptr && kind->reads.has(circumstance);
    });
}

int actorOf(const Scenario& base, const Settings& chosen) {
    return chosen.text("army") == base.armies[1].id ? 1 : 0;
}

bool isRally(const Settings& chosen) {
    return chosen.text("action").ends_with("rally");
}

Field typeField(const Scenario& base, const char* usual) {
    Words types;
    for (const UnitFigures& figures : withOwnUnits(standardUnits(), base))
        if (figures.arm != Arm::Leader && !figures.traits.has(Trait::Object))
            types.emplace_back(figures.id);
    return word("type", "unit", types, usual);
}

constexpr const char* noUnit = "edge-or-terrain";

/// What stops an elephant decides who pays for it (elephant.blocked).
Field obstacleField() {
    Words obstacles = standardUnits().ids();
    obstacles.insert(obstacles.begin(), noUnit);
    return word("blocked-by", "unit", obstacles, noUnit);
}

Field leaderField(const Army& army, bool needed) {
    Words names;
    for (const Piece& leader : army.leaders)
        names.push_back(leader.name);
    names.emplace_back("leader");
    return word("leader", "unit", names, needed ? names.front().c_str() : nullptr);
}

void addLabels(Fields& fields, const Army& army) {
    for (const char* key : {"force", "tag", "group"}) {
        Words words;
        for (const Piece& unit : army.units)
            if (const std::string& label = unit.details.text(key); !label.empty() && !holds(words, label))
                words.push_back(label);
        if (!words.empty())
            fields.push_back(
                word(key, key, words, std::string_view(key) == "force" ? words.front().c_str() : nullptr));
    }
}

/// Those that a rule about victory or the turn names bear on no combat.
Words zonesThatMatter(const Scenario& base) {
    Words zones;
    for (const RuleSetting& rule : base.rules)
        for (const std::string& zone : zonesNamedBy(rule, catalogue()))
            if (!holds(Words{"victory", "cards"}, catalogue().rule(rule.kind)->topic) && !holds(zones, zone))
                zones.push_back(zone);
    return zones;
}

Fields fighterFields(const Scenario& base, const Settings& chosen, bool acts) {
    const Army& army = base.armies[acts ? actorOf(base, chosen) : 1 - actorOf(base, chosen)];
    const Settings& own = chosen.record(acts ? "by" : "target");
    const bool fires = chosen.text("action") == "fire";
    Fields fields{typeField(base, fires && acts ? "light-bow" : "medium-infantry")};
    const UnitFigures figures = figuresOf(base, withDefaults(own, fields).text("type"))
                                    .value_or(standardUnits()[UnitType::MediumInfantry]);
    fields.push_back(number("blocks", figures.blocks, 1, mostBlocks));
    Words kinds{"clear"};
    for (const std::string& kind : wordsOf(word("", vocabulary::terrain), base, catalogue()))
        if (!holds(Words{"river", "sea", "steep", "fortwall"}, kind))
            kinds.push_back(kind);
    fields.push_back(word("terrain", "terrain", kinds, "clear"));
    if (isRead(base, Reads::Level))
        fields.push_back(number("level", 0, 0, 9));
    if (const Words zones = zonesThatMatter(base); !zones.empty())
        fields.push_back(word("zone", vocabulary::zone, zones));
    if (acts)
        fields.push_back(number("moved", 0, 0, mostMoved));
    fields.push_back(leaderField(army, false));
    if (own.has("leader"))
        fields.push_back(word("leader-at", "leader-at", {"attached", "adjacent"}, "attached"));
    if (!fires || !acts)
        fields.insert(fields.end(), {flag("supported"), flag("retreat-blocked")});
    if ((!fires || !acts) && own.flag("retreat-blocked")) {
        fields.push_back(number("room", 0, 0, 12));
        if (figures.arm == Arm::Elephant)
            fields.push_back(obstacleField());
    }
    if (!fires && !acts && isRead(base, Reads::Outflanking))
        fields.push_back(flag("outflanked"));
    if (!fires && isRead(base, Reads::Pilum))
        fields.push_back(flag("pilum-spent"));
    if (isRead(base, Reads::Refuge))
        fields.push_back(flag("refuge"));
    addLabels(fields, army);
    return fields;
}

/// The target stands in the middle of a bare board, far from any hex that the base's rules can name. The one
/// who acts is beside it in the same row, so that neither is in the other's way back.
class Stage {
public:
    Stage(const Scenario& base, const Settings& chosen)
        : m_base(base), m_chosen(chosen), m_scenario(base), m_actor(actorOf(base, chosen)) {
        m_scenario.map = {{.layout = BoardShape::Layout::Custom, .columns = 60, .rows = 33}};
        m_scenario.zones.clear();
        for (Army& army : m_scenario.armies) {
            army.units.clear();
            army.leaders.clear();
            army.groups.clear();
        }
    }

    Scenario combat() && {
        const bool fires = m_chosen.text("action") == "fire";
        const Hex by{middle.x - 2 * (fires ? m_chosen.number("range") : 1), middle.y};
        const int back = backOf(1 - m_actor);
        const Settings& target = m_chosen.record("target");
        // Supports stand to the front, which leaves the rear hexes open.
        fighter(1 - m_actor, "target", middle,
                {{{middle.x + 1, middle.y - back}, {middle.x - 1, middle.y - back}}});
        fighter(m_actor, "by", by, {{{by.x - 2, by.y}, {by.x - 1, by.y + back}}});
        if (target.flag("outflanked"))
            bystander(m_actor, {middle.x + 2, middle.y}, m_chosen.record("by"));
        hemIn(1 - m_actor, middle, target);
        hemIn(m_actor, by, m_chosen.record("by"));
        return std::move(m_scenario);
    }

    /// The units stand round their leader, the first of them with him. In a line rally a flag serves only a
    /// unit that can retreat, so there each keeps a way back.
    Scenario rally() && {
        leader(m_actor, m_chosen.text("leader"), middle);
        const int back = backOf(m_actor);
        const std::array<Hex, 7> ring{{{0, 0}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}}};
        const std::array<Hex, 7> line{{{0, 0}, {2, 0}, {-2, 0}, {1, back}, {4, 0}, {-4, 0}, {-3, back}}};
        const auto& places = m_chosen.text("action") == "line-rally" ? line : ring;
        const std::vector<Settings>& units = m_chosen.records("units");
        for (std::size_t index = 0; index < units.size() && index < places.size(); ++index)
            unit(m_actor, "unit-" + std::to_string(index + 1),
                 {middle.x + places[index].x, middle.y + places[index].y}, units[index]);
        return std::move(m_scenario);
    }

private:
    static constexpr Hex middle{90, 16};

    /// The step in rows toward an army's own edge.
    int backOf(int side) const { return m_scenario.armies[side].edge == Edge::Top ? 1 : -1; }

    void unit(int side, const std::string& id, Hex at, const Settings& chosen) {
        Piece piece{.type = chosen.has("type") ? chosen.text("type") : "medium-infantry", .id = id, .at = at};
        for (const char* key : {"blocks", "moved", "force", "tag"})
            if (const Setting* setting = chosen.find(key); setting != nullptr && setting->value != Value(0))
                piece.details.set({key, setting->value});
        if (chosen.number("blocks") > startBlocks(m_base, piece))
            piece.details.set({"start-blocks", chosen.number("blocks")});
        if (chosen.has("group")) {
            piece.details.set({"group", chosen.text("group")});
            if (std::ranges::count(m_scenario.armies[side].groups, chosen.text("group"), &Group::id) == 0)
                m_scenario.armies[side].groups.push_back({chosen.text("group")});
        }
        Words status;
        for (const char* key : {"refuge", "pilum-spent"})
            if (chosen.flag(key))
                status.emplace_back(key);
        if (!status.empty())
            piece.details.set({"status", status});
        m_scenario.armies[side].units.push_back(piece);
    }

    void bystander(int side, Hex at, const Settings& beside) {
        Settings chosen;
        if (beside.has("force"))
            chosen.set(*beside.find("force"));
        unit(side, {}, at, chosen);
    }

    void leader(int side, const std::string& name, Hex at) {
        const std::vector<Piece>& known = m_base.armies[side].leaders;
        const auto same = std::ranges::find(known, name, &Piece::name);
        Piece piece{.name = same != known.end() ? name : side == m_actor ? "Leader A" : "Leader B", .at = at};
        for (const char* key : {"force", "tag"})
            if (same != known.end() && same->details.has(key))
                piece.details.set(*same->details.find(key));
        m_scenario.armies[side].leaders.push_back(piece);
    }

    void fighter(int side, const char* id, Hex at, std::array<Hex, 2> beside) {
        const Settings& chosen = m_chosen.record(id);
        const std::string& kind = chosen.text("terrain");
        // A rampart faces the enemy.
        m_scenario.map.set(
            at, {kind == "hill", kind == "hill" || kind == "clear" ? "" : kind, chosen.number("level"),
                 kind != "rampart" ? Directions()
                                   : Directions{side == m_actor ? Direction::East : Direction::West}});
        unit(side, id, at, chosen);
        // The base's zone of that name gives way to this one.
        if (const auto zone = std::ranges::find(m_scenario.zones, chosen.text("zone"), &Zone::id);
            zone != m_scenario.zones.end())
            zone->hexes.insert(zone->hexes.begin(), at);
        else if (chosen.has("zone"))
            m_scenario.zones.push_back({chosen.text("zone"), {at}});
        for (const Hex hex : beside)
            if (chosen.flag("supported"))
                bystander(side, hex, chosen);
        if (chosen.has("leader"))
            leader(side, chosen.text("leader"), chosen.text("leader-at") == "adjacent" ? beside.front() : at);
    }

    /// Impassable ground, or the units that stop an elephant, close the row behind its room.
    void hemIn(int side, Hex at, const Settings& chosen) {
        const auto room = chosen.limit("room");
        for (int step = 0; room && step <= *room + 1; ++step) {
            const Hex hex{at.x - *room - 1 + 2 * step, at.y + backOf(side) * (*room + 1)};
            const auto isTaken = [hex](const Army& army) {
                return holds(army.units | std::views::transform(&Piece::at), hex) ||
                       holds(army.leaders | std::views::transform(&Piece::at), hex);
            };
            if (std::ranges::any_of(m_scenario.armies, isTaken))
                continue;
            if (chosen.has("blocked-by") && chosen.text("blocked-by") != noUnit)
                unit(side, {}, hex, {{"type", chosen.text("blocked-by")}});
            else
                m_scenario.map.set(hex, {.kind = "sea"});
        }
    }

    const Scenario& m_base;
    const Settings& m_chosen;
    Scenario m_scenario;
    int m_actor;
};

} // namespace

Fields quickFields(const Scenario& base, const Settings& chosen) {
    Words actions{"attack", "fire", "rally"};
    if (isRead(base, Reads::LineRally))
        actions.emplace_back("line-rally");
    Fields fields{
        word("action", "action", actions, "attack"),
        word("army", vocabulary::army, {base.armies[0].id, base.armies[1].id}, base.armies[0].id.c_str())};
    if (isRally(chosen)) {
        const Army& army = base.armies[actorOf(base, chosen)];
        Fields unit{typeField(base, "medium-infantry"), number("blocks", 1, 1, mostBlocks)};
        addLabels(unit, army);
        Field units = records("units", unit);
        units.fallback = std::vector<Settings>{{{"blocks", 1}}};
        fields.insert(fields.end(), {leaderField(army, true), units});
        return fields;
    }
    Words cards{"none", "i-am-spartacus"};
    if (chosen.text("action") == "fire")
        fields.push_back(number("range", 2, 2, longestRange));
    else
        cards.insert(cards.end(), {"clash-of-shields", "mounted-charge"});
    if (isRead(base, Reads::AnyCard))
        cards = deckOf(base).ids();
    fields.push_back(word("card", "card", cards, "none"));
    for (const bool acts : {true, false}) {
        Field side = record(acts ? "by" : "target", fighterFields(base, chosen, acts));
        side.fallback = Settings();
        fields.push_back(side);
    }
    return fields;
}

Scenario stage(const Scenario& base, const Settings& chosen) {
    return isRally(chosen) ? Stage(base, chosen).rally() : Stage(base, chosen).combat();
}

} // namespace acies::ancients
