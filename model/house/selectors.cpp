// The compiler's selectors of pieces and hexes.
#include "model/house/compiler.h"

#include "model/scenario/where.h"

namespace acies::house {

Party Compiler::party(const std::string& word) const {
    for (const Side side : bothSides)
        if (m_scenario.armies[side.index()].id == word)
            return {Party::Kind::Named, side};
    return {word == "own" ? Party::Kind::Own : word == "enemy" ? Party::Kind::Enemy : Party::Kind::Unstated};
}

std::optional<std::vector<PieceId>> Compiler::leaders(const Words& names) const {
    std::vector<PieceId> found;
    for (int index = 0; const Piece* piece = m_scenario.piece(index); ++index)
        if (piece->type.empty() && holds(names, piece->name))
            found.emplace_back(index);
    return names.empty() ? std::nullopt : std::optional(found);
}

std::vector<bool> Compiler::namedBy(const Settings& stated) const {
    constexpr std::array labels{"group", "force", "tag"};
    const auto isStated = [&stated](const char* key) { return !stated.text(key).empty(); };
    const Words& names = stated.words("leaders");
    if (names.empty() && std::ranges::none_of(labels, isStated))
        return {};
    std::vector<bool> found;
    for (int index = 0; const Piece* piece = m_scenario.piece(index); ++index)
        found.push_back((names.empty() || (piece->type.empty() && holds(names, piece->name))) &&
                        std::ranges::all_of(labels, [&](const char* key) {
                            return !isStated(key) || stated.text(key) == piece->details.text(key);
                        }));
    // An empty list would mean every piece.
    found.push_back(false);
    return found;
}

std::shared_ptr<const Who> Compiler::who(const Settings& stated, Known known) {
    const std::string& role = stated.text("the");
    Who made{.the = role == "piece"      ? &Scope::piece
                    : role == "actor"    ? &Scope::actor
                    : role == "opponent" ? &Scope::opponent
                                         : nullptr,
             .army = party(stated.text("army")),
             .named = namedBy(stated),
             .with = leaders(stated.words("with")),
             .near = leaders(stated.words("near"))};
    if (!role.empty())
        require(known, role == "opponent" ? Fact::Opponent : Fact::Piece, role);
    for (const std::string& word : stated.words("sorts"))
        made.sorts.set(word == "units" ? Sort::Unit : word == "leaders" ? Sort::Leader : Sort::Object);
    if (made.sorts.empty())
        made.sorts = !stated.words("leaders").empty()                  ? EnumSet{Sort::Leader}
                     : !role.empty() || !stated.words("types").empty() ? EnumSet<Sort>::all()
                                                                       : EnumSet{Sort::Unit};
    if (!stated.words("types").empty())
        made.types = m_meanings.types(stated.words("types"));
    for (const std::string& word : stated.words("state"))
        made.statuses.set(*named<Status>(statusIds, word));
    m_book.readsStrength |= made.statuses.has(Status::Hurt);
    if (stated.has("marked"))
        made.marker = read(stated.text("marked"), Name::Kind::Marker, Slot::Holder::Piece);
    if (!stated.record("in").empty())
        made.in = where(stated.record("in"), known);
    if (stated.has("within")) {
        made.reach = stated.record("within").number("hexes");
        made.within = who(stated.record("within").record("of"), known);
    }
    if (Settings except = stated.record("except"); stated.has("except")) {
        // An exception by state or place holds for leaders and objects too.
        if (except.words("sorts").empty() && except.words("leaders").empty())
            except.set({"sorts", Words{"units", "leaders", "objects"}});
        made.except = who(except, known);
    }
    checkAnyoneIsMeant(made);
    return std::make_shared<const Who>(std::move(made));
}

void Compiler::checkAnyoneIsMeant(const Who& who) {
    // A rule that was taken over may speak of pieces that were not.
    if (!m_scenario.basedOn.empty() || m_scenario.piece(0) == nullptr)
        return;
    const std::size_t firstArmy = m_scenario.armies[0].units.size() + m_scenario.armies[0].leaders.size();
    for (std::size_t index = 0; const Piece* piece = m_scenario.piece(static_cast<int>(index)); ++index) {
        const auto [type, sort] = m_meanings.typeOf(*piece);
        if (who.sorts.has(sort) && (m_changesTypes || (who.types >> static_cast<unsigned>(type) & 1U) != 0) &&
            (who.named.empty() || who.named[index]) &&
            (m_changesSides || !who.army.named || who.army.named == Side(index < firstArmy ? 0 : 1)))
            return;
    }
    report(Severity::Warning, "house.no-piece"_say);
}

Where Compiler::fixedWhere(const Settings& stated) const {
    Where made{.cells = std::vector<bool>(m_board.size())};
    for (const Hex hex : hexesWhere(stated, m_scenario, m_board))
        made.cells[m_board.cell(hex).index()] = true;
    return made;
}

std::shared_ptr<const Where> Compiler::where(const Settings& stated, Known known) {
    if (m_rule.id != ruleId)
        return std::make_shared<const Where>(fixedWhere(stated));
    Settings fixed = stated;
    fixed.erase("terrain");
    Where made = fixedWhere(fixed);
    made.terrain = stated.words("terrain");
    const bool mayAppear = m_changesTerrain || holds(made.terrain, "clear");
    if (m_scenario.basedOn.empty() && hexesWhere(mayAppear ? fixed : stated, m_scenario, m_board).empty())
        report(Severity::Warning, "house.no-hex"_say);
    if (stated.has("the")) {
        require(known, Fact::Hex, stated.text("the"));
        made.the = *named<Where::Spot>(std::array{"hex", "beside", "ahead", "behind"}, stated.text("the"));
    }
    for (const std::string& word : stated.words("section")) {
        if (const auto section = named<Section>(std::array{"left", "centre", "right"}, word))
            made.sections.set(*section);
        else
            require(known, Fact::Section, word);
    }
    made.inPickedSection = holds(stated.words("section"), "picked");
    made.baseline = party(stated.text("baseline"));
    if (stated.has("empty"))
        made.isEmpty = stated.flag("empty");
    if (stated.has("holding"))
        made.holding = who(stated.record("holding"), known);
    if (stated.has("marked"))
        made.marker = read(stated.text("marked"), Name::Kind::Marker, Slot::Holder::Hex);
    if (stated.has("except"))
        made.except = where(stated.record("except"), known);
    return std::make_shared<const Where>(std::move(made));
}

} // namespace acies::house
