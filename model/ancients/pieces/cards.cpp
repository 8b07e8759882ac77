#include "model/ancients/pieces/cards.h"

namespace acies::ancients {
namespace {

using Kind = CardFigures::Kind;
using Calls = CardFigures::Calls;
using Pace = CardFigures::Pace;
using enum Card;
constexpr int command = CardFigures::command;

constexpr CardFigures section(Card card, const char* id, int copies, std::array<int, 3> orders) {
    return {card, id, copies, "card.section"_rule, Kind::Section, orders, 0, groups::everyone, true};
}

constexpr CardFigures scouting(Card card, const char* id, std::array<int, 3> orders) {
    CardFigures figures = section(card, id, 0, orders);
    figures.rule = "card.one"_rule;
    figures.scouts = true;
    return figures;
}

constexpr CardFigures leadership(Card card, const char* id, int copies, std::array<int, 3> in, int further) {
    return {card, id, copies, "card.leadership"_rule, Kind::Leadership, in, further, groups::everyone};
}

// clang-format off
constexpr CardFigures rulebookCards[]{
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
     .count = command, .types = groups::mounted | groups::leaders, .detach = true},
    leadership(InspiredLeft, "inspired-left", 1, {1, 0, 0}, 4),
    leadership(InspiredCentre, "inspired-centre", 1, {0, 1, 0}, 4),
    leadership(InspiredRight, "inspired-right", 1, {0, 0, 1}, 4),
    leadership(Leadership, "leadership", 3, {1, 1, 1}, 3),
    {.card = ClashOfShields, .id = "clash-of-shields", .copies = 1, .rule = "card.clash"_rule,
     .kind = Kind::Everyone, .noMove = true, .noFire = true, .closeDice = 2, .bonusToo = false,
     .calls = Calls::UnitsBesideEnemy},
    {.card = CounterAttack, .id = "counter-attack", .copies = 2, .rule = "card.counter"_rule, .copiesLast = true},
    {.card = DarkenTheSky, .id = "darken-the-sky", .copies = 1, .rule = "card.darken"_rule, .kind = Kind::Everyone,
     .noMove = true, .noCloseCombat = true, .calls = Calls::UnitsWithMissiles, .firesTwice = true},
    {.card = DoubleTime, .id = "double-time", .copies = 2, .rule = "card.doubletime"_rule, .kind = Kind::Troops,
     .count = 4, .types = groups::foot, .linked = true, .noFire = true, .pace = Pace::DoubleTime},
    {.card = FirstStrike, .id = "first-strike", .copies = 1, .rule = "card.firststrike"_rule, .strikesFirst = true},
    {.card = IAmSpartacus, .id = "i-am-spartacus", .copies = 1, .rule = "card.spartacus"_rule, .kind = Kind::Dice,
     .count = command, .types = groups::everyone, .detach = true, .closeDice = 1, .fireDice = 1, .reshuffles = true},
    {.card = LineCommand, .id = "line-command", .copies = 4, .rule = "card.line"_rule, .kind = Kind::Troops,
     .count = CardFigures::anyNumber, .types = groups::foot, .linked = true, .pace = Pace::OneHex},
    {.card = MountedCharge, .id = "mounted-charge", .copies = 2, .rule = "card.charge"_rule, .kind = Kind::Troops,
     .count = command, .types = groups::mounted, .noFire = true, .closeDice = 1, .pace = Pace::MountedCharge},
    {.card = MoveFireMove, .id = "move-fire-move", .copies = 2, .rule = "card.mfm"_rule, .kind = Kind::Troops,
     .count = command, .types = groups::green, .through = true, .noCloseCombat = true, .movesAgain = true},
    {.card = Rally, .id = "rally", .copies = 1, .rule = "card.rally"_rule, .kind = Kind::Rally, .count = command},
    scouting(OneLeft, "one-left", {1, 0, 0}),
    scouting(OneCentre, "one-centre", {0, 1, 0}),
    scouting(OneRight, "one-right", {0, 0, 1}),
    section(CoordinatedAdvance, "coordinated-advance", 0, {2, 2, 2}),
    {.card = PartRanks, .id = "part-ranks", .rule = "card.partranks"_rule, .kind = Kind::Troops, .count = 3,
     .pace = Pace::PartRanks},
    {.card = RetireAndReform, .id = "retire-and-reform", .rule = "card.retire"_rule, .kind = Kind::Troops, .count = 3,
     .noFire = true, .noCloseCombat = true, .calls = Calls::UnitsThatReform, .pace = Pace::Retire},
    {.card = Initiative, .id = "initiative", .rule = "epic.initiative"_rule, .kind = Kind::Dice, .count = 1,
     .types = groups::everyone, .detach = true},
};
// clang-format on

CardTable tableUpTo(Card last) {
    constexpr std::array<std::array<Card, 2>, 5> mirrors{{{OneLeft, OneRight},
                                                          {TwoLeft, TwoRight},
                                                          {ThreeLeft, ThreeRight},
                                                          {FourLeft, FourRight},
                                                          {InspiredLeft, InspiredRight}}};
    CardTable made;
    for (CardFigures figures : std::span(rulebookCards).first(indexOf(last) + 1)) {
        for (const auto& [left, right] : mirrors)
            if (figures.card == left || figures.card == right)
                figures.mirror = figures.card == left ? right : left;
        made.add(figures);
    }
    return made;
}

} // namespace

