#include "app/sheets/muster_sheet.h"

#include "app/sheets/composer.h"
#include "app/text/language.h"
#include "app/text/phrases.h"
#include "app/text/terms.h"
#include "model/gboh/pieces/totals.h"

#include <QCoreApplication>

namespace acies::sheets {
namespace {

using text::filled;
using text::fromUtf8;

struct MusterSheet {
    Q_DECLARE_TR_FUNCTIONS(MusterSheet)
};

QString listOfFate(const gboh::Muster& muster, gboh::Muster::Fate fate) {
    QStringList names;
    for (const gboh::Muster::Entry& entry : muster.entries()) {
        if (entry.fate() != fate)
            continue;
        const QString name = nameInMuster(muster.fought(), entry.piece);
        names.append(fate != gboh::Muster::Fate::Veteran
                         ? name
                         : filled(MusterSheet::tr("%1 (TQ %2 to %3)"),
                                  {name, QString::number(*entry.formerTq),
                                   QString::number(entry.piece.details.number("tq"))}));
    }
    return names.isEmpty() ? MusterSheet::tr("None.") : names.join(QStringLiteral(", ")) + u'.';
}

/// Counters that differ only in their numbers share a row.
Table countersOf(const gboh::Muster& muster) {
    Table table{{MusterSheet::tr("Counters"),
                 MusterSheet::tr("How many"),
                 MusterSheet::tr("Numbers"),
                 text::capitalised(text::term("rating", "size")),
                 text::term("rating", "tq"),
                 text::term("rating", "ma"),
                 {}},
                {5, 1.6, 4, 1.2, 1, 1, 2.4}};
    constexpr int count = 1;
    constexpr int numbers = 2;
    for (const gboh::Muster::Entry& entry : muster.entries()) {
        if (entry.isLost)
            continue;
        Piece piece = entry.piece;
        piece.details.erase("number");
        QStringList cells{nameInMuster(muster.fought(), piece), QStringLiteral("0"), {}};
        for (const char* key : {"size", "tq", "ma"})
            cells.append(piece.details.has(key) ? QString::number(piece.details.number(key)) : QString());
        cells.append(entry.fate() == gboh::Muster::Fate::Survived
                         ? QString()
                         : text::term("fate", gboh::Muster::fateIds[indexOf(entry.fate())]));
        auto row = std::ranges::find_if(table.rows, [&cells](const Table::Row& one) {
            return one.cells.front() == cells.front() && one.cells.mid(numbers + 1) == cells.mid(numbers + 1);
        });
        if (row == table.rows.end())
            row = table.rows.insert(row, {.cells = cells, .isBold = piece.type.empty()});
        row->cells[count] = QString::number(row->cells[count].toInt() + 1);
        row->cells[numbers] =
            (row->cells[numbers] + u' ' + fromUtf8(entry.piece.details.text("number"))).trimmed();
    }
    return table;
}

} // namespace

QString nameInMuster(const Scenario& scenario, const Piece& piece) {
    return QStringList{text::authorsText(scenario, piece.name), fromUtf8(piece.type),
                       fromUtf8(piece.details.text("number"))}
        .join(u' ')
        .simplified();
}

QString betweenBattles(const gboh::Muster& muster, const Scenario& next) {
    return filled(
        MusterSheet::tr("After %1, before %2"),
        {text::authorsText(muster.fought(), muster.fought().title), text::authorsText(next, next.title)});
}

std::vector<Paragraph> summaryOfMuster(const gboh::Muster& muster, const Scenario& next) {
    using enum gboh::Muster::Fate;
    const auto survivors = [&muster](bool ofLeaders) {
        return static_cast<int>(
            std::ranges::count_if(muster.entries(), [ofLeaders](const gboh::Muster::Entry& entry) {
                return entry.formerTq && !entry.isLost && entry.piece.type.empty() == ofLeaders;
            }));
    };
    const gboh::Totals totals = gboh::totalsOf(muster.army(next));
    return {
        {MusterSheet::tr("Survivors:"),
         filled(MusterSheet::tr("%1 and %2."), {MusterSheet::tr("%n unit(s)", nullptr, survivors(false)),
                                                MusterSheet::tr("%n leader(s)", nullptr, survivors(true))})},
        {MusterSheet::tr("Losses:"), listOfFate(muster, Lost)},
        {MusterSheet::tr("Veterans:"), listOfFate(muster, Veteran)},
        {MusterSheet::tr("Reinforcements:"), listOfFate(muster, Recruited)},
        {MusterSheet::tr("The army now:"),
         filled(MusterSheet::tr("%n unit(s) of Size %1, worth %2 rout points. It withdraws at %3.", nullptr,
                                totals.units),
                {QString::number(totals.size), QString::number(totals.routPoints),
                 QString::number(totals.withdrawsAt.value_or(0))})}};
}

Document layOutMuster(const gboh::Muster& muster, const Scenario& next) {
    Document document{text::authorsText(next, muster.army(next).title()), usualPaper()};
    Composer composer(document);
    composer.begin(document.title, betweenBattles(muster, next));
    for (const Paragraph& paragraph : summaryOfMuster(muster, next))
        composer.paragraph(paragraph);
    composer.skip(gap);
    composer.table(countersOf(muster));
    for (int page = 0; page < std::ssize(document.pages); ++page)
        addFooter(document, page, document.title);
    return document;
}

} // namespace acies::sheets
