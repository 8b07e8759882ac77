#include "app/paint/unit_look.h"

#include "model/ancients/pieces/own_units.h"

#include <QStringList>

namespace acies::paint {

QString initialOf(const QString& name) {
    return name.left(!name.isEmpty() && name.front().isHighSurrogate() ? 2 : 1).toUpper();
}

UnitLook lookOf(const Scenario& scenario, std::string_view type) {
    const auto figures = ancients::figuresOf(scenario, type);
    return !figures
               ? UnitLook()
               : UnitLook{figures->symbol,
                          figures->colour,
                          figures->bordered,
                          figures->traits.has(ancients::Trait::Object),
                          figures->blocks,
                          ancients::standardUnits().named(type) ? QString()
                                                                : initialOf(QString::fromUtf8(figures->id))};
}

UnitLook lookNamed(std::string_view word) {
    const QStringList parts = QString::fromStdString(std::string(word)).split(u':');
    if (parts.size() < 6)
        return lookOf({}, word);
    return {parts[0].toStdString(), faceNamed(parts[1].toStdString()).value_or(Face::Green),
            parts[2] == u"1",       parts[3] == u"1",
            parts[4].toInt(),       initialOf(parts[5])};
}

} // namespace acies::paint
