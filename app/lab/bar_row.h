#pragma once

#include "app/ui/row_model.h"

namespace acies::lab {

struct BarRow {
    Q_GADGET
    QML_VALUE_TYPE(barRow)

public:
    ACIES_COLUMN(QString, label)
    ACIES_COLUMN(double, share)
    ACIES_COLUMN(double, low)
    ACIES_COLUMN(double, high)
    ACIES_COLUMN(QString, figures)

    bool operator==(const BarRow&) const = default;
};

} // namespace acies::lab
