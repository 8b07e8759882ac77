#include "model/house/parts.h"

namespace acies::house {
namespace {

struct PartFacts {
    const char* id;
    Known needs;
    /// For an effect, what it adds to what is known. For a line, all that its conditions can know.
    Known gives;
};

constexpr Known onePiece{Fact::Piece, Fact::Hex};
constexpr Known oneStep = onePiece | Known{Fact::From};
constexpr Known twoPieces = oneStep | Known{Fact::Opponent};
constexpr Known oneStrike = twoPieces | Known{Fact::Strike};

// clang-format off
constexpr std::array<PartFacts, partCount> partFacts{{
    {"who", {Fact::Piece}}, {"against", {Fact::Opponent}}, {"where", {Fact::Hex}}, {"across", {Fact::From}},
    {"rolling", {Fact::Strike}}, {"card"}, {"playing"}, {"all"}, {"any"}, {"not"},

    {"turn"}, {"score"}, {"counter"}, {"marker", {Fact::Piece}}, {"hex-marker", {Fact::Hex}}, {"pieces"},
    {"showed", {Fact::Roll}}, {"alike", {Fact::Roll}}, {"die", {Fact::Roll}}, {"distance", {Fact::Hex}},
    {"moved", {Fact::Piece}}, {"strength", {Fact::Piece}},

    {"dice", {}, oneStrike}, {"modifier", {}, oneStrike}, {"faces", {}, oneStrike}, {"swords-ignored", {}, oneStrike},
    {"flags-ignored", {}, oneStrike}, {"move", {}, onePiece}, {"move-and-attack", {}, onePiece},
    {"move-and-fire", {}, onePiece}, {"range", {}, onePiece}, {"retreat", {}, onePiece}, {"orders"}, {"worth", {}, onePiece},

    {"allow"}, {"forbid"}, {"require"},

    {"roll", {}, {Fact::Roll}}, {"branch"}, {"repeat"}, {"each", {}, onePiece}, {"each-hex", {}, {Fact::Hex}}, {"each-army"},
    {"pick", {}, onePiece}, {"pick-hex", {}, {Fact::Hex}}, {"pick-section", {}, {Fact::Section}}, {"choose"},
    {"set-counter"}, {"set-marker"}, {"mark-hex"}, {"hit"}, {"heal"}, {"push"}, {"place"}, {"bring-on"}, {"remove"},
    {"eliminate"}, {"hand-over"}, {"become"}, {"lay-terrain"}, {"award"}, {"hand"}, {"order"}, {"halt"}, {"skip-card"},
    {"end"}, {"say"}}};
// clang-format on

Known knownFor(Act act) {
    switch (act) {
    case Act::Play: return {};
    case Act::Move:
    case Act::PassThrough:
    case Act::BonusCombat:
    case Act::Order: return onePiece;
    case Act::Enter:
    case Act::Stop:
    case Act::Advance: return oneStep;
    default: return twoPieces;
    }
}

/// The conditions serve every line and permission of the clause.
Known knownAlways(const Settings& clause) {
    Known known = oneStrike;
    for (const Settings& entry : clause.records("then")) {
        const std::optional<Part> part = partOf(entry);
        if (!part || !isStanding(*part))
            continue;
        if (!isPermission(*part))
            known = known & partFacts[indexOf(*part)].gives;
        for (const std::string& word : entry.words(idOf(*part)))
            known = known & knownFor(named<Act>(actIds, word).value_or(Act::Attack));
    }
    return known;
}

bool holdsEffects(Part part) {
    return part == Part::Each || part == Part::EachHex;
}

} // namespace

const char* idOf(Part part) {
    return partFacts[indexOf(part)].id;
}

std::optional<Part> partNamed(std::string_view id) {
    const auto* found = std::ranges::find(partFacts, id, &PartFacts::id);
    return found == partFacts.end() ? std::nullopt
                                    : std::optional(static_cast<Part>(found - partFacts.begin()));
}

std::optional<Part> partOf(const Settings& entry) {
    return entry.empty() ? std::nullopt : partNamed(entry.entries().front().key);
}

bool fits(Part part, Known known) {
    return isCondition(part) ? partFacts[indexOf(part)].needs.without(known).empty()
                             : known.has(isStanding(part) ? Fact::Lasting : Fact::Passing);
}

Known knownIn(const Settings& clause) {
    const Known passing{Fact::Passing};
    switch (named<When>(whenIds, clause.text("when")).value_or(When::Always)) {
    case When::Always: return knownAlways(clause) | Known{Fact::Lasting};
    case When::Action: return clause.has("actor") ? passing | onePiece : passing;
    case When::HexEntered: return passing | oneStep;
    case When::BeforeRoll: return passing | oneStrike;
    case When::AfterRoll: return passing | oneStrike | Known{Fact::Roll};
    case When::Order:
    case When::Hit:
    case When::Loss:
    case When::Arrival: return passing | onePiece;
    default: return passing;
    }
}

Known knownAfter(Part part, Known before) {
    return isStanding(part) || holdsEffects(part) ? before : before | partFacts[indexOf(part)].gives;
}

Known knownInside(Part part, Known before) {
    return holdsEffects(part) ? before | partFacts[indexOf(part)].gives : before;
}

} // namespace acies::house
