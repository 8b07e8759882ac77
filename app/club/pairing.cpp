#include "app/club/pairing.h"

#include "app/club/standings.h"
#include "model/base/lists.h"

#include <set>

namespace acies::club {
namespace {

/// Players are known by their rank. With an odd number the bye is one more, whom each can meet once.
class Pairer {
public:
    using Pairs = std::vector<std::pair<int, int>>;

    explicit Pairer(int count) : m_count(count) {}

    void noteMet(int one, int another) { m_met.insert(std::minmax(one, another)); }

    /// The first of so many rounds, none of which has a repeat.
    std::optional<Pairs> firstOf(int rounds) {
        m_pairs.clear();
        m_triesLeft = mostTries;
        if (!extend(std::vector<bool>(m_count), rounds))
            return std::nullopt;
        return Pairs(m_pairs.begin(), m_pairs.begin() + m_count / 2);
    }

    bool hasBye = false;

private:
    static constexpr int mostTries = 200'000;

    bool extend(std::vector<bool> seated, int rounds) {
        if (!holds(seated, false))
            return rounds == 1 || extend(std::vector<bool>(m_count), rounds - 1);
        const bool isBye = hasBye && !seated.back();
        const int first =
            isBye ? m_count - 1 : static_cast<int>(std::ranges::find(seated, false) - seated.begin());
        seated[first] = true;
        for (int step = 0; step < m_count; ++step) {
            const int second = isBye ? m_count - 1 - step : step;
            const std::pair<int, int> pair = std::minmax(first, second);
            if (seated[second] || m_met.contains(pair) || --m_triesLeft < 0)
                continue;
            seated[second] = true;
            m_met.insert(pair);
            m_pairs.push_back(pair);
            const bool fits = extend(seated, rounds);
            m_met.erase(pair);
            if (fits)
                return true;
            m_pairs.pop_back();
            seated[second] = false;
        }
        return false;
    }

    int m_count;
    int m_triesLeft = 0;
    std::set<std::pair<int, int>> m_met;
    Pairs m_pairs;
};

files::Round returnOf(files::Round round) {
    round.isReturn = true;
    for (files::ClubGame& game : round.games)
        game = {{game.players[1], game.players[0]}};
    return round;
}

/// How many times more a player has had the first army than the second.
int leaningOf(const files::ClubEvent& event, const std::string& player) {
    int leaning = 0;
    for (const files::Round& round : event.rounds)
        for (const files::ClubGame& game : round.games)
            leaning += (game.players[0] == player ? 1 : 0) - (game.players[1] == player ? 1 : 0);
    return leaning;
}

} // namespace

bool isReturnDue(const files::ClubEvent& event) {
    return event.hasReturnGames && !event.rounds.empty() && !event.rounds.back().isReturn;
}

int battlesLeft(const files::ClubEvent& event) {
    return static_cast<int>(std::ssize(event.battles) -
                            std::ranges::count(event.rounds, false, &files::Round::isReturn));
}

std::optional<files::Round> nextRound(const files::ClubEvent& event) {
    if (isReturnDue(event))
        return returnOf(event.rounds.back());
    if (battlesLeft(event) <= 0 || event.players.size() < 2)
        return std::nullopt;
    Words ranked;
    for (const Standing& standing : standingsOf(event))
        if (holds(event.players, standing.player))
            ranked.push_back(standing.player);
    ranked.resize(ranked.size() + ranked.size() % 2);
    const auto rankOf = [&ranked](const std::string& player) {
        return static_cast<int>(std::ranges::find(ranked, player) - ranked.begin());
    };

    Pairer pairer(static_cast<int>(ranked.size()));
    pairer.hasBye = ranked.back().empty();
    for (const files::Round& round : event.rounds) {
        pairer.noteMet(rankOf(round.bye), rankOf({}));
        for (const files::ClubGame& game : round.games)
            pairer.noteMet(rankOf(game.players[0]), rankOf(game.players[1]));
    }
    // In a small club, a pairing that looks no further can leave none for a later round.
    std::optional<Pairer::Pairs> pairs;
    for (int rounds = battlesLeft(event); !pairs && rounds > 0; --rounds)
        pairs = pairer.firstOf(rounds);
    if (!pairs)
        return std::nullopt;

    files::Round round{event.battles[event.battles.size() - battlesLeft(event)]};
    for (const auto& [higher, lower] : *pairs) {
        if (ranked[lower].empty())
            round.bye = ranked[higher];
        else if (leaningOf(event, ranked[higher]) > leaningOf(event, ranked[lower]))
            round.games.push_back({{ranked[lower], ranked[higher]}});
        else
            round.games.push_back({{ranked[higher], ranked[lower]}});
    }
    return round;
}

} // namespace acies::club
