#include "app/referee/line_rows.h"

namespace acies::referee {

std::vector<LineRow> lineRows(const QList<table::Line>& lines) {
    constexpr std::array tones{"plain",       "heading",  "hit",    "miss",   "loss",
                               "instruction", "override", "result", "caveat", "reconstructed"};
    std::vector<LineRow> rows;
    for (const table::Line& line : lines) {
        if (line.die && !rows.empty() && rows.back().line == line.text)
            ++rows.back().dice;
        else
            rows.push_back({line.text, tones[indexOf(line.tone)], line.die ? idOf(*line.die) : "", line.rule,
                            line.ruleText, line.chart, line.die ? 1 : 0});
    }
    return rows;
}

} // namespace acies::referee
