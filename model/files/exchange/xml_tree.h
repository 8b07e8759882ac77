// An XML document as a plain tree, within the limits of a scenario.
#pragma once

#include "model/scenario/problem.h"

#include <QString>

namespace acies::files {

struct Element {
    QString name;
    std::vector<std::pair<QString, QString>> attributes;
    QString text;
    Place place;
    std::vector<Element> children;

    /// Empty if there is no such attribute.
    QString operator[](const char* attribute) const;
    /// The first child of that name, or an empty element.
    const Element& child(const char* wanted) const;
};

std::optional<Element> parseXml(const QByteArray& bytes, Problems& problems);

} // namespace acies::files
