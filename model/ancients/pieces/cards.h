// The command cards, as data that a special rule can change.
#pragma once

#include "model/ancients/pieces/units.h"
#include "model/play/event.h"

#include <memory>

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
    // The Epic deck adds these.
    OneLeft,
    OneCentre,
    OneRight,
    CoordinatedAdvance,
    PartRanks,
    RetireAndReform,
    /// No card, but what a general's roll acts as.
    Initiative,
    None = 63
};
using Cards = EnumSet<Card, std::uint64_t>;
inline constexpr std::size_t mostCards = indexOf(Card::None);

struct CardFigures {
    enum class Kind : std::uint8_t { Nothing, Section, Troops, Leadership, Everyone, Dice, Rally };
    /// Whom it orders, besides any that a special rule adds.
    enum class Calls : std::uint8_t { Types, UnitsBesideEnemy, UnitsWithMissiles, UnitsThatReform };
    /// What it does to the moves of those that it orders.
    enum class Pace : std::uint8_t { Usual, DoubleTime, MountedCharge, OneHex, PartRanks, Retire };
    /// Whom it is played for. A field card goes to one general, or to some whose sections are neighbours.
    enum class Reach : std::uint8_t { Army, Field, Neighbours, Either, Reaction };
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
    Reach reach = Reach::Army;
    /// In place of `count` when it is a field card, unless 0.
    std::uint8_t fieldCount = 0;
    /// More dice for the defender who plays it.
    std::uint8_t strikeDice = 0;
    /// At the draw, one card more is taken, and one of them is discarded.
    bool scouts = false;
    /// An author's name for a card of his own.
    const char* name = nullptr;

    Sections printedSections() const;
    /// epic.span. With no generals, it is played for the whole army.
    bool mayGoTo(Sections generals) const;
    bool changesMoves() const { return through || pace != Pace::Usual; }
    Term term() const { return {"card", name != nullptr ? name : id}; }
};

/// The kinds of card in one battle's deck.
class CardTable {
public:
    /// Gives the row its `card`. It throws if a set of cards could not hold one more.
    Card add(CardFigures figures);
    /// A text that lasts as long as any copy of this table.
    const char* keep(const std::string& text) {
        return m_texts.emplace_back(std::make_shared<std::string>(text))->c_str();
    }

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
    std::vector<std::shared_ptr<const std::string>> m_texts;
};

/// The rulebook's. Rules code reads the battle's own, Rules::cards.
const CardTable& standardCards();
/// The same, and with no copies those that only the Epic deck has.
const CardTable& allCards();

} // namespace acies::ancients
