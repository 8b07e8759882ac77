// A page is sent the same rows as the window's QML reads.
#pragma once

#include "app/phones/gallery.h"
#include "app/ui/row_model.h"

#include <QJsonArray>
#include <QJsonObject>

namespace acies::phones {

// A column called `picture`, `ground` or `die` becomes its picture's address.
QJsonObject jsonOfRow(const QVariant& row, Gallery& gallery);
QJsonArray jsonOfRows(const ui::RowModel& rows, Gallery& gallery);
/// Those of its properties.
QJsonObject jsonOfObject(const QObject& object, std::initializer_list<const char*> names, Gallery& gallery);

} // namespace acies::phones
