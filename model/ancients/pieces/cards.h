// The 60 command cards, as data that a special rule can change.
#pragma once

#include "model/ancients/pieces/units.h"
#include "model/play/event.h"

namespace acies::ancients {

/// A row of a CardTable. These are the rulebook's, and any further ones come after them.
enum class Card : std::uint8_t {
    TwoLeft,
    TwoCentre,
    TwoRight,
    ThreeLeft,
    ThreeCentre,
    ThreeRight,
    FourLeft,
    FourCentre,
    FourRight,
    CoordinatedAttack,
    OutFlanked,
    LightTroops,
    MediumTroops,
    HeavyTroops,
    MountedTroops,
    InspiredLeft,
    InspiredCentre,
    InspiredRight,
    Leadership,
    ClashOfShields,
    CounterAttack,
    DarkenTheSky,
    DoubleTime,
    FirstStrike,
    IAmSpartacus,
    LineCommand,
    MountedCharge,
    MoveFireMove,
    Rally,
    None = 63
};
using Cards = EnumSet<Card, std::uint64_t>;
inline constexpr std::size_t mostCards = indexOf(Card::None);

struct CardFigures {
    enum class Kind : std::uint8_t { Nothing, Section, Troops, Leadership, Everyone, Dice, Rally };
    /// Whom it orders, besides any that a special rule adds.
    enum class Calls : std::uint8_t { Types, UnitsBesideEnemy, UnitsWithMissiles };
    /// What it does to the moves of those that it orders.
    enum class Pace : std::uint8_t { Usual, DoubleTime, MountedCharge, OneHex };
    /// As a `count`: as many as the side's Command, or no limit.
    static constexpr int command = -1;
    static constexpr int anyNumber = 2000;

    Card card = Card::None;
    const char* id = "none";
    int copies = 0;
    RuleId rule = "card.empty"_rule;
    Kind kind = Kind::Nothing;
    /// Orders left, centre and right. For leadership, any above 0 marks where the leader may stand.
    std::array<int, 3> sections{};
    /// Pieces, further hexes for leadership, or dice to roll.
    int count = 0;
    UnitTypes types = groups::units;
    bool detach = false;
    bool linked = false;
    bool through = false;
    bool noMove = false;
    bool noFire = false;
    bool noCloseCombat = false;
    int closeDice = 0;
    int fireDice = 0;
    /// Whether the extra dice serve in a bonus combat too.
    bool bonusToo = true;
    Calls calls = Calls::Types;
    Pace pace = Pace::Usual;
    bool firesTwice = false;
    /// Its pieces move again after the battles.
    bool movesAgain = false;
    /// The discards go back into the pile as its turn ends.
    bool reshuffles = false;
    /// It acts as the enemy's last card did.
    bool copiesLast = false;
    /// A defender plays it out of turn.
    bool strikesFirst = false;
    /// The card that acts on the same flank from the other seat, if that is another.
    Card mirror = Card::None;
};

/// The kinds of card in one battle's deck.
class CardTable {
public:
    /// Gives the row its `card`. It throws if a set of cards could not hold one more.
    Card add(CardFigures figures);

    /// Card::None has figures too, but is not among the rows.
    const CardFigures& operator[](Card card) const { return m_rows[indexOf(card)]; }
    auto begin() const { return m_rows.begin(); }
    auto end() const { return m_rows.begin() + m_size; }
    std::size_t size() const { return m_size; }

    /// With every copy.
    int deckSize() const;
    /// Each is Card::None if the deck has no such card.
    Card firstStrike() const { return m_firstStrike; }
    Card rally() const;
    Cards with(bool CardFigures::* trait) const;

    std::optional<Card> named(std::string_view id) const;
    std::vector<std::string> ids() const;
    /// The words that name cards in a special rule: each id, then "section-cards" and "leadership-cards".
    std::vector<std::string> words() const;
    Cards allNamed(const std::vector<std::string>& words) const;

private:
    std::array<CardFigures, mostCards + 1> m_rows{};
    std::uint8_t m_size = 0;
    Card m_firstStrike = Card::None;
};

/// The rulebook's. Rules code reads the battle's own, Rules::cards.
const CardTable& standardCards();

} // namespace acies::ancients
