// The rows of lists, as QML reads them.
#pragma once

#include "app/ui/row_model.h"

namespace acies::library {

struct BattleRow {
    Q_GADGET
    QML_VALUE_TYPE(battleRow)

public:
    ACIES_COLUMN(QString, path)
    ACIES_COLUMN(QString, title)
    ACIES_COLUMN(QString, date)
    ACIES_COLUMN(QString, armies)
    ACIES_COLUMN(QString, note)
    /// Another battle of a campaign follows it.
    ACIES_COLUMN(bool, leadsOn)

    bool operator==(const BattleRow&) const = default;
};

struct FileRow {
    Q_GADGET
    QML_VALUE_TYPE(fileRow)

public:
    ACIES_COLUMN(QString, path)
    ACIES_COLUMN(QString, label)

    bool operator==(const FileRow&) const = default;
};

} // namespace acies::library
