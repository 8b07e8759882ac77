#include "app/ui/layout_keeper.h"

namespace acies::ui {

void LayoutKeeper::setLayout(QQuickItem* layout) {
    m_layout = layout;
    for (const auto signal :
         {&QQuickItem::widthChanged, &QQuickItem::heightChanged, &QQuickItem::visibleChanged})
        connect(layout, signal, layout, &QQuickItem::polish);
    emit layoutChanged();
}

} // namespace acies::ui
