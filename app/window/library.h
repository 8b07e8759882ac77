#pragma once

#include "app/window/row_model.h"

namespace acies::window {

/// What there is to open: bundled battles, recent files, battles under way and unsaved drafts.
class Library : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio has one.")
    Q_PROPERTY(acies::window::RowModel* scenarios MEMBER m_scenarios CONSTANT)
    Q_PROPERTY(acies::window::RowModel* unfinished MEMBER m_unfinished CONSTANT)

public:
    explicit Library(QObject* parent);

    void refresh();
    /// Recent files, then the ids of the bundled battles.
    static QStringList paths();
    static void remember(const QString& path);

private:
    RowModel* m_scenarios;
    RowModel* m_unfinished;
};

} // namespace acies::window
