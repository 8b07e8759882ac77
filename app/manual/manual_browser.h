#pragma once

#include <QTextBrowser>

namespace acies::manual {

/// Shows the manual's pages, which are Markdown files inside the program. It follows no link out of it.
class ManualBrowser : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualBrowser(QWidget* parent);

    /// `page` is a path from the manual's folder, with no suffix.
    void showPage(const QString& page);
    /// Lists the pages that have all those words.
    void showSearch(const QString& words);
    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;

private:
    QString pagesWith(const QString& words) const;
    void dress();
};

} // namespace acies::manual