Sections CardFigures::printedSections() const {
    Sections printed;
    for (const Section section : allSections)
        printed.set(section, sections[indexOf(section)] > 0);
    return printed;
}

bool CardFigures::mayGoTo(Sections generals) const {
    if (card == Card::Initiative || reach == Reach::Reaction)
        return false;
    if (reach == Reach::Army || kind == Kind::Section)
        return generals.empty();
    if (reach != Reach::Neighbours)
        return generals.size() == 1 || (generals.empty() && reach == Reach::Either);
    return !generals.empty() && generals != Sections{Section::Left, Section::Right} &&
           (kind != Kind::Leadership || !(printedSections() & generals).empty());
}

Card CardTable::add(CardFigures figures) {
    if (m_size == mostCards)
        throw std::length_error("too many kinds of card");
    figures.card = static_cast<Card>(m_size);
    if (figures.strikesFirst)
        m_firstStrike = figures.card;
    m_rows[m_size++] = figures;
    return figures.card;
}

int CardTable::deckSize() const {
    int cards = 0;
    for (const CardFigures& figures : *this)
        cards += figures.copies;
    return cards;
}

Card CardTable::rally() const {
    const auto found = std::ranges::find(*this, CardFigures::Kind::Rally, &CardFigures::kind);
    return found == end() ? Card::None : found->card;
}

Cards CardTable::with(bool CardFigures::* trait) const {
    Cards cards;
    for (const CardFigures& figures : *this)
        cards.set(figures.card, figures.*trait);
    return cards;
}

std::optional<Card> CardTable::named(std::string_view id) const {
    for (const CardFigures& figures : *this)
        if (figures.id == id)
            return figures.card;
    return std::nullopt;
}

std::vector<std::string> CardTable::ids() const {
    std::vector<std::string> ids;
    for (const CardFigures& figures : *this)
        ids.emplace_back(figures.id);
    return ids;
}

std::vector<std::string> CardTable::words() const {
    std::vector<std::string> words = ids();
    words.insert(words.end(), {"section-cards", "leadership-cards"});
    return words;
}

Cards CardTable::allNamed(const std::vector<std::string>& words) const {
    Cards cards;
    for (const std::string& word : words)
        for (const CardFigures& figures : *this)
            if (word == figures.id || (word == "section-cards" && figures.kind == Kind::Section) ||
                (word == "leadership-cards" && figures.kind == Kind::Leadership))
                cards.set(figures.card);
    return cards;
}

const CardTable& standardCards() {
    static const CardTable table = tableUpTo(Card::Rally);
    return table;
}

const CardTable& allCards() {
    static const CardTable table = tableUpTo(Card::Initiative);
    return table;
}

} // namespace acies::ancients
