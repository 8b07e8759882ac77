// The selectors of special rules as phrases: which pieces, which hexes and which army.
#pragma once

#include "app/text/terms.h"
#include "model/play/seat.h"

#include <QCoreApplication>

namespace acies::text {

class SelectorWording {
    Q_DECLARE_TR_FUNCTIONS(SelectorWording)

public:
    explicit SelectorWording(const Scenario& scenario) : m_scenario(scenario) {}

    /// The army that "own" stands for, if it is always the same.
    Side own;

    QString who(const Settings& record, bool leadersToo = false) const;
    QString where(const Settings& record) const;
    /// With no word, "each side".
    QString army(const std::string& word) const;
    QString group(const std::string& id) const;
    QString terrainName(const std::string& kind) const;

private:
    Side sideOf(const std::string& word) const;
    QString piecesOf(const Settings& record, bool leadersToo) const;
    QString hexesOf(const Settings& record) const;

    const Scenario& m_scenario;
};

/// "rows A–B", "C3–C6 and E7".
QString hexesText(const Hexes& hexes, const Board& board);

} // namespace acies::text
