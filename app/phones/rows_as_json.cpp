#include "app/phones/rows_as_json.h"

#include <QMetaProperty>

namespace acies::phones {

QJsonObject jsonOfRow(const QVariant& row, Gallery& gallery) {
    QJsonObject json;
    const QMetaObject* type = row.metaType().metaObject();
    for (int index = 0; index < type->propertyCount(); ++index) {
        const QMetaProperty column = type->property(index);
        const QLatin1String name(column.name());
        const QVariant value = column.readOnGadget(row.constData());
        if (name == u"die" && !value.toString().isEmpty())
            json[name] = gallery.iconOf("die/" + value.toString());
        else
            json[name] = name == u"picture" || name == u"ground" ? gallery.iconOf(value.toString())
                                                                 : QJsonValue::fromVariant(value);
    }
    return json;
}

QJsonArray jsonOfRows(const ui::RowModel& rows, Gallery& gallery) {
    QJsonArray json;
    for (int row = 0; row < rows.count(); ++row)
        json.append(jsonOfRow(rows.data(rows.index(row), Qt::UserRole), gallery));
    return json;
}

QJsonObject jsonOfObject(const QObject& object, std::initializer_list<const char*> names, Gallery& gallery) {
    QJsonObject json;
    for (const char* name : names) {
        const QVariant value = object.property(name);
        const auto* rows = qobject_cast<const ui::RowModel*>(value.value<QObject*>());
        json[QLatin1String(name)] =
            rows != nullptr ? jsonOfRows(*rows, gallery) : QJsonValue::fromVariant(value);
    }
    return json;
}

} // namespace acies::phones
