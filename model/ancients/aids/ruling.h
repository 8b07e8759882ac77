// A rules question: one action, the dice that were rolled, and each piece's standing answers.
#pragma once

#include "model/ancients/battle.h"
#include "model/scenario/problem.h"

namespace acies::ancients {

struct Choices {
    bool evade = false;
    bool firstStrike = false;
    bool cancelFlag = false;
    bool advance = false;
    std::optional<int> ignoreFlags;
    std::optional<Hex> retreatTo;
};

struct Ruling {
    enum class Action : std::uint8_t { Attack, Fire, Rally, LineRally };
    struct Roll {
        Faces faces;
        Place place;
    };

    Action action = Action::Attack;
    PieceId by;
    PieceId target;
    Side side;
    Card card = Card::None;
    std::vector<Roll> rolls;
    std::map<PieceId, Choices> choices;
    std::optional<std::vector<PieceId>> restore;
};

struct Verdict {
    struct Roll {
        Purpose purpose = Purpose::None;
        int dice = 0;
    };

    /// As the ruling leaves it.
    Battle battle;
    std::vector<Roll> rolls;
    /// The next roll, if the ruling's own ran out.
    std::optional<Roll> waiting;
    bool refused = false;
    Events log;
    /// Spare rolls, or a roll of the wrong number of dice.
    Problems problems;
};

/// The battle before the action, and the action; nothing for a line rally in a battle that has no such rule.
std::pair<Battle, std::optional<Answer>> openingOf(const Scenario& scenario, const Ruling& ruling);
/// What the ruling's pieces answer to the battle's prompt; nothing if it is for dice.
std::optional<Answer> standingAnswer(const Battle& battle, const Ruling& ruling);
Verdict resolve(const Scenario& scenario, const Ruling& ruling);

} // namespace acies::ancients
