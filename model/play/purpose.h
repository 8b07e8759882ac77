#pragma once

#include "model/base/small.h"

namespace acies {

/// What a prompt is for. Every roll has one, and so have the few choices that must be told apart.
enum class Purpose : std::uint8_t {
    None,
    // Rolls by a unit against a piece, in Ancients.
    Fire,
    Attack,
    BattleBack,
    FirstStrike,
    Pilum,
    ReRoll,
    LeaderCheck,
    LeaderEscape,
    Rampage,
    Marsh,
    Rally,
    Orders,
    Nightfall,
    // Great Battles of History also has these.
    PreShock,
    Shock,
    RoutCheck,
    Save,
    Brink,
    RallyHits,
    /// The second die of a leader's casualty check.
    LeaderFate,
    Initiative,
    Trump,
    Momentum,
    Seizure,
    Strategy,
    Pursuit,
    /// In either game, whatever a house rule rolls for.
    House,
    // Choices.
    /// Whether a defender stands or evades.
    Defend,
    /// A move whose length depends on MA.
    Run,
    /// Who becomes overall commander.
    Succession,
    /// Where an elephant leader goes.
    Posting,
    HandOut
};

/// As ruling files name it.
constexpr const char* idOf(Purpose purpose) {
    constexpr std::array ids{
        "",           "fire",         "attack",        "battle-back", "first-strike", "pilum",
        "re-roll",    "leader-check", "leader-escape", "rampage",     "marsh",        "rally",
        "orders",     "nightfall",    "pre-shock",     "shock",       "rout-check",   "save",
        "brink",      "rally-hits",   "leader-check",  "initiative",  "trump",        "momentum",
        "seizure",    "strategy",     "pursuit",       "house-rule",  "defend",       "run",
        "succession", "posting",      "hand-out"};
    static_assert(ids.size() == indexOf(Purpose::HandOut) + 1);
    return ids[indexOf(purpose)];
}

/// Whether it is the first roll of a strike in Ancients, or one of its re-rolls.
constexpr bool isStrike(Purpose purpose) {
    return purpose >= Purpose::Fire && purpose <= Purpose::ReRoll;
}

} // namespace acies
