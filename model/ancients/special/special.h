// The points at which a special rule can change the procedure. A rule overrides those that it needs.
#pragma once

#include "model/ancients/combat/worksheets.h"
#include "model/play/option_list.h"
#include "model/play/prompt.h"

namespace acies::ancients {

class Table;
class Game;
struct Goal;

/// A circumstance that matters only under some special rule.
enum class Reads : std::uint8_t { Level, Outflanking, Pilum, Refuge, LineRally, AnyCard };

enum class Moment : std::uint8_t {
    TurnBegins,
    CardPlayed,
    /// After the battles and before the draw.
    TurnEnds,
    /// After the draw.
    TurnEnded,
    /// Pieces have moved or been lost. Banners are counted next.
    BoardChanged,
    /// The same, once no one has won on banners.
    BannersCounted
};

/// A close combat as it was declared.
struct Combat {
    PieceId attacker;
    PieceId defender;
    Cell from;
    Cell at;
    bool bonus = false;
};

/// When a battle may end by time, and who would win if that were now.
struct Clock {
    int turn = 0;
    Side leader;
};

struct OpeningHand {
    std::vector<Card> with;
    Cards without;
};

class Special {
public:
    Special() = default;
    Special(const Special&) = delete;
    Special& operator=(const Special&) = delete;
    virtual ~Special() = default;

    RuleRef rule;
    /// Its place among the battle's special rules, by which its steps and answers find it.
    Small index;
    /// What a saved battle calls it.
    std::string name;

    // Worksheets.
    virtual void dice(const Table&, const Strike&, DiceSheet&) const {}
    virtual void faces(const Table&, const Strike&, FaceSheet&) const {}
    /// With no leader, for helmets that a unit scores by itself.
    virtual void helmets(const Table&, PieceId /*unit*/, PieceId /*leader*/, HelmetSheet&) const {}
    virtual void flags(const Table&, const Strike&, FlagSheet&) const {}
    virtual void allowance(const Table&, PieceId, Allowance&) const {}
    virtual void card(const Table&, CardFigures&) const {}
    virtual void rally(const Table&, RallySheet&) const {}
    virtual void openingHand(Side, OpeningHand&) const {}
    /// What the loss of a piece gives the enemy.
    virtual void banners(Game&, PieceId /*lost*/, int& /*banners*/) const {}

    // Permissions.
    virtual bool carriesPilum(const Table&, PieceId /*unit*/) const { return false; }
    /// Whether the card in play orders this unit besides those that it names.
    virtual bool alsoOrdered(const Table&, PieceId /*unit*/) const { return false; }
    /// Rivals give each other no help, and are never ordered by one card.
    virtual bool rivals(const Table&, PieceId, PieceId) const { return false; }
    /// Whether that army has any.
    virtual bool divides(Side) const { return false; }
    virtual bool defersVictory(Game&, Side /*atGoal*/) const { return false; }
    virtual Refusal whyNotPlay(const Table&, Card) const { return {}; }
    virtual Refusal whyNotBattle(const Table&, const Strike&) const { return {}; }
    /// These two bind ordered moves and advances, but not retreats.
    virtual Refusal whyNotMove(const Table&, PieceId, bool /*advancing*/) const { return {}; }
    virtual Refusal whyNotEnter(const Table&, PieceId, Cell) const { return {}; }

    // Moments, at which a rule may push steps of its own.
    virtual void at(Moment, Game&) const {}
    virtual void beforeCloseCombat(Game&, const Combat&) const {}
    /// Before the dice of a strike are read. A rule that looks at a colour names it in facesRead().
    virtual void rolled(Game&, const Strike&, const Faces&) const {}
    virtual void leftHex(Game&, PieceId) const {}

    // Actions. offer() lists candidates, and whyNotUse() both filters them and explains a refusal.
    virtual void offer(const Table&, OptionList& /*candidates*/) const {}
    virtual Refusal whyNotUse(const Table&, const Answer&) const { return {}; }
    virtual void use(Game&, const Answer&) const {}
    virtual Event label(const Table&, const Answer&) const { return {}; }
    /// What the referee should keep in mind now: uses left, or progress toward a victory.
    virtual void remind(const Table&, Events&) const {}

    // What the odds and the computer players must know.
    /// The odds count the colours that miss as one, unless some rule reads them.
    virtual EnumSet<Face> facesRead() const { return {}; }
    /// The hexes that it sends an army to.
    virtual void goals(std::vector<Goal>&) const {}
    virtual std::optional<Clock> clock(const Table&) const { return std::nullopt; }
    /// Only the people at the table can say when its action has been earned.
    virtual bool needsJudgement() const { return false; }

    Answer action(PieceId piece = {}, PieceId target = {}, Cell cell = {}) const {
        return {.verb = Verb::Use, .piece = piece, .target = target, .cell = cell, .value = index};
    }
};

} // namespace acies::ancients
