// The rows of lists, as QML reads them.
#pragma once

#include "app/ui/row_model.h"

namespace acies::referee {

struct ArmyRow {
    Q_GADGET
    QML_VALUE_TYPE(armyRow)

public:
    ACIES_COLUMN(QString, name)
    ACIES_COLUMN(QString, score)
    ACIES_COLUMN(int, points)
    ACIES_COLUMN(int, limit)
    ACIES_COLUMN(QString, detail)
    ACIES_COLUMN(bool, takesTurns)
    ACIES_COLUMN(bool, isActive)

    bool operator==(const ArmyRow&) const = default;
};

struct LineRow {
    Q_GADGET
    QML_VALUE_TYPE(lineRow)

public:
    ACIES_COLUMN(QString, line)
    ACIES_COLUMN(QString, tone)
    ACIES_COLUMN(QString, die)
    ACIES_COLUMN(QString, rule)
    ACIES_COLUMN(QString, ruleText)
    ACIES_COLUMN(QString, chart)

    bool operator==(const LineRow&) const = default;
};

struct OfferRow {
    Q_GADGET
    QML_VALUE_TYPE(offerRow)

public:
    ACIES_COLUMN(QString, label)
    ACIES_COLUMN(QString, key)
    ACIES_COLUMN(bool, isDefault)

    bool operator==(const OfferRow&) const = default;
};

struct ControlRow {
    Q_GADGET
    QML_VALUE_TYPE(controlRow)

public:
    ACIES_COLUMN(QString, control)
    ACIES_COLUMN(QString, label)
    ACIES_COLUMN(QString, key)
    ACIES_COLUMN(QString, lessKey)
    ACIES_COLUMN(bool, isStepper)
    ACIES_COLUMN(bool, isTick)
    ACIES_COLUMN(bool, isOn)

    bool operator==(const ControlRow&) const = default;
};

struct ConditionRow {
    Q_GADGET
    QML_VALUE_TYPE(conditionRow)

public:
    ACIES_COLUMN(int, piece)
    ACIES_COLUMN(QString, label)
    ACIES_COLUMN(QString, hits)
    ACIES_COLUMN(QString, missiles)
    ACIES_COLUMN(QString, condition)

    bool operator==(const ConditionRow&) const = default;
};

struct ChartRow {
    Q_GADGET
    QML_VALUE_TYPE(chartRow)

public:
    ACIES_COLUMN(QString, chart)
    ACIES_COLUMN(QString, label)

    bool operator==(const ChartRow&) const = default;
};

struct CellRow {
    Q_GADGET
    QML_VALUE_TYPE(cellRow)

public:
    ACIES_COLUMN(int, cell)
    ACIES_COLUMN(QString, value)
    ACIES_COLUMN(QString, label)
    ACIES_COLUMN(bool, isCorrected)

    bool operator==(const CellRow&) const = default;
};

struct OddsRow {
    Q_GADGET
    QML_VALUE_TYPE(oddsRow)

public:
    ACIES_COLUMN(QString, name)
    ACIES_COLUMN(QString, figures)
    ACIES_COLUMN(QList<qreal>, chances)
    ACIES_COLUMN(QList<qreal>, harms)

    bool operator==(const OddsRow&) const = default;
};

} // namespace acies::referee
