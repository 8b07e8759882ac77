#include "model/ancients/cards.h"

namespace acies::ancients {
namespace {

using Kind = CardFigures::Kind;
using enum Card;
constexpr int command = CardFigures::command;

constexpr CardFigures section(Card card, const char* id, int copies, std::array<int, 3> orders) {
    return {card, id, copies, "card.section"_rule, Kind::Section, orders, 0, UnitTypes::all(), true};
}

constexpr CardFigures leadership(Card card, const char* id, int copies, std::array<int, 3> in, int further) {
    return {card, id, copies, "card.leadership"_rule, Kind::Leadership, in, further, UnitTypes::all()};
}

// clang-format off
constexpr std::array<CardFigures, cardKinds + 1> table{{
    section(TwoLeft, "two-left", 3, {2, 0, 0}),
    section(TwoCentre, "two-centre", 4, {0, 2, 0}),
    section(TwoRight, "two-right", 3, {0, 0, 2}),
    section(ThreeLeft, "three-left", 3, {3, 0, 0}),
    section(ThreeCentre, "three-centre", 4, {0, 3, 0}),
    section(ThreeRight, "three-right", 3, {0, 0, 3}),
    section(FourLeft, "four-left", 1, {4, 0, 0}),
    section(FourCentre, "four-centre", 1, {0, 4, 0}),
    section(FourRight, "four-right", 1, {0, 0, 4}),
    section(CoordinatedAttack, "coordinated-attack", 2, {1, 1, 1}),
    section(OutFlanked, "out-flanked", 2, {2, 0, 2}),
    {.card = LightTroops, .id = "light-troops", .copies = 4, .rule = "card.light"_rule, .kind = Kind::Troops,
     .count = command, .types = groups::green, .through = true},
    {.card = MediumTroops, .id = "medium-troops", .copies = 3, .rule = "card.medium"_rule, .kind = Kind::Troops,
     .count = command, .types = groups::blue},
    {.card = HeavyTroops, .id = "heavy-troops", .copies = 2, .rule = "card.heavy"_rule, .kind = Kind::Troops,
     .count = command, .types = groups::red},
    {.card = MountedTroops, .id = "mounted-troops", .copies = 1, .rule = "card.mounted"_rule, .kind = Kind::Troops,
     .count = command, .types = groups::mounted | UnitTypes{UnitType::Leader}, .detach = true},
    leadership(InspiredLeft, "inspired-left", 1, {1, 0, 0}, 4),
    leadership(InspiredCentre, "inspired-centre", 1, {0, 1, 0}, 4),
    leadership(InspiredRight, "inspired-right", 1, {0, 0, 1}, 4),
    leadership(Leadership, "leadership", 3, {1, 1, 1}, 3),
    {.card = ClashOfShields, .id = "clash-of-shields", .copies = 1, .rule = "card.clash"_rule,
     .kind = Kind::Everyone, .noMove = true, .noFire = true, .closeDice = 2, .bonusToo = false},
    {.card = CounterAttack, .id = "counter-attack", .copies = 2, .rule = "card.counter"_rule},
    {.card = DarkenTheSky, .id = "darken-the-sky", .copies = 1, .rule = "card.darken"_rule, .kind = Kind::Everyone,
     .noMove = true, .noCloseCombat = true},
    {.card = DoubleTime, .id = "double-time", .copies = 2, .rule = "card.doubletime"_rule, .kind = Kind::Troops,
     .count = 4, .types = groups::foot, .linked = true, .noFire = true},
    {.card = FirstStrike, .id = "first-strike", .copies = 1, .rule = "card.firststrike"_rule},
    {.card = IAmSpartacus, .id = "i-am-spartacus", .copies = 1, .rule = "card.spartacus"_rule, .kind = Kind::Dice,
     .count = command, .types = UnitTypes::all(), .detach = true, .closeDice = 1, .fireDice = 1},
    {.card = LineCommand, .id = "line-command", .copies = 4, .rule = "card.line"_rule, .kind = Kind::Troops,
     .count = CardFigures::anyNumber, .types = groups::foot, .linked = true},
    {.card = MountedCharge, .id = "mounted-charge", .copies = 2, .rule = "card.charge"_rule, .kind = Kind::Troops,
     .count = command, .types = groups::mounted, .noFire = true, .closeDice = 1},
    {.card = MoveFireMove, .id = "move-fire-move", .copies = 2, .rule = "card.mfm"_rule, .kind = Kind::Troops,
     .count = command, .types = groups::green, .through = true, .noCloseCombat = true},
    {.card = Rally, .id = "rally", .copies = 1, .rule = "card.rally"_rule, .kind = Kind::Rally, .count = command},
    {},
}};
// clang-format on

} // namespace

const CardFigures& figuresOf(Card card) {
    return table[indexOf(card)];
}

std::span<const CardFigures> cardTable() {
    return std::span(table).first(cardKinds);
}

std::optional<Card> cardNamed(std::string_view id) {
    for (const CardFigures& figures : cardTable())
        if (figures.id == id)
            return figures.card;
    return std::nullopt;
}

Card mirrored(Card card) {
    constexpr std::array<std::array<Card, 2>, 4> pairs{
        {{TwoLeft, TwoRight}, {ThreeLeft, ThreeRight}, {FourLeft, FourRight}, {InspiredLeft, InspiredRight}}};
    for (const auto& [left, right] : pairs)
        if (card == left || card == right)
            return card == left ? right : left;
    return card;
}

std::vector<std::string> cardIds() {
    std::vector<std::string> ids;
    for (const CardFigures& figures : cardTable())
        ids.emplace_back(figures.id);
    return ids;
}

std::vector<std::string> cardWords() {
    std::vector<std::string> words = cardIds();
    words.insert(words.end(), {"section-cards", "leadership-cards"});
    return words;
}

Cards cardsNamed(const std::vector<std::string>& words) {
    Cards cards;
    for (const std::string& word : words)
        for (const CardFigures& figures : cardTable())
            if (word == figures.id || (word == "section-cards" && figures.kind == Kind::Section) ||
                (word == "leadership-cards" && figures.kind == Kind::Leadership))
                cards.set(figures.card);
    return cards;
}

} // namespace acies::ancients
