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
    QString instructionsTitle;
    QStringList instructions;
    QStringList outcome;
    QList<Line> reminders;
    QList<Line> log;
    bool operator==(const WordedView&) const = default;
};

/// With no code, in the language in use.
WordedView worded(const View& view, const QString& language = {});

} // namespace acies::table
