#pragma once

#include <QJsonArray>

#include <vector>

namespace acies::cli {

template <class Number>
QJsonArray arrayOf(const std::vector<Number>& numbers) {
    QJsonArray array;
    for (const Number number : numbers)
        array.append(number);
    return array;
}

} // namespace acies::cli
