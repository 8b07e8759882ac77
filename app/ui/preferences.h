#pragma once

#include "app/ui/common_rows.h"

#include <QRect>

namespace acies::ui {

/// How the user likes the window. All of it is remembered.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one.")
    /// Each has a `code` and a `label`. The first, with no code, follows the system.
    Q_PROPERTY(acies::ui::RowModel* languages MEMBER m_languages CONSTANT)
    Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY languageChanged)
    Q_PROPERTY(Look look MEMBER m_look NOTIFY changed)
    Q_PROPERTY(bool dark READ isDark NOTIFY changed)
    /// In per cent.
    Q_PROPERTY(int textSize MEMBER m_textSize NOTIFY changed)
    Q_PROPERTY(bool showsRoster MEMBER m_showsRoster NOTIFY changed)
    /// The page of the referee's drawer that is open; empty for none.
    Q_PROPERTY(QString drawer MEMBER m_drawer NOTIFY changed)
    /// Where the window was when it was last closed, if that is still on a screen; or else where it fits.
    Q_PROPERTY(QRect frame READ frame CONSTANT)
    Q_PROPERTY(bool maximized READ wasMaximized CONSTANT)

public:
    enum Look : std::uint8_t { LikeSystem, Light, Dark };
    Q_ENUM(Look)

    explicit Preferences(QObject* parent);

    static QString language();
    void setLanguage(const QString& code);
    bool isDark() const;
    static QRect frame();
    static bool wasMaximized();
    Q_INVOKABLE static void keepFrame(const QRect& frame, bool maximized);

signals:
    void changed();
    void languageChanged();

private:
    void listLanguages();

    Rows<LanguageRow>* m_languages = new Rows<LanguageRow>(this);
    Look m_look;
    int m_textSize;
    bool m_showsRoster;
    QString m_drawer;
};

} // namespace acies::ui
