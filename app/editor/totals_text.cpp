#include "app/editor/totals_text.h"

#include "app/text/phrases.h"
#include "model/gboh/pieces/totals.h"

#include <QCoreApplication>

namespace acies::editor {
namespace {

using text::filled;
using text::fromUtf8;

struct Totals {
    Q_DECLARE_TR_FUNCTIONS(Totals)
};

} // namespace

QString totalsText(const Army& army) {
    const gboh::Totals totals = gboh::totalsOf(army);
    const auto against = [](int computed, std::optional<int> stated) {
        return filled(!stated              ? QStringLiteral("%1")
                      : stated == computed ? Totals::tr("%1, as stated")
                                           : Totals::tr("%1, but %2 is stated"),
                      {QString::number(computed), QString::number(stated.value_or(0))});
    };
    const Settings& stated = army.council.record("totals");
    const auto level = army.council.limit("withdraws-at");
    return filled(Totals::tr("%1. Units: %2. Size: %3. Rout points: %4. Withdraws at: %5."),
                  {fromUtf8(army.title()), against(totals.units, stated.limit("units")),
                   against(totals.size, stated.limit("size")),
                   against(totals.routPoints, stated.limit("rout-points")),
                   totals.withdrawsAt ? against(*totals.withdrawsAt, level)
                   : level            ? QString::number(*level)
                                      : Totals::tr("never")});
}

} // namespace acies::editor
