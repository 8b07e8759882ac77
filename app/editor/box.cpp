#include "app/editor/box.h"

#include "app/sheets/inventory.h"
#include "app/text/phrases.h"

#include <QCoreApplication>

namespace acies::editor {

Form::Subject boxSubject() {
    Form::Subject subject{{}, sheets::inventoryFields(), sheets::ownInventory()};
    for (const Field& field : subject.fields)
        subject.labels[field.key] = sheets::inventoryLabel(field.key);
    return subject;
}

QStringList shortagesOf(const Scenario& scenario) {
    QStringList lines;
    for (const sheets::Need& need : sheets::needsOf({{&scenario, 1}}, sheets::ownInventory()))
        if (need.shortage() > 0)
            lines.append(text::filled(
                QCoreApplication::translate("Box", "%1. This battle needs %2, and your box holds %3."),
                {sheets::inventoryLabel(need.key), QString::number(need.count), QString::number(*need.held)}));
    lines.removeDuplicates();
    return lines;
}

} // namespace acies::editor
