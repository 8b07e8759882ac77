// The rows of lists, as QML reads them.
#pragma once

#include "app/ui/row_model.h"

namespace acies::editor {

struct TabRow {
    Q_GADGET
    QML_VALUE_TYPE(tabRow)

public:
    ACIES_COLUMN(QString, label)
    ACIES_COLUMN(bool, isModified)

    bool operator==(const TabRow&) const = default;
};

struct ToolRow {
    Q_GADGET
    QML_VALUE_TYPE(toolRow)

public:
    ACIES_COLUMN(QString, tool)
    ACIES_COLUMN(QString, subject)
    ACIES_COLUMN(QString, name)

    bool operator==(const ToolRow&) const = default;
};

struct PieceRow {
    Q_GADGET
    QML_VALUE_TYPE(pieceRow)

public:
    ACIES_COLUMN(int, piece)
    ACIES_COLUMN(QString, label)
    ACIES_COLUMN(QString, hex)
    ACIES_COLUMN(QString, strength)
    ACIES_COLUMN(QString, notes)
    ACIES_COLUMN(bool, isSelected)

    bool operator==(const PieceRow&) const = default;
};

struct RuleRow {
    Q_GADGET
    QML_VALUE_TYPE(ruleRow)

public:
    ACIES_COLUMN(QString, kind)
    ACIES_COLUMN(QString, title)
    ACIES_COLUMN(QString, sentence)
    ACIES_COLUMN(bool, isOn)

    bool operator==(const RuleRow&) const = default;
};

/// One line of a house rule: a part, or a blank that takes one of `words`.
struct ClauseRow {
    Q_GADGET
    QML_VALUE_TYPE(clauseRow)

public:
    ACIES_COLUMN(QString, path)
    ACIES_COLUMN(int, depth)
    ACIES_COLUMN(QString, lead)
    ACIES_COLUMN(QString, text)
    ACIES_COLUMN(bool, isBlank)
    ACIES_COLUMN(bool, isOpen)
    ACIES_COLUMN(bool, canRaise)
    ACIES_COLUMN(QStringList, words)
    ACIES_COLUMN(QStringList, names)

    QString identity() const { return path; }
    bool operator==(const ClauseRow&) const = default;
};

struct KindRow {
    Q_GADGET
    QML_VALUE_TYPE(kindRow)

public:
    ACIES_COLUMN(QString, kind)
    ACIES_COLUMN(QString, title)
    ACIES_COLUMN(QString, summary)
    ACIES_COLUMN(QString, topic)

    bool operator==(const KindRow&) const = default;
};

struct TileRow {
    Q_GADGET
    QML_VALUE_TYPE(tileRow)

public:
    ACIES_COLUMN(QString, label)
    ACIES_COLUMN(QVariant, picture)
    ACIES_COLUMN(QString, meaning)

    bool operator==(const TileRow&) const = default;
};

} // namespace acies::editor
