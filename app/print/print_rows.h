// The rows of lists, as QML reads them.
#pragma once

#include "app/ui/row_model.h"

namespace acies::print {

struct PageRow {
    Q_GADGET
    QML_VALUE_TYPE(pageRow)

public:
    ACIES_COLUMN(int, edition)
    /// Its height to its width.
    ACIES_COLUMN(qreal, proportion)

    bool operator==(const PageRow&) const = default;
};

struct PartRow {
    Q_GADGET
    QML_VALUE_TYPE(partRow)

public:
    ACIES_COLUMN(int, part)
    ACIES_COLUMN(QString, name)
    ACIES_COLUMN(QString, label)
    ACIES_COLUMN(bool, isOn)

    bool operator==(const PartRow&) const = default;
};

struct BookingRow {
    Q_GADGET
    QML_VALUE_TYPE(bookingRow)

public:
    ACIES_COLUMN(QString, title)
    ACIES_COLUMN(int, tables)
    ACIES_COLUMN(int, firstTable)

    bool operator==(const BookingRow&) const = default;
};

} // namespace acies::print
