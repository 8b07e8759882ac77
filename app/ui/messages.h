#pragma once

#include "model/scenario/problem.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace acies::ui {

/// What the program has to tell the user, from any of its places.
class Messages : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one.")
    /// Something that went wrong, to be shown until it is cleared.
    Q_PROPERTY(QString trouble MEMBER m_trouble NOTIFY troubleChanged)

public:
    using QObject::QObject;

    const QString& trouble() const { return m_trouble; }
    void complain(const QString& headline, const QString& path = {}, const Problems& problems = {});

signals:
    void troubleChanged();
    /// A line that confirms something, for a moment.
    void noticed(const QString& text);

private:
    QString m_trouble;
};

} // namespace acies::ui
