// What a block shows of its type, which may be an author's own.
#pragma once

#include "model/play/faces.h"
#include "model/scenario/scenario.h"

#include <QString>

namespace acies::paint {

struct UnitLook {
    /// A type of the rulebook's, "leader", or one of the further symbols.
    std::string symbol = "leader";
    Face colour = Face::Helmet;
    bool bordered = false;
    bool isObject = false;
    int blocks = 1;
    /// The first letter of an author's own type, which tells it from the one whose symbol it has.
    QString initial;

    bool operator==(const UnitLook&) const = default;
};

QString initialOf(const QString& name);
/// Any word that is no type gives a leader.
UnitLook lookOf(const Scenario& scenario, std::string_view type);
/// From ancients::lookWord().
UnitLook lookNamed(std::string_view word);

} // namespace acies::paint
