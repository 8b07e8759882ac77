// A club's evening: who plays, what, and how it has gone so far.
#pragma once

#include "model/scenario/settings.h"

#include <array>

namespace acies::files {

/// How the games of an event, or those that `acies serve` begins, are followed.
enum class Play : std::uint8_t { Free, Strict, Dealt };
inline constexpr std::array playIds{"free", "strict", "dealt"};

struct GameResult {
    /// For each player, the banners won or the rout points inflicted.
    std::array<int, 2> score{};
    /// 0 or 1; nothing in a draw.
    std::optional<int> winner;

    bool operator==(const GameResult&) const = default;
};

struct ClubGame {
    /// In the order of the scenario's armies.
    std::array<std::string, 2> players;
    std::optional<GameResult> result;
    /// The file of its battle, once its table has been opened.
    std::string saved;

    bool operator==(const ClubGame&) const = default;
};

struct Round {
    std::string battle;
    /// It is the round before it, with the sides swapped.
    bool isReturn = false;
    std::vector<ClubGame> games;
    /// The player who has no opponent, if any.
    std::string bye;

    bool operator==(const Round&) const = default;
};

struct ClubEvent {
    static constexpr int mostPlayers = 64;
    static constexpr int mostBattles = 20;
    static constexpr int highestScore = 9999;

    std::string title;
    std::string date;
    /// Those who are to be paired. One who has left is named by the rounds alone.
    Words players;
    /// One for each pairing: a bundled id, or a path from the event's folder.
    Words battles;
    Play play = Play::Free;
    bool hasReturnGames = true;
    std::vector<Round> rounds;

    bool operator==(const ClubEvent&) const = default;
};

} // namespace acies::files
