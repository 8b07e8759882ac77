#pragma once

#include "model/scenario/problem.h"

#include <QStringList>

namespace acies::tests {

/// "3:8 word.unit; 4:1 roster.row", leaving out what is said of a whole army.
inline QString keysOf(const Problems& problems) {
    QStringList all;
    for (const Problem& problem : problems)
        if (!problem.key.text().starts_with("army."))
            all << QString("%1:%2 %3")
                       .arg(problem.place.line)
                       .arg(problem.place.column)
                       .arg(QString::fromUtf8(problem.key.text()));
    return all.join("; ");
}

} // namespace acies::tests
