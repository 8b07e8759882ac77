// The rows of lists, as QML reads them.
#pragma once

#include "app/ui/row_model.h"

#include <QRectF>

namespace acies::ui {

struct LabelRow {
    Q_GADGET
    QML_VALUE_TYPE(labelRow)

public:
    ACIES_COLUMN(QString, label)

    bool operator==(const LabelRow&) const = default;
};

struct ProblemRow {
    Q_GADGET
    QML_VALUE_TYPE(problemRow)

public:
    ACIES_COLUMN(QString, line)
    ACIES_COLUMN(QString, place)
    ACIES_COLUMN(bool, isError)

    bool operator==(const ProblemRow&) const = default;
};

struct AreaRow {
    Q_GADGET
    QML_VALUE_TYPE(areaRow)

public:
    ACIES_COLUMN(QString, label)
    ACIES_COLUMN(QRectF, area)

    bool operator==(const AreaRow&) const = default;
};

struct MotionRow {
    Q_GADGET
    QML_VALUE_TYPE(motionRow)

public:
    ACIES_COLUMN(QRectF, from)
    ACIES_COLUMN(QRectF, to)
    ACIES_COLUMN(QString, picture)
    ACIES_COLUMN(QString, figure)

    bool operator==(const MotionRow&) const = default;
};

struct LanguageRow {
    Q_GADGET
    QML_VALUE_TYPE(languageRow)

public:
    ACIES_COLUMN(QString, code)
    ACIES_COLUMN(QString, label)

    bool operator==(const LanguageRow&) const = default;
};

} // namespace acies::ui
