#pragma once

#include "app/editor/document.h"

namespace acies::editor {

/// One special rule tried in a small position, with it and without.
class RuleTrialView : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one.")
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    /// Why there is nothing to show; empty if there is.
    Q_PROPERTY(QString excuse MEMBER m_excuse NOTIFY changed)
    Q_PROPERTY(QVariant picture MEMBER m_picture NOTIFY changed)
    Q_PROPERTY(QString withRule MEMBER m_with NOTIFY changed)
    Q_PROPERTY(QString withoutRule MEMBER m_without NOTIFY changed)

public:
    RuleTrialView(Document& document, QObject* parent) : QObject(parent), m_document(document) {}

    Q_INVOKABLE void tryRule(int rule);
    /// The same rule in another position.
    Q_INVOKABLE void tryAgain();
    Q_INVOKABLE void keep() { emit wantsKept(m_file); }

signals:
    void changed();
    void wantsKept(const QByteArray& rulingFile);

private:
    Document& m_document;
    int m_rule = 0;
    int m_attempt = 0;
    QString m_title;
    QString m_excuse;
    QVariant m_picture;
    QString m_with;
    QString m_without;
    QByteArray m_file;
};

} // namespace acies::editor
