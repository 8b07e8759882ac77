#pragma once

#include "app/campaign/campaign_rows.h"
#include "app/print/print_dialog.h"
#include "app/ui/common_rows.h"
#include "app/ui/file_dialogs.h"
#include "model/files/scenario/scenario_file.h"
#include "model/gboh/aids/campaign.h"

namespace acies::campaign {

/// The screen between two battles of a campaign: losses, veterans and reinforcements, and the army that
/// results.
class Campaign : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one.")
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(QString army MEMBER m_army NOTIFY changed)
    Q_PROPERTY(QString between MEMBER m_between NOTIFY changed)
    Q_PROPERTY(QString next MEMBER m_nextTitle NOTIFY changed)
    Q_PROPERTY(acies::ui::RowModel* rows MEMBER m_rows CONSTANT)
    /// The types that a reinforcement can have.
    Q_PROPERTY(acies::ui::RowModel* types MEMBER m_types CONSTANT)
    /// A heading and its text by turns: survivors, losses, veterans, reinforcements, and the whole.
    Q_PROPERTY(QStringList summary MEMBER m_summary NOTIFY changed)

public:
    Campaign(ui::FileDialogs& dialogs, QObject* parent) : QObject(parent), m_dialogs(dialogs) {}

    bool isActive() const { return m_muster.has_value(); }
    /// Takes the army as that battle leaves it, once the next battle's file is found.
    void begin(const gboh::Table& battle);
    /// If it has changes that no scenario holds yet, makes that scenario.
    void keep();
    void describe();

    Q_INVOKABLE void setLost(int row, bool isLost);
    /// "size", "tq" or "ma".
    Q_INVOKABLE void setRating(int row, const QString& rating, int value);
    Q_INVOKABLE void rename(int row, const QString& name);
    /// By a row of `types`.
    Q_INVOKABLE void recruit(int type);
    Q_INVOKABLE void recruitLike(int row);
    Q_INVOKABLE void dismiss(int row);
    Q_INVOKABLE void printList();
    Q_INVOKABLE void exportPdf();
    Q_INVOKABLE void setUpNextBattle();

signals:
    void changed();
    void begun();
    void recruited(int row);
    void scenarioMade(const QByteArray& text);

private:
    void beginWith(const gboh::Muster& muster, const QString& path);
    void edited();
    void showRecruit();

    ui::FileDialogs& m_dialogs;
    print::PrintDialog m_printDialog{m_dialogs.messages()};
    std::optional<gboh::Muster> m_muster;
    files::ScenarioFile m_next;
    bool m_isUnkept = false;
    QString m_army;
    QString m_between;
    QString m_nextTitle;
    QStringList m_summary;
    ui::Rows<MusterRow>* m_rows = new ui::Rows<MusterRow>(this);
    ui::Rows<ui::LabelRow>* m_types = new ui::Rows<ui::LabelRow>(this);
};

} // namespace acies::campaign
