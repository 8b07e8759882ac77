#pragma once

#include "app/referee/chart_editor.h"
#include "app/referee/quick_question.h"
#include "app/referee/referee.h"

namespace acies::referee {

/// The window's quick ruling, under any battle's rules. It remembers the last choices.
class QuickRulingForm : public acies::referee::QuickQuestion {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one.")
    /// The games by themselves, then each battle in the library.
    Q_PROPERTY(acies::ui::RowModel* sources MEMBER m_sources CONSTANT)
    Q_PROPERTY(QString source MEMBER m_sourceName NOTIFY changed)
    /// The pairs that were last rolled for, the latest first.
    Q_PROPERTY(acies::ui::RowModel* pairs MEMBER m_pairs CONSTANT)
    Q_PROPERTY(acies::referee::Referee* referee READ referee CONSTANT)

public:
    QuickRulingForm(const ChartEditor& charts, QObject* parent);

    Referee* referee() const { return m_referee; }
    /// Reads the library, and takes up the last choices if it has none yet.
    void show();
    /// Takes up a battle's rules, armies and leaders, and lists it among the sources.
    void useBattle(const Scenario& scenario);
    void retranslate();

    Q_INVOKABLE void pickSource(int row);
    Q_INVOKABLE void pickPair(int row);

private:
    void useSource(const QString& id);
    void sit();
    QString pairsKey() const;
    void rememberPair();
    void listPairs();

    ui::Rows<ui::LabelRow>* m_sources = new ui::Rows<ui::LabelRow>(this);
    /// One for each of those: a scenario's path or id, or = and a rule set.
    QStringList m_sourceIds;
    Referee* m_referee;
    /// The file of the battle that was last in view.
    QString m_inView;
    /// The armies of the battle of Great Battles of History that was last in view.
    std::optional<std::array<Army, 2>> m_counters;
    ui::Rows<PairRow>* m_pairs = new ui::Rows<PairRow>(this);
    QString m_sourceId;
    QString m_sourceName;
};

} // namespace acies::referee
