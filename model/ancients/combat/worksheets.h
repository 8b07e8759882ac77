// Rules, terrain and cards add lines to these sheets. The lines are the explanation that the referee reads.
#pragma once

#include "model/ancients/pieces/state.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace acies::ancients {

/// One roll by a unit against a piece.
struct Strike {
    enum class Kind : std::uint8_t { Fire, Attack, BattleBack, FirstStrike, Pilum };

    Kind kind = Kind::Attack;
    PieceId roller;
    PieceId target;
    /// The target began this combat, so it has no cover (terrain.cover.defender).
    bool reply = false;
    bool evading = false;
    bool bonus = false;
    /// As judged when the combat began (unit.fullstrength).
    bool rollerFull = false;
    bool targetFull = false;

    bool isFire() const { return kind == Kind::Fire; }
    bool isCloseCombat() const { return kind != Kind::Fire && kind != Kind::Pilum; }
};
using StrikeKinds = EnumSet<Strike::Kind>;
inline constexpr std::array strikeIds{"fire", "attack", "battle-back", "first-strike", "pilum"};

/// dice.count. Lines may come in any order; the stages are applied in theirs.
class DiceSheet {
public:
    explicit DiceSheet(Events* reasons) : m_reasons(reasons) {}

    /// A later base replaces an earlier one.
    void base(int dice, const Wording auto& why) {
        m_base = dice;
        note(Stage::Base, true, why);
    }
    void penalty(int dice, const Wording auto& why) {
        m_penalty += dice;
        note(Stage::Penalty, dice != 0, why);
    }
    void cap(int dice, const Wording auto& why) {
        note(Stage::Cap, dice < m_cap, why);
        m_cap = std::min(m_cap, dice);
    }
    void bonus(int dice, const Wording auto& why) {
        m_bonus += dice;
        note(Stage::Bonus, dice != 0, why);
    }
    /// A cap that no bonus gets past.
    void limit(int dice, const Wording auto& why) {
        note(Stage::Limit, dice < m_limit, why);
        m_limit = std::min(m_limit, dice);
    }
    /// The fewest dice, unless a limit is lower.
    void floor(int dice, const Wording auto& why) {
        note(Stage::Floor, dice > m_floor, why);
        m_floor = std::max(m_floor, dice);
    }
    /// Last of all: half the dice, rounded up, and no more than `most`.
    void halve(int most, const Wording auto& why) {
        m_halvedMost = std::min(most, m_halvedMost.value_or(most));
        note(Stage::Final, true, why);
    }

    /// Also writes the lines that made a difference.
    int total();

private:
    enum class Stage : std::uint8_t { Base, Penalty, Cap, Bonus, Floor, Limit, Final };
    void note(Stage stage, bool matters, const Wording auto& why) {
        if (m_reasons != nullptr) [[unlikely]] {
            if (matters)
                keep(stage, why());
        }
    }
    void keep(Stage stage, const Event& why);

    Events* m_reasons;
    std::vector<std::pair<Stage, Event>> m_lines;
    int m_base = 0;
    int m_penalty = 0;
    int m_cap = mostDice;
    int m_bonus = 0;
    int m_floor = 0;
    int m_limit = mostDice;
    std::optional<int> m_halvedMost;
};

/// Whether a sheet is to keep the reasons for its lines, or only what they come to.
enum class Explained : bool { No, Yes };

/// Why one entry of a sheet is as it is.
class Reason {
public:
    explicit Reason(Explained explained) : m_explained(explained) {}

    void set(const Wording auto& why) {
        if (m_explained == Explained::Yes) [[unlikely]]
            m_event = why();
    }
    Explained explained() const { return m_explained; }
    Event operator()() const { return m_event.value_or(Event()); }

private:
    Explained m_explained;
    std::optional<Event> m_event;
};

/// So many hits or flags that a target may ignore, each with its reason.
class Ignores {
public:
    explicit Ignores(Explained explained) : m_explained(explained) {}

    void add(int count, const Wording auto& why) {
        m_total += std::max(count, 0);
        if (m_explained == Explained::Yes && count > 0) [[unlikely]]
            m_lines.emplace_back(count, why());
    }
    /// Keeps only the first so many.
    void limit(int count, const Event& why);
    const Events& whyNoMore() const { return m_limits; }
    int total() const { return m_total; }
    /// The reason for the one of that index, on a sheet that is explained.
    const Event& why(int index) const;

private:
    Explained m_explained;
    int m_total = 0;
    std::vector<std::pair<int, Event>> m_lines;
    Events m_limits;
};

/// dice.effects and combat.ignore.
struct FaceSheet {
    enum class Cancel : std::uint8_t { Nothing, SwordOrFlag, SwordAndFlag };

    explicit FaceSheet(Explained explained)
        : swordsWhy(explained),
          helmetsWhy(explained),
          helmetsWhyNot(explained),
          whyBarred(explained),
          swords(explained),
          colours(explained) {}

    void setSwords(bool hit, const Wording auto& why) {
        swordsHit = hit;
        swordsWhy.set(why);
    }
    /// It overrules `helmets`.
    void barHelmets(const Wording auto& why) {
        helmetsBarred = true;
        whyBarred.set(why);
    }

    bool swordsHit = false;
    Reason swordsWhy;
    /// How many helmets hit, why they do, and why further ones do not.
    int helmets = 0;
    Reason helmetsWhy;
    Reason helmetsWhyNot;
    bool helmetsBarred = false;
    Reason whyBarred;
    Ignores swords;
    Ignores colours;
    /// What the target's attached leader may cancel.
    Cancel leaderCancels = Cancel::Nothing;
    RuleRef cancelRule;
    /// Colours and flags that a house rule makes hits, or robs of any effect.
    EnumSet<Face> alsoHit;
    EnumSet<Face> miss;
    RuleRef facesRule;
};

/// flag.ignore and retreat.distance.
struct FlagSheet {
    explicit FlagSheet(Explained explained) : flags(explained) {}

    Ignores flags;
    /// Why every flag is ignored, whether the owner likes it or not.
    Refusal standsFast;
};

/// How many helmets one leader lets a unit count.
struct HelmetSheet {
    explicit HelmetSheet(Explained explained) : whyNoMore(explained) {}

    void limit(int helmets, const Wording auto& why) {
        if (helmets < most) {
            most = helmets;
            whyNoMore.set(why);
        }
    }

    int most = mostDice;
    Reason whyNoMore;
};

struct Missiles {
    int range = 0;
    /// In place of fire.dice.
    std::optional<int> dice;
    RuleRef rule = "fire.dice"_rule;
};

/// How far a piece may go this turn.
struct Allowance {
    int move = 0;
    int moveAndAttack = 0;
    int moveAndFire = 0;
    /// Hexes as a charge, which must end beside an enemy unit (unit.charge).
    int charge = 0;
    /// Hexes that it may go while keeping away from enemy units and out of `marchAvoids`.
    int march = 0;
    const std::vector<bool>* marchAvoids = nullptr;
    bool through = false;
    /// It may pass only those friends that have no order (card.partranks).
    bool throughIdle = false;
    /// It goes toward its own edge, as far as it can (card.retire).
    bool fallsBack = false;

    int mostToBattle(bool fire) const { return fire ? moveAndFire : std::max(moveAndAttack, charge); }
};

struct RallySheet {
    bool swordsWild = false;
};

} // namespace acies::ancients
