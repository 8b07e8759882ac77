#pragma once

#include "app/ui/row_model.h"

namespace acies::forms {

struct FieldRow {
    Q_GADGET
    QML_VALUE_TYPE(fieldRow)

public:
    ACIES_COLUMN(QString, path)
    ACIES_COLUMN(QString, label)
    ACIES_COLUMN(QString, control)
    ACIES_COLUMN(int, depth)
    ACIES_COLUMN(QString, value)
    ACIES_COLUMN(QString, hint)
    ACIES_COLUMN(bool, canPick)
    /// It is required, and has no value yet.
    ACIES_COLUMN(bool, isLacking)
    ACIES_COLUMN(QStringList, words)
    ACIES_COLUMN(QStringList, names)
    ACIES_COLUMN(QStringList, chosen)
    /// What a picture of each word goes by.
    ACIES_COLUMN(QStringList, looks)

    QString identity() const { return path; }
    bool operator==(const FieldRow&) const = default;
};

} // namespace acies::forms
