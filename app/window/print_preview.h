#pragma once

#include "app/window/row_model.h"
#include "model/scenario/scenario.h"

namespace acies::window {

/// The setup sheet's pages, as they will be exported.
class PrintPreview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio has one.")
    Q_PROPERTY(acies::window::RowModel* pages MEMBER m_pages CONSTANT)
    Q_PROPERTY(bool letter READ isLetter WRITE setLetter NOTIFY letterChanged)

public:
    explicit PrintPreview(QObject* parent);

    void show(const Scenario& scenario);
    bool isLetter() const { return m_letter; }
    void setLetter(bool letter);
    /// The sheet for "pdf"; the map alone for "png" or "svg".
    QByteArray exported(const QString& suffix) const;

signals:
    void letterChanged();

private:
    void layOut();

    RowModel* m_pages;
    Scenario m_scenario;
    bool m_letter;
};

} // namespace acies::window
