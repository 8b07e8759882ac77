#pragma once

#include "app/ui/row_model.h"

namespace acies::window {

/// What there is to open: bundled battles, recent files, battles under way and unsaved drafts.
class Library : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio has one.")
    Q_PROPERTY(acies::ui::RowModel* scenarios MEMBER m_scenarios CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* unfinished MEMBER m_unfinished CONSTANT)

public:
    explicit Library(QObject* parent);

    void refresh();

private:
    ui::RowModel* m_scenarios;
    ui::RowModel* m_unfinished;
};

} // namespace acies::window
