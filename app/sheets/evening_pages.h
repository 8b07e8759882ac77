// What is printed in the course of an evening. These need a QGuiApplication.
#pragma once

#include "app/sheets/document.h"

namespace acies::sheets {

struct TableCard {
    struct Code {
        QString seat;
        QString link;
    };

    QString title;
    QString beside;
    std::vector<Code> codes;
};

/// A page for each table.
Document layOutTableCards(const std::vector<TableCard>& cards);
/// The first row has the headings.
Document layOutStandings(const QString& title, const QString& beside, const QList<QStringList>& rows);

} // namespace acies::sheets
