#include "app/editor/inventory_form.h"

#include "app/inventory/inventory.h"
#include "app/text/phrases.h"

#include <QCoreApplication>

namespace acies::editor {

forms::Form::Subject inventorySubject() {
    forms::Form::Subject subject{{}, inventory::inventoryFields(), inventory::ownInventory()};
    for (const Field& field : subject.fields)
        subject.labels[field.key] = inventory::inventoryLabel(field.key);
    return subject;
}

QStringList shortagesOf(const Scenario& scenario) {
    QStringList lines;
    for (const inventory::Need& need : inventory::needsOf({{&scenario, 1}}, inventory::ownInventory()))
        if (need.shortage() > 0)
            lines.append(text::filled(
                QCoreApplication::translate("Box", "%1. This battle needs %2, and your box holds %3."),
                {inventory::inventoryLabel(need.key), QString::number(need.count),
                 QString::number(*need.held)}));
    lines.removeDuplicates();
    return lines;
}

} // namespace acies::editor
