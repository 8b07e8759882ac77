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
    /// The dice that did the same.
    ACIES_COLUMN(int, dice)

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

struct CardRow {
    Q_GADGET
    QML_VALUE_TYPE(cardRow)

public:
    ACIES_COLUMN(QString, name)
    /// Shorter, where its column says the rest.
    ACIES_COLUMN(QString, caption)
    ACIES_COLUMN(int, column)
    ACIES_COLUMN(int, row)
    ACIES_COLUMN(bool, isInDeck)
    ACIES_COLUMN(bool, isOpen)
    ACIES_COLUMN(bool, isPlayed)

    bool operator==(const CardRow&) const = default;
};

struct GeneralRow {
    Q_GADGET
    QML_VALUE_TYPE(generalRow)

public:
    ACIES_COLUMN(QString, title)
    ACIES_COLUMN(QString, card)
    ACIES_COLUMN(QString, task)
    ACIES_COLUMN(bool, hasYetToAct)
    ACIES_COLUMN(bool, isShown)

    bool operator==(const GeneralRow&) const = default;
};

struct FighterRow {
    Q_GADGET
    QML_VALUE_TYPE(fighterRow)

public:
    ACIES_COLUMN(QString, picture)
    ACIES_COLUMN(QString, name)
    ACIES_COLUMN(QString, army)
    ACIES_COLUMN(QString, figures)
    ACIES_COLUMN(QString, leaders)
    ACIES_COLUMN(QString, ground)
    ACIES_COLUMN(QString, groundName)
    ACIES_COLUMN(bool, acts)
    ACIES_COLUMN(bool, isLost)

    bool operator==(const FighterRow&) const = default;
};

struct InstructionRow {
    Q_GADGET
    QML_VALUE_TYPE(instructionRow)

public:
    ACIES_COLUMN(QString, picture)
    ACIES_COLUMN(QString, subject)
    ACIES_COLUMN(QString, lines)

    bool operator==(const InstructionRow&) const = default;
};

struct CommandRow {
    Q_GADGET
    QML_VALUE_TYPE(commandRow)

public:
    ACIES_COLUMN(QString, command)
    ACIES_COLUMN(QString, label)
    ACIES_COLUMN(QString, keys)

    bool operator==(const CommandRow&) const = default;
};

struct UnitRow {
    Q_GADGET
    QML_VALUE_TYPE(unitRow)

public:
    ACIES_COLUMN(QString, type)
    ACIES_COLUMN(QString, picture)
    ACIES_COLUMN(QString, label)
    ACIES_COLUMN(QString, caption)
    ACIES_COLUMN(bool, isOwn)
    ACIES_COLUMN(bool, isChosen)

    bool operator==(const UnitRow&) const = default;
};

struct PairRow {
    Q_GADGET
    QML_VALUE_TYPE(pairRow)

public:
    ACIES_COLUMN(QString, label)
    ACIES_COLUMN(QString, actor)
    ACIES_COLUMN(QString, target)

    bool operator==(const PairRow&) const = default;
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

/// A line of the owner's page: a chart's headings, one of its rows, or a point of the rules.
struct BookRow {
    Q_GADGET
    QML_VALUE_TYPE(bookRow)

public:
    ACIES_COLUMN(QString, name)
    ACIES_COLUMN(QString, label)
    ACIES_COLUMN(bool, isHeading)
    ACIES_COLUMN(bool, isPoint)
    ACIES_COLUMN(bool, isYesOrNo)
    /// One of each for every column. A cell that the battle cannot reach is -1.
    ACIES_COLUMN(QList<int>, cells)
    ACIES_COLUMN(QStringList, values)
    ACIES_COLUMN(QStringList, standIns)
    ACIES_COLUMN(QString, note)

    bool operator==(const BookRow&) const = default;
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
