// A view in words. Seats may differ in language, so this is done for each.
#pragma once

#include "app/table/captions.h"
#include "app/table/view.h"

namespace acies::table {

/// An event's sentence, and the rule behind it.
struct Line {
    QString text;
    Tone tone = Tone::Plain;
    std::optional<Face> die;
    QString rule;
    QString ruleText;
    /// The id of the chart that the rule reads, if any.
    QString chart;
    bool operator==(const Line&) const = default;
};

/// One thing to do on the table.
struct Instruction {
    QString text;
    /// The same in two parts, to be read from afar: which piece, and what to do with it. Both are empty if it
    /// is not about one.
    QString subject;
    QString gist;
    PieceId piece;

    bool operator==(const Instruction&) const = default;
};

struct WordedView {
    QString title;
    QString turn;
    /// The army that decides or rolls.
    QString who;
    QString headline;
    QString question;
    QList<Line> reasons;
    /// One for each of the view's.
    QStringList offers;
    QList<Line> rolled;
    QList<Instruction> instructions;
    QStringList outcome;
    /// The special actions that can be used now; and the rest of what to keep in mind.
    QList<Line> opportunities;
    QList<Line> reminders;
    bool operator==(const WordedView&) const = default;
};

/// With no code, in the language in use.
WordedView worded(const View& view, const QString& language = {});
/// Newest first. It is long, and so is worded only for someone who looks.
QList<Line> wordedLog(const View& view, const QString& language = {});

} // namespace acies::table
