// The pages that a club night has besides its battles'.
#pragma once

#include "app/sheets/composer.h"
#include "model/scenario/scenario.h"

namespace acies::sheets {

/// One table, and where its pages lie among all the tables'.
struct Seating {
    const Scenario* scenario = nullptr;
    int firstPage = 0;
    int pages = 0;
};

QString clubTitle();
QString tableTitle(int number, const Scenario& scenario);
/// With the combined pick list. The tables' pages follow `pagesBefore` others.
void addContents(Composer& composer, const QString& event, const QString& date,
                 const std::vector<Seating>& tables, int pagesBefore, const Settings& inventory);
void addScoreSlips(Composer& composer, const QString& event, const std::vector<Seating>& tables);

} // namespace acies::sheets
