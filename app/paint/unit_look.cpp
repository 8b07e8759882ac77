#include "app/paint/unit_look.h"

#include "model/ancients/pieces/own_units.h"

#include <QStringList>

namespace acies::paint {

UnitLook lookOf(const Scenario& scenario, std::string_view type) {
    const auto figures = ancients::figuresOf(scenario, type);
    return !figures ? UnitLook()
                    : UnitLook{figures->symbol, figures->colour, figures->bordered,
                               figures->traits.has(ancients::Trait::Object), figures->blocks};
}

UnitLook lookNamed(std::string_view word) {
    const QStringList parts = QString::fromStdString(std::string(word)).split(u':');
    if (parts.size() != 5)
        return lookOf({}, word);
    return {parts[0].toStdString(), faceNamed(parts[1].toStdString()).value_or(Face::Green), parts[2] == u"1",
            parts[3] == u"1", parts[4].toInt()};
}

} // namespace acies::paint
