// Odds in words, for the command and for the referee screen.
#pragma once

#include "model/analysis/odds/odds.h"

#include <QString>

namespace acies::text {

struct OddsLine {
    struct Chance {
        QString label;
        double chance = 0;
        /// It is one of the outcomes that sum to 1, and how grave: from 0 for unhurt to 1 for lost.
        std::optional<double> harm;
    };

    PieceId piece;
    QString name;
    std::vector<Chance> chances;
};

/// Only for pieces to which something may happen. `table` is as it was before the dice.
std::vector<OddsLine> oddsLines(const ancients::Table& table, const analysis::Odds& odds, bool namesHexes);
std::vector<OddsLine> oddsLines(const gboh::Table& table, const analysis::Odds& odds, bool namesHexes);

/// Whole points, but never 0% or 100% for what is only nearly so.
QString percent(double chance);

} // namespace acies::text
