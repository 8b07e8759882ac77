#pragma once

#include "app/editor/form.h"
#include "app/referee/chart_book.h"
#include "app/referee/referee.h"
#include "model/files/quick_ruling.h"

namespace acies::referee {

/// A ruling with no board: whose rules, the two units, and their circumstances. It remembers the last choices.
class QuickDesk : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio has one.")
    /// The games by themselves, then each battle in the library.
    Q_PROPERTY(acies::ui::RowModel* sources MEMBER m_sources CONSTANT)
    Q_PROPERTY(QString source MEMBER m_sourceName NOTIFY changed)
    /// The action, the unit that makes it, and its target.
    Q_PROPERTY(acies::editor::Form* form MEMBER m_form CONSTANT)
    Q_PROPERTY(acies::editor::Form* actor MEMBER m_actor CONSTANT)
    Q_PROPERTY(acies::editor::Form* target MEMBER m_target CONSTANT)
    Q_PROPERTY(acies::referee::Referee* referee READ referee CONSTANT)

public:
    QuickDesk(const ChartBook& charts, QObject* parent);

    Referee* referee() const { return m_referee; }
    /// Reads the library, and takes up the last choices if it has none yet.
    void show();
    void retranslate();
    /// Begins the ruling again.
    Q_INVOKABLE void restart();
    Q_INVOKABLE void pickSource(int row);
    QByteArray fileText() const { return m_ruling->text(m_referee->record().history()); }

signals:
    void changed();

private:
    /// For the record with that key, or with none for all the other choices.
    editor::Form* formOf(const std::string& part);
    void useSource(const QString& id);

    const ChartBook& m_charts;
    ui::RowModel* m_sources;
    editor::Form* m_form;
    editor::Form* m_actor;
    editor::Form* m_target;
    Referee* m_referee;
    QString m_sourceId;
    QString m_sourceName;
    Scenario m_base;
    std::string m_basedOn;
    Settings m_chosen;
    std::optional<files::QuickRuling> m_ruling;
};

} // namespace acies::referee
