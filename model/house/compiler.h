// Turns the stated parts into a book, and reports those that name nothing or can never happen.
#pragma once

#include "model/house/book.h"
#include "model/house/language.h"

#include <functional>

namespace acies::house {

/// What a game system's words stand for in one battle. Each gives one bit for each member.
struct Meanings {
    std::function<std::uint64_t(const Words&)> types;
    std::function<std::uint64_t(const Words&)> cards;
    std::function<std::pair<int, Sort>(const Piece&)> typeOf;
    int cardsATurn = 1;
};

class Compiler {
public:
    /// The scenario's words must have been checked.
    Compiler(const Scenario& scenario, const Board& board, const Language& language, Meanings meanings,
             Book& book, Problems& problems);

    /// `name` is what a saved battle calls the rule. A kind that is made of parts, and not an author's own
    /// rule, goes by the map as it was printed, and is not checked here.
    void add(RuleRef rule, const std::string& name, const std::vector<Settings>& clauses);
    /// Once every rule has been added.
    void finish();

private:
    void addClause(Settings clause, const std::string& name);
    void addStanding(int clause, const Settings& entry, Known known);
    /// Returns the first; the last leads to `last`.
    int effects(const std::vector<Settings>& entries, Known known, int last = Effect::none);
    int effect(const Settings& entry, Known known);
    void addSubjects(Effect& made, Known known);
    int append(Effect made);
    Tests tests(const std::vector<Settings>& entries, Known known);
    Test test(const Settings& entry, Known known);
    void bound(Test& made, const Settings& stated, Known known);
    std::shared_ptr<const Who> who(const Settings& stated, Known known);
    std::vector<bool> namedBy(const Settings& stated) const;
    std::optional<std::vector<PieceId>> leaders(const Words& names) const;
    void checkAnyoneIsMeant(const Who& who);
    Where fixedWhere(const Settings& stated) const;
    std::shared_ptr<const Where> where(const Settings& stated, Known known);
    Party party(const std::string& word) const;

    int nameOf(const std::string& text, Name::Kind kind);
    int read(const std::string& text, Name::Kind kind, Slot::Holder holder);
    /// The part of that entry, which later reports are about.
    Part enter(const Settings& entry, Known known);
    void require(Known known, Fact fact, const std::string& word);
    void report(Severity severity, Key key, std::vector<Problem::Argument> arguments = {});

    struct Reading {
        int name;
        Slot::Holder holder;
        Place place;
    };

    const Scenario& m_scenario;
    const Board& m_board;
    const Language& m_language;
    Meanings m_meanings;
    Book& m_book;
    Problems& m_problems;
    RuleRef m_rule;
    Place m_place;
    /// Some rule does that, so the set-up does not show all that there may be.
    bool m_changesTypes;
    bool m_changesSides;
    bool m_changesTerrain;
    /// The most dice that the roll in hand can have.
    int m_dice = mostDice;
    std::vector<Reading> m_readings;
};

} // namespace acies::house
