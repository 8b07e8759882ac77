#pragma once

#include "app/editor/document.h"
#include "app/ui/board_source.h"
#include "app/ui/common_rows.h"
#include "model/files/exchange/conversion.h"
#include "model/files/exchange/deployment.h"

namespace acies::editor {

/// A deployment table, a force list or a roster as it is pasted, previewed on the map before it is applied.
class Paste : public acies::ui::BoardSource {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one.")
    Q_PROPERTY(acies::ui::RowModel* rows MEMBER m_rows CONSTANT)
    /// What the army would add up to.
    Q_PROPERTY(QString totals MEMBER m_totals NOTIFY changed)
    Q_PROPERTY(bool placesAny MEMBER m_placesAny NOTIFY changed)

public:
    Paste(Document& document, QObject* parent);

    /// What the clipboard holds, if that came from a spreadsheet.
    Q_INVOKABLE static QString copiedCells();
    Q_INVOKABLE void preview(const QString& text, int army);
    /// One step for undo.
    Q_INVOKABLE bool apply() { return m_document.edit(m_deployment.scenario); }

    paint::Overlay overlay() const override;

signals:
    void changed();

private:
    void previewRoster(const files::Imported& roster);
    void previewList(const QString& text, int army);

    Document& m_document;
    files::Deployment m_deployment;
    ui::Rows<ui::ProblemRow>* m_rows = new ui::Rows<ui::ProblemRow>(this);
    QString m_totals;
    bool m_placesAny = false;
};

} // namespace acies::editor
