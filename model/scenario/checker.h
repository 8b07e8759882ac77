#pragma once

#include "model/scenario/catalogue.h"

namespace acies {

/// The checks that hold in every game system. A system adds its own for each piece, and for the whole.
class Checker {
public:
    Checker(const Scenario& scenario, const Catalogue& catalogue)
        : m_scenario(scenario), m_catalogue(catalogue), m_board(scenario.map.board) {}
    Checker(const Checker&) = delete;
    Checker& operator=(const Checker&) = delete;
    virtual ~Checker() = default;

    Problems check();

protected:
    /// The piece is of a known type, and any hex that it has is on the board.
    virtual void checkPiece(const Army& army, const Piece& piece, bool isLeader) = 0;
    /// Called only if there is no error so far.
    virtual void checkWhole() {}

    const Scenario& scenario() const { return m_scenario; }
    const Board& board() const { return m_board; }
    bool isSound() const { return !hasErrors(m_problems); }
    void report(Problem problem) { m_problems.push_back(std::move(problem)); }
    void error(Place place, Key key, std::vector<Problem::Argument> arguments = {},
               std::optional<Hex> hex = {}) {
        report({Severity::Error, place, key, std::move(arguments), hex});
    }

private:
    void checkArmies();
    void checkAnyPiece(const Army& army, const Piece& piece, bool isLeader);
    void checkGround();
    void checkRules();
    void checkSettings(const Settings& settings, const Fields& fields, Place owner);
    void checkRecord(const Settings& record, const Field& field, Place place);
    void checkWord(const Field& field, const std::string& word, Place place);

    const Scenario& m_scenario;
    const Catalogue& m_catalogue;
    Board m_board;
    Words m_types = wordsOf(field::word("", vocabulary::unitType), m_scenario, m_catalogue);
    Problems m_problems;
};

} // namespace acies
