#pragma once

#include "app/ui/row_model.h"

namespace acies::campaign {

struct MusterRow {
    Q_GADGET
    QML_VALUE_TYPE(musterRow)

public:
    ACIES_COLUMN(QString, name)
    ACIES_COLUMN(QString, kind)
    ACIES_COLUMN(QString, picture)
    ACIES_COLUMN(QString, fate)
    ACIES_COLUMN(int, size)
    ACIES_COLUMN(int, tq)
    ACIES_COLUMN(int, ma)
    ACIES_COLUMN(bool, isLeader)
    ACIES_COLUMN(bool, isLost)
    ACIES_COLUMN(bool, isRecruit)

    bool operator==(const MusterRow&) const = default;
};

} // namespace acies::campaign
