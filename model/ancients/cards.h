// The 60 command cards, as data that a special rule can change.
#pragma once

#include "model/ancients/units.h"
#include "model/play/event.h"

namespace acies::ancients {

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
    None
};
using Cards = EnumSet<Card>;
inline constexpr std::size_t cardKinds = indexOf(Card::None);
inline constexpr int deckSize = 60;

struct CardFigures {
    enum class Kind : std::uint8_t { Nothing, Section, Troops, Leadership, Everyone, Dice, Rally };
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
};

/// Card::None has figures too.
const CardFigures& figuresOf(Card card);
std::span<const CardFigures> cardTable();
std::optional<Card> cardNamed(std::string_view id);
inline Term termOf(Card card) {
    return {"card", figuresOf(card).id};
}
/// The card that acts on the same flank from the other seat.
Card mirrored(Card card);

std::vector<std::string> cardIds();
/// The words that name cards in a special rule: each id, then "section-cards" and "leadership-cards".
std::vector<std::string> cardWords();
Cards cardsNamed(const std::vector<std::string>& words);

} // namespace acies::ancients
